/** The last few lines of the story, told on the felt. */

import { h } from "/static/kit.js";
import { drawEvent } from "./story.js";

/** @import { Heist } from "./types.js" */

const OPENERS = ["house_roll", "bonus_objective"];
const CLOSERS = ["action", "phase"];
const UNTOLD = ["aim_crime", "aim_rogue", "house_done", "narration", "renamed", "scene_rule"];
/** What a pack's effects may do as a phase begins. */
const EFFECTS = ["brought", "burnt", "given", "mark", "squeeze_gain", "house_loses", "rule"];
const LINES = 5;

/** The opposition's latest turn, told in a few lines until the next Action begins.
 * @param {Heist} table */
export function drawReport({ events }) {
  const start = events.findLastIndex((event) => [...OPENERS, ...CLOSERS].includes(event.kind));
  if (events[start]?.kind === "phase") {
    const opening = events.slice(start).filter((event) => EFFECTS.includes(event.kind));
    return opening.length ? drawLines(opening) : null;
  }
  if (!OPENERS.includes(events[start]?.kind)) return null;
  return drawLines(events.slice(start));
}

/** What someone else has done with their dice: on a phone the story is out of sight.
 * @param {Heist} table */
export function drawDoings({ events }) {
  const start = events.findLastIndex((event) => event.kind === "action" || event.kind === "flash");
  return drawLines(events.slice(start));
}

/** @param {Heist["events"]} events */
function drawLines(events) {
  const told = events.filter((event) => !UNTOLD.includes(event.kind));
  let excess = told.length - LINES;
  // Where lines are short, a Threat's dice matter less than what anyone lost.
  const kept = told.filter(({ kind }) => kind !== "threat_roll" || excess-- <= 0);
  return h(
    "ol.report",
    { "aria-label": "Just now" },
    kept
      .slice(-LINES)
      .map((event) => h("li", { key: event.n, "data-kind": event.kind }, drawEvent(event))),
  );
}
