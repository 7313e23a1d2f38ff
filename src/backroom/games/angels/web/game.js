/** Rogue Angels' table, as the shell loads it (docs/page.md). */

import { h } from "/static/kit.js";
import { drawHelm } from "./action-panel.js";
import { drawAftermath } from "./aftermath.js";
import { drawCrew } from "./crew.js";
import { drawLesson } from "./lessons.js";
import { aftermathOf } from "./log.js";
import { drawMap } from "./map.js";
import { drawScanner } from "./map-text.js";
import { drawGoal, drawIntel } from "./mission.js";
import { playback, played } from "./playback.js";
import { QUESTIONS } from "./questions.js";
import { NOWHERE, reachOf } from "./reach.js";
import { drawRecruiting } from "./recruiting.js";
import { drawScenes, unreadScenes } from "./story.js";

/** @import { Game } from "./types.js" */

export { narration as drawStoryTools } from "/static/kit.js";
export { drawEnding } from "./aftermath.js";
export { howToPlay, primer } from "./help.js";
export { eventsShown } from "./playback.js";
export { drawEvent } from "./story.js";

export const placesGo = true;
export const placedForms = ["narrate", "apply_by_hand"];

/** The steps whose every move the drawing offers, if only after a scene, a pick or a playback. */
const DRAWN =
  "recruit muster who act commit dice assign walk aim lead luck place_wound decide take_scar regroup onward".split(
    " ",
  );

/** @param {Game} latest */
export function draw(latest) {
  if ([...DRAWN, ...QUESTIONS].includes(latest.view.step))
    for (const { text } of latest.moves) latest.offer(text);
  const table = played(latest);
  const { mission, heroes } = table.view;
  if (!mission) return drawRecruiting(table);
  const over = aftermathOf(table.events).length > 0;
  if (over && !table.result) return drawAftermath(table);
  const scenes = over || table.past ? [] : unreadScenes(table);
  playback.paused = scenes.length > 0;
  const still = over || scenes.length > 0;
  const reach = still || playback.beat ? NOWHERE : reachOf(table);
  return h(
    "div.bridge",
    { ref: () => table.result || table.past || scrollTo(0, 0) },
    drawGoal(table, mission),
    h(
      "div.viewport",
      drawMap(table, mission, reach),
      scenes.length > 0 && drawScenes(table, scenes),
    ),
    h("div.deck", still ? drawCrew(table, heroes) : drawHelm(table, reach)),
    h(
      "div.instruments",
      drawScanner(table, mission, reach),
      drawIntel(table, mission),
      !still && drawLesson(table, reach),
    ),
  );
}
