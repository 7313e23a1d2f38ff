/** The table for Blades in the Dark, as the shell loads it (docs/page.md). */

import { drawSeries } from "./campaign/index.js";
import { drawCasting, mustCast } from "./casting.js";
import { drawCrew } from "./crew.js";
import { drawLastTime } from "./desk/sessions.js";
import { drawUnkept, keepScoundrel } from "./files.js";
import { drawScreen } from "./gm.js";
import { drawLoop } from "./job/loop.js";
import { loadParts, PARTS } from "./parts.js";
import { skippingRoutine } from "./routine.js";
import { drawScene } from "./scene.js";
import { drawStage } from "./stage.js";
import { drawFrame } from "./tabs.js";

/** @import { Blades } from "./types.js" */

export { drawEnding } from "./ending.js";
export { howToPlay, primer } from "./help.js";
export { drawEvent, drawStoryTools } from "./story.js";

export const placesGo = true;
export const placedForms = [
  ...["narrate", "quick", "declare", "backup", "protect", "bargain", "adjust", "spare"],
  "apply_by_hand",
  ...["scoundrel", "import", "edit", "harm", "mend"],
  ...["call", "danger", "amend", "result", "cancel", "scene"],
  ...["clock", "hidden-clock", "hidden-tick", "reveal", "notes"],
];

/** Only a table that outlasts one score needs the parts. @param {Blades["guide"]} guide */
export async function prepare(guide) {
  if (!guide.creation) return;
  await loadParts();
  placedForms.push(...PARTS.flatMap((part) => part.placedForms));
}

/** @param {Blades} table */
export function draw(table) {
  for (const each of table.held) keepScoundrel(each);
  const panels = PARTS.flatMap((part) => part.panels);
  return drawFrame(table, panels, drawPlay(table));
}

/** @param {Blades} table */
function drawPlay(table) {
  const drawnByPart = PARTS.some((part) => table.view.stage in part.stages);
  if (mustCast(table) && !drawnByPart) return [drawCasting(table), drawCrew(table)];
  return [
    drawLastTime(table),
    drawSeries(table),
    drawScene(table),
    drawLoop(table),
    !table.result && drawStage(skippingRoutine(table)),
    drawScreen(table),
    drawUnkept(table),
    drawCrew(table),
  ];
}
