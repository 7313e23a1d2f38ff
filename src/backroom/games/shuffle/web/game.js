/** The table for The Big Shuffle, as the shell loads it (docs/page.md). */

import { h } from "/static/kit.js";
import { drawAgendas } from "./agendas.js";
import { drawCasting } from "./casting.js";
import { drawCity } from "./city.js";
import { drawHand } from "./hand.js";
import { dropOnEscape } from "./picking.js";
import { drawRivals } from "./players.js";
import { drawDock } from "./prompt-panel.js";

/** @import { Shuffle } from "./types.js" */

export { narration as drawStoryTools } from "/static/kit.js";
export { drawEnding } from "./ending.js";
export { howToPlay } from "./help.js";
export { primer } from "./primer.js";
export { drawEvent } from "./story.js";

export const interrupt = "hire a goon or react";
export const placedForms = ["narrate", "pass-ahead", "apply_by_hand"];

/** @param {Shuffle} table */
export function draw(table) {
  if (table.view.step === "pick_character") return drawCasting(table);
  return h(
    "div.shuffle",
    { "data-step": table.view.step, onkeydown: dropOnEscape, ref: showFromTheTop },
    drawRivals(table),
    drawCity(table),
    drawHand(table),
    h("div.side", drawDock(table), drawAgendas(table)),
  );
}

/** The line-up of characters may have left the page scrolled past the city. @param {Element} board */
function showFromTheTop(board) {
  queueMicrotask(() => board.getBoundingClientRect().top < 0 && scrollTo(0, 0));
}
