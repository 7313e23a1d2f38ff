/** The forms of downtime, laid out for touch. */

import { h } from "/static/kit.js";
import { chips, openDraft } from "../chip-form.js";
import { button, face, formOf } from "../pieces.js";

/** @import { Child, Values } from "/static/types.js" */
/** @import { Draft } from "../chip-form.js" */
/** @import { Blades } from "../types.js" */

const ANSWER_LENGTH = 300;
const DRAWBACKS = ["conspicuous", "rare", "unreliable", "volatile"];

/** A number field as chips. @param {Draft} draft @param {string} name @param {number} [most]
 * @param {(value: number) => Child} [drawLabel] */
function numbers(draft, name, most, drawLabel = String) {
  const field = draft.field(name);
  if (!field) return null;
  const chosen = Number(draft.value(name));
  const length = Math.max(most ?? field.high, chosen) - field.low + 1;
  const choices = Array.from({ length }, (_, at) => ({
    value: String(field.low + at),
    label: drawLabel(field.low + at),
  }));
  return chips(name, field.label, choices, String(chosen), (value) => draft.set(name, value));
}

/** A level of magnitude, with what it stands for.
 * @param {Blades} table @param {Draft} draft @param {string} name @param {string} scale */
function magnitude({ guide }, draft, name, scale) {
  const levels = guide.downtime?.magnitude[scale] ?? [];
  return h(
    "div",
    numbers(draft, name, levels.length - 1),
    h("small.soft", levels[Number(draft.value(name))]),
  );
}

/** @param {Draft} draft */
function segments(draft) {
  return numbers(draft, "segments", undefined, (size) => [
    face({ ticks: 0, segments: size }),
    size,
  ]);
}

/** @param {Draft} draft @param {...string} names */
function toggles(draft, ...names) {
  return h("div.row", draft.draw(...names));
}

/** @param {Draft} draft @param {...string} names */
function answers(draft, ...names) {
  return names.map((name) => draft.limited(name, ANSWER_LENGTH));
}

/** @param {Draft} draft */
function drawbacks(draft) {
  return h(
    "details.more",
    h("summary", "Drawbacks"),
    h("div.stack", numbers(draft, "stages"), draft.draw("uses"), toggles(draft, ...DRAWBACKS)),
  );
}

/** @param {Draft} draft */
function learning(draft) {
  return [toggles(draft, "known"), !draft.value("known") && segments(draft)];
}

/** @type {Record<string, { yes: string, draw: (draft: Draft, table: Blades) => Child }>} */
const LAYOUTS = {
  acquire: {
    yes: "See the odds",
    draw: (draft, table) => [
      draft.draw("name", "kind"),
      magnitude(table, draft, "minimum", "Quality"),
      toggles(draft, "restricted", "standby"),
    ],
  },
  craft: {
    yes: "See the odds",
    draw: (draft, table) => [
      draft.draw("name", "work"),
      draft.value("work") === "new"
        ? magnitude(table, draft, "minimum", "Quality")
        : h("small.soft", draft.field("work")?.help),
      drawbacks(draft),
    ],
  },
  healer: {
    yes: "Go to them",
    draw: (draft) => [draft.draw("name"), numbers(draft, "quality", 6)],
  },
  project: {
    yes: "Start it",
    draw: (draft) => [draft.draw("who", "name"), segments(draft), numbers(draft, "clocks")],
  },
  invent: {
    yes: "Write it down",
    draw: (draft, table) => [
      draft.draw("who", "name", "craft"),
      answers(draft, "does"),
      magnitude(table, draft, "minimum", "Quality"),
      answers(draft, "obscure"),
      drawbacks(draft),
      learning(draft),
    ],
  },
  ritual: {
    yes: "Write it down",
    draw: (draft, table) => [
      draft.draw("who", "name"),
      answers(draft, "does", "price", "belief"),
      h("p.soft", "Its stress is the sum of the levels that matter, less the time to cast it."),
      magnitude(table, draft, "force", "Force"),
      magnitude(table, draft, "area", "Area"),
      magnitude(table, draft, "range", "Range"),
      magnitude(table, draft, "duration", "Duration"),
      magnitude(table, draft, "casting", "Duration"),
      draft.draw("stress"),
      numbers(draft, "stages"),
      toggles(draft, "dangerous", "uncertain", "primed"),
      learning(draft),
    ],
  },
  learn: { yes: "Start learning", draw: (draft) => [draft.draw("which"), segments(draft)] },
  "other-scoundrel": { yes: "Play them", draw: (draft) => draft.draw("to") },
  purveyor: { yes: "Name them", draw: (draft) => draft.draw("name") },
  "activity-bonus": { yes: "Change it", draw: (draft) => draft.draw("change", "reason") },
  "activity-minimum": {
    yes: "Set it",
    draw: (draft, table) => magnitude(table, draft, "minimum", "Quality"),
  },
  "end-activities": { yes: "End it", draw: (draft) => toggles(draft, "spare") },
  "add-asset": {
    yes: "Add it",
    draw: (draft, table) => [
      draft.draw("name", "kind"),
      magnitude(table, draft, "quality", "Quality"),
      draft.draw("lasts"),
    ],
  },
  "edit-project": {
    yes: "Change it",
    draw: (draft) => [
      draft.draw("name"),
      segments(draft),
      numbers(draft, "ticks", Number(draft.value("segments"))),
      numbers(draft, "later"),
      toggles(draft, "remove"),
    ],
  },
};

/** A button that opens a form, if it is open. One with no layout is sent at once.
 * @param {Blades} table @param {string} name
 * @param {{ label?: Child, classes?: string, start?: Values, about?: string }} [options] */
export function formButton(table, name, { label, classes = ".small", start, about } = {}) {
  const form = formOf(table, name);
  if (!form) return null;
  const layout = LAYOUTS[name];
  const press = () =>
    layout
      ? openDraft(table, name, {
          yes: layout.yes,
          draw: (draft) => h("div.stack.downtime-form", layout.draw(draft, table)),
          start,
          about,
        })
      : table.submit(name, start ?? {});
  return button(label ?? form.title, press, classes);
}
