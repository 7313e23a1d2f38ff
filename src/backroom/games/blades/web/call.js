/** The GM's calls: on an attempt, and on a danger. The usual answers are already chosen. */

import { draftOf, h, moveButton } from "/static/kit.js";
import { Draft, openDraft, sending } from "./chip-form.js";
import { formOf, movesOf, positionTag } from "./pieces.js";

/** @import { Blades } from "./types.js" */

const BEARING = ["tough", "potent", "background", "item", "hindered", "harm_1", "harm_2", "harm_3"];

/** @param {Blades} table */
export function drawCall(table) {
  const form = formOf(table, "call");
  if (!form) return null;
  for (const { text } of movesOf(table, "call")) table.offer(text);
  const stored = draftOf(table, "call");
  const { question } = table;
  if (stored.values.question !== question) {
    // A new attempt starts from its own usual answers, but words that were never sent stay.
    const { danger } = stored.values;
    stored.clear();
    stored.set({ question, danger });
  }
  const draft = new Draft(form, stored);
  const submit = () => table.submit("call", draft.values());
  return h(
    "form.stack.call",
    { key: question, onsubmit: sending(() => stored.send(table, submit)) },
    drawFields(table, draft),
    h(
      "div.row",
      h("button.button.primary.big", { type: "submit", "data-focus": "next" }, form.title),
      moveButton(table, "no-roll"),
    ),
  );
}

/** @param {Blades} table */
export function openCallChange(table) {
  openDraft(table, "call", { yes: "Change it", draw: (draft) => drawFields(table, draft) });
}

/** @param {Blades} table @param {Draft} draft */
function drawFields({ guide }, draft) {
  const safe = draft.value("position") === "safe";
  return [
    draft.chips("position", (value, label) =>
      h("span", positionTag(value, label), h("small", guide.terms[label] ?? "No danger at all.")),
    ),
    h(
      "div.halves",
      !safe && h("div.stack", drawDanger(draft)),
      h("div.stack", !safe && drawLevel(draft), clockChips(draft, "clock")),
    ),
    drawBearing(draft),
    drawRarer(draft, "Severity, resistance and more", "effect", "severity", "resist"),
  ];
}

/** With the quality of the scoundrel's items beside the target's Tier. @param {Draft} draft */
function drawLevel(draft) {
  const help = draft.field("level")?.help;
  return [draft.draw("level"), help && h("small.quality", help)];
}

/** @param {Draft} draft @param {string} name */
function clockChips(draft, name) {
  return (draft.field(name)?.choices.length ?? 0) > 1 && draft.draw(name);
}

/** @param {Draft} draft */
function drawBearing(draft) {
  if (!BEARING.some((name) => draft.field(name))) return null;
  return h(
    "fieldset.chips",
    h("legend.eyebrow", "What bears on it"),
    h("div.row", draft.draw(...BEARING)),
  );
}

/** @param {Draft} draft */
function drawDanger(draft) {
  return [
    draft.draw("danger", "kind"),
    draft.value("kind") === "complication" && clockChips(draft, "danger_clock"),
  ];
}

/** @param {Draft} draft @param {string} summary @param {...string} first */
function drawRarer(draft, summary, ...first) {
  return h(
    "details",
    h("summary", summary),
    h(
      "div.stack",
      draft.draw(...first, "resisting", "size"),
      h("div.row", draft.draw("resist_item", "resist_potent", "size_hinders")),
    ),
  );
}

/** A danger from nowhere, or a change to the one that is being faced.
 * @param {Blades} table @param {"danger" | "amend"} name */
export function openDanger(table, name) {
  openDraft(table, name, {
    yes: name === "danger" ? "Inflict it" : "Change it",
    draw: (draft) => [
      draft.draw("who"),
      drawDanger(draft),
      draft.draw("severity", "resist"),
      h("div.row", draft.draw("background", "waive")),
      drawRarer(draft, "More about resisting"),
    ],
  });
}
