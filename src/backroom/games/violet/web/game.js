/** Violet Tangerine's table, as the shell loads it (docs/page.md). */

import { h, narration } from "/static/kit.js";
import { drawCasting } from "./casting.js";
import { drawCrew } from "./crew.js";
import { drawHouse } from "./house.js";
import { drawObjectives } from "./objectives.js";
import { drawScene, drawTrack } from "./scene.js";
import { drawStage } from "./stage.js";

/** @import { Heist } from "./types.js" */

export { drawEnding } from "./ending.js";
export { howToPlay, primer } from "./help.js";
export { drawEvent } from "./story.js";

export const drawStoryTools = narration;
/** @param {Heist} table */
export const interrupt = ({ seat }) => (seat === "house" ? "choose which Threat rolls" : "Flash");
export const placesGo = true;
export const placedForms = [
  "own_rogue",
  "career",
  "epilogue",
  "narrate",
  "rename",
  "flash",
  "recast",
  "apply_by_hand",
];

/** @param {Heist} table */
export function draw(table) {
  if (table.view.moment === "casting") return drawCasting(table);
  // The cards take their moves first, so that the stage is left with the rest.
  const cards = [!table.view.ending && drawObjectives(table), drawHouse(table), drawCrew(table)];
  const ref = () => table.past || scrollTo(0, 0); // back up from the gallery
  return h(
    "div.heist",
    {
      "data-moment": table.view.moment,
      class: { bailing: table.view.bail, reviewed: table.past },
      ref,
    },
    drawTrack(table),
    drawScene(table),
    !table.result && drawStage(table),
    cards,
  );
}
