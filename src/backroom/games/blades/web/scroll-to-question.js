/** On a phone, a new question may begin above the screen, or have its answers below it. */

import { h, headHeight } from "/static/kit.js";

/** @import { Blades } from "./types.js" */

const ANSWERS = '[data-focus="next"], .choices, .cards > :first-child';
/** The last event on reaching an obstacle, which is read from its start. */
const ARRIVAL = ["obstacle", "setback"];
/** Pixels kept clear under the answers. */
const FOOT_ROOM = 8;

/** It marks the top of the stage. @param {Blades} table */
export function drawAnchor({ seat, question, events }) {
  const newScene = ARRIVAL.includes(events.at(-1)?.kind ?? "");
  if (question === null || newScene) return null;
  const ref = (/** @type {Element} */ anchor) => queueMicrotask(() => bringIntoView(anchor));
  return h("span.anchor", { key: `${seat} ${question}`, ref });
}

/** @param {Element} anchor */
function bringIntoView(anchor) {
  const stage = anchor.parentElement;
  if (!stage || document.activeElement?.matches(":is(input, textarea):not(dialog *)")) return;
  const wanted = stage.querySelector(ANSWERS) ? stage.querySelectorAll(`${ANSWERS}, .coach`) : [];
  const foot = Math.max(0, ...[...wanted].map((each) => each.getBoundingClientRect().bottom));
  const hidden = Math.max(0, foot + FOOT_ROOM - innerHeight);
  scrollBy(0, Math.min(hidden, anchor.getBoundingClientRect().top - headHeight()));
}
