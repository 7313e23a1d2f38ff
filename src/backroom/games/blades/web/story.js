/** The story's lines, adding to it, and a quick roll. */

import { dice, h, narration } from "/static/kit.js";
import { diceWords, face, formOf, isRunning, term, times } from "./pieces.js";

/** @import { Child, LogEvent } from "/static/types.js" */
/** @import { Blades } from "./types.js" */

/** The events that open a chapter, and which of their data tells it. @type {Record<string, string>} */
const CHAPTERS = { score: "premise", obstacle: "scene", sprung: "text", ending: "text" };
const QUICK_DICE = 5;

/** @param {LogEvent} event @returns {Child} */
export function drawEvent({ kind, text, data }) {
  if (kind in CHAPTERS) return [h("h3", String(data.name)), h("em", String(data[CHAPTERS[kind]]))];
  if (kind === "narration") return [h("strong", String(data.who)), " ", h("q", String(data.words))];
  if (["tick", "clock", "recovery"].includes(kind)) {
    return [face({ ticks: Number(data.ticks), segments: Number(data.segments) }), " ", text];
  }
  if (!Array.isArray(data.faces)) return text;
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
