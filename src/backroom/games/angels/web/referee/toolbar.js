/** The tools, and how to use the one in hand. */

import { capital, h, redraw } from "/static/kit.js";
import { pieceAt } from "./draft.js";
import { state } from "./store.js";
import { enemyToken, heroToken, icon, objectToken } from "./tokens.js";

/** @import { Child } from "/static/types.js" */
/** @import { Colour, Tool } from "./types.js" */

const CROSS = "M0-.38v.76M-.38 0h.76";
const HEADS =
  "M-.12-.26 0-.38l.12.12M-.12.26 0 .38.12.26M-.26-.12-.38 0l.12.12M.26-.12.38 0 .26.12";
const RUBBER = "M.08-.34.38-.04 0 .34h-.2L-.4.14zM-.18-.08l.3.3M0 .34h.38";

/** @param {Colour} colour @returns {[Child, string]} */
function enemy(colour) {
  return [enemyToken({ colour }), `Tap a square to place the next ${colour} enemy.`];
}

/** @type {Record<Tool, [drawing: Child, hint: string]>} */
const TOOLS = {
  move: [h("path.outline", { d: CROSS + HEADS }), "Drag a piece, or tap it to move or change it."],
  wall: [h("path.walls", { d: "M-.32.32v-.6h.66" }), "Tap an edge, or drag along a line."],
  door: [
    [h("path.doors", { d: "M-.42 0h.84" }), h("path.door-slits", { d: "M-.5 0h1" })],
    "Tap an edge for a door, and again to open it.",
  ],
  solid: [
    h("path.solid", { d: "M-.35-.35h.7v.7h-.7z" }),
    "Tap a square to fill it, or drag over a block.",
  ],
  erase: [h("path.outline", { d: RUBBER }), "Tap anything, or drag over an area."],
  hero: [heroToken({ name: "H" }), "Tap a square to place a hero."],
  red: enemy("red"),
  yellow: enemy("yellow"),
  orange: enemy("orange"),
  object: [objectToken(), "Tap a square for a crate, a console or a barrel."],
};

export function drawTools() {
  return h(
    "div.tools",
    { role: "group", "aria-label": "Tools" },
    Object.entries(TOOLS).map(([tool, [drawing]]) => {
      const onclick = () => {
        Object.assign(state, { tool, chosen: null });
        redraw();
      };
      const props = { "aria-pressed": state.tool === tool, onclick };
      return h("button.tool", props, icon(drawing), capital(tool));
    }),
  );
}

export function toolHint() {
  const piece = state.tool === "move" && pieceAt(state.draft, state.chosen);
  if (!piece) return TOOLS[state.tool][1];
  return `Tap an empty square to move ${piece.hero || piece.enemy ? piece.name : "it"} there.`;
}
