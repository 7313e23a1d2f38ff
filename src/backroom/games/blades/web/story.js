/** The story's lines, adding to it, and a quick roll. */

import { chapter, dice, h, narration, storyLines } from "/static/kit.js";
import { diceWords, face, formOf, isRunning, term, times } from "./pieces.js";

/** @import { LogEvent } from "/static/types.js" */
/** @import { Blades } from "./types.js" */

const QUICK_DICE = 5;

export const drawEvent = storyLines(
  {
    ...{ score: chapter("premise"), obstacle: chapter("scene") },
    ...{ sprung: chapter("text"), ending: chapter("text") },
    ...{ campaign: chapter("premise"), finale: chapter("text") },
    session: ({ data }) => h("h3", `Session ${data.number}`),
    ...{ tick: withClock, clock: withClock, recovery: withClock },
  },
  withDice,
);

/** @param {LogEvent} event */
function withClock({ text, data }) {
  return [face({ ticks: Number(data.ticks), segments: Number(data.segments) }), " ", text];
}

/** @param {LogEvent} event */
function withDice({ text, data }) {
  if (!Array.isArray(data.faces)) return null;
  // A name may hold digits, so the faces are looked for after it.
  const spelt = data.faces.join(" ");
  const at = text.indexOf(spelt, String(data.who).length);
  return at < 0 ? text : [text.slice(0, at), dice(data.faces), text.slice(at + spelt.length)];
}

/** The GM narrates in the scene itself. @param {Blades} table */
export function drawStoryTools(table) {
  return [drawQuickRoll(table), !isRunning(table) && narration(table)];
}

/** @param {Blades} table */
function drawQuickRoll(table) {
  const form = formOf(table, "quick");
  if (!form) return null;
  /** @param {number} count */
  const drawCount = (count) => {
    const onclick = () => table.submit("quick", { dice: count });
    return h(
      "button.button.knob",
      { "aria-label": `${form.title}: ${diceWords(count)}`, onclick },
      count,
    );
  };
  const more = { "aria-label": `${form.title}: more`, onclick: () => table.openForm("quick") };
  return h(
    "div.quick",
    h("span.eyebrow", term(table, form.title), ": how many dice?"),
    times(QUICK_DICE, drawCount),
    h("button.button.knob", more, "…"),
  );
}
