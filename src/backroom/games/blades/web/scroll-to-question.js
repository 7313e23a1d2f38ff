/** On a phone, a new question may begin above the screen, or have its answers below it. */

import { h, headHeight } from "/static/kit.js";
import { tabsHeight } from "./tabs.js";

/** @import { Blades } from "./types.js" */

const ANSWERS = '[data-focus="next"], .choices, .cards > :first-child';
/** The events that may follow the arrival at an obstacle, which is read from its start. */
const SETBACK = ["setback", "tick"];
/** In a campaign, a score’s premise and its ending lie above these, and are read first. */
const CHAPTER_STAGES = ["job_plan", "job_payoff"];
/** Pixels kept clear under the answers. */
const FOOT_ROOM = 8;

/** It marks the top of the stage. @param {Blades} table */
export function drawAnchor({ seat, question, events, view }) {
  const newScene = events.findLast(({ kind }) => !SETBACK.includes(kind))?.kind === "obstacle";
  const newChapter = view.campaign && CHAPTER_STAGES.includes(view.stage);
  // A seat that waits for a GM follows the score from phase to phase.
  const subject = question ?? (seat && view.gm ? view.job?.phase : null) ?? null;
  if (subject === null || newScene || newChapter) return null;
  const ref = (/** @type {Element} */ anchor) => queueMicrotask(() => bringIntoView(anchor));
  return h("span.anchor", { key: `${seat} ${subject}`, ref });
}

/** @param {Element} anchor */
function bringIntoView(anchor) {
  const stage = anchor.parentElement;
  const busy = ":is(input, textarea):not(dialog *), .side-pane *";
  if (!stage?.offsetParent || document.activeElement?.matches(busy)) return;
  const wanted = stage.querySelector(ANSWERS) ? stage.querySelectorAll(`${ANSWERS}, .coach`) : [];
  const foot = Math.max(0, ...[...wanted].map((each) => each.getBoundingClientRect().bottom));
  const hidden = Math.max(0, foot + FOOT_ROOM - innerHeight);
  /** @param {Element} part */
  const toTopOf = (part) => part.getBoundingClientRect().top - headHeight() - tabsHeight();
  const loop = document.querySelector(".job-loop");
  const toLoop = loop ? toTopOf(loop) - FOOT_ROOM : 0;
  const loopFits = toLoop < 0 && stage.getBoundingClientRect().bottom - toLoop <= innerHeight;
  scrollBy(0, loopFits ? toLoop : Math.min(hidden, toTopOf(anchor)));
}
