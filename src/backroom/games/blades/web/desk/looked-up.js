/** Answers that are fetched on demand, and kept until what they depend on changes. */

import { h, redraw } from "/static/kit.js";

/** @import { Values } from "/static/types.js" */
/** @import { Blades } from "../types.js" */

/** @typedef {{ reader: string, subject: string, asked: string, answer?: unknown, problem?: string }} Slot */
/** @type {Map<string, Slot>} */
const slots = new Map();

/** What changes whenever a note does. @param {Blades} table */
export function notesStamp({ view }) {
  return `${view.desk?.written} ${view.secrets?.desk?.written}`;
}

/**
 * The answer for one place on the page. While a newer one is on its way the last one stays, unless
 * it was for another reader or another `subject`.
 * @template Answer
 * @param {Blades} table @param {string} place @param {string} topic @param {Values} query
 * @param {{ stamp: string, subject?: string }} on what the answer depends on
 * @returns {{ answer?: Answer, problem?: string, retry: () => void }}
 */
export function lookedUp(table, place, topic, query, { stamp, subject = "" }) {
  const series = table.view.secrets?.desk?.written.split(".")[0];
  const reader = JSON.stringify([table.info.id, table.seat, series]);
  const asked = JSON.stringify([topic, query, stamp]);
  let slot = slots.get(place);
  if (slot?.reader !== reader || slot.subject !== subject || slot.asked !== asked) {
    const stays = slot?.reader === reader && slot.subject === subject;
    /** @type {Slot} */
    const next = { reader, subject, asked, answer: stays ? slot?.answer : undefined };
    slots.set(place, next);
    slot = next;
    table
      .lookup(topic, query)
      .then(
        (answer) => Object.assign(next, { answer }),
        (error) => Object.assign(next, { problem: String(error.message ?? error) }),
      )
      .then(redraw);
  }
  const retry = () => {
    slots.delete(place);
    redraw();
  };
  return { answer: /** @type {Answer | undefined} */ (slot.answer), problem: slot.problem, retry };
}

/** @param {{ answer?: unknown, problem?: string, retry: () => void }} found */
export function drawWait({ answer, problem, retry }) {
  if (!problem) return !answer && h("p.soft", "Fetching…");
  return h(
    "p.problem.row",
    { role: "alert" },
    problem,
    h("button.button.small", { onclick: retry }, "Try again"),
  );
}
