/** The GM's own side of the table: moving the story on, corrections, and what is kept secret. */

import { h, moveButton, redraw } from "/static/kit.js";
import { openDanger } from "./call.js";
import { drawClocks } from "./clocks.js";
import { inputOf, openDraft, sending } from "./draft.js";
import { button, formOf, isRunning } from "./pieces.js";

/** @import { Blades } from "./types.js" */

/** The notes as typed, until they are saved. @type {string | null} */
let typed = null;

/** @param {Blades} table */
export function drawGmMoves(table) {
  if (!table.view.secrets) return null;
  const warning = "The story ends here for everyone. Sheets can still be exported afterwards.";
  return h(
    "div.row",
    moveButton(table, "next-score", { classes: ".primary", next: true }),
    table.view.stage === "floor" && drawInflict(table),
    moveButton(table, "new-scene"),
    moveButton(table, "end-score"),
    moveButton(table, "end", { classes: ".quiet.last", warning }),
  );
}

/** @param {Blades} table */
function drawInflict(table, classes = "") {
  const form = formOf(table, "danger");
  return form && button(form.title, () => openDanger(table, "danger"), classes);
}

/** @param {Blades} table */
export function drawCorrections(table) {
  const amend = formOf(table, "amend");
  /** @param {string} name @param {string} yes */
  const correction = (name, yes) => {
    const form = formOf(table, name);
    const fields = form?.fields.map((field) => field.name) ?? [];
    const open = () =>
      openDraft(table, name, { yes, draw: (draft) => h("div.row", draft.draw(...fields)) });
    return form && button(form.title, open, ".quiet.small");
  };
  return [
    amend && button(amend.title, () => openDanger(table, "amend")),
    correction("result", "Overrule it"),
    correction("cancel", "Call it off"),
    correction("scene", "Correct it"),
    table.view.stage !== "floor" && drawInflict(table, ".quiet.small"),
  ];
}

/** @param {Blades} table */
export function drawScreen(table) {
  const { secrets } = table.view;
  if (!secrets || !(isRunning(table) || secrets.clocks.length || secrets.notes)) return null;
  return h(
    "section.screen",
    { "aria-label": "Behind the screen" },
    h("h2.eyebrow", "Behind the screen: only you see this"),
    drawClocks(table, secrets.clocks, true),
    isRunning(table) ? drawNotes(table, secrets.notes) : h("p.prose.notes", secrets.notes),
  );
}

/** @param {Blades} table @param {string} saved */
function drawNotes(table, saved) {
  const unsaved = typed !== null && typed.trim() !== saved;
  const save = async () => {
    const text = typed;
    if (text === null || text.trim() === saved) return;
    if ((await table.submit("notes", { text: text.trim() || "-" })) && typed === text) typed = null;
    redraw();
  };
  const oninput = (/** @type {Event} */ event) => {
    typed = inputOf(event).value;
    redraw();
  };
  const onblur = (/** @type {Event} */ event) => inputOf(event).form?.requestSubmit();
  const props = { value: typed ?? saved, rows: 4, maxlength: 2000, oninput, onblur };
  return h(
    "form.field.notes",
    { onsubmit: sending(save) },
    h("label", h("span", "Your secret notes"), h("textarea", props)),
    h("small", unsaved ? "They are saved when you leave this box." : saved && "Saved."),
  );
}
