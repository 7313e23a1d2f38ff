/**
 * The GM's notes, saved at each pause in the typing.
 *
 * Their draft holds `text`, which is in the box; `base`, the saved notes that it began from; and
 * `sent`, the last text sent, by which a save from here is told from a change made elsewhere.
 */

import { draftOf, h, LENGTHS, redraw, textBox, tooLong } from "/static/kit.js";
import { formOf, isRunning } from "./pieces.js";

/** @import { Stored } from "./chip-form.js" */
/** @import { Blades } from "./types.js" */

/** Each save stores the whole text, so there is not one for each key. */
const PAUSE_MS = 1500;
const ERASE = "-";

/**
 * @typedef {object} Progress
 * @property {number} timer
 * @property {boolean} saving
 * @property {unknown} [refused] the values that the server last refused, not to be sent unasked
 */
/** By draft, so that nothing passes to the seat's next holder. @type {Map<Stored, Progress>} */
const progresses = new Map();

/** @param {Stored} draft */
function progressOf(draft) {
  const progress = progresses.get(draft) ?? { timer: 0, saving: false };
  progresses.set(draft, progress);
  return progress;
}

/** A text as the server would keep it. @param {string} text */
function asSaved(text) {
  return text.trim() === ERASE ? "" : text.trim();
}

/** The text in the box, if it differs from what is saved. @param {Blades} table @param {string} saved */
export function unsavedNotes(table, saved) {
  const draft = draftOf(table, "notes");
  return isChanged(draft, saved) ? draft.text() : "";
}

/** @param {Stored} draft @param {string} saved */
function isChanged(draft, saved) {
  return "text" in draft.values && asSaved(draft.text()) !== saved;
}

/** @param {Blades} table */
function limitOf(table) {
  return Math.max(formOf(table, "notes")?.fields[0].high ?? 0, LENGTHS.note);
}

/** Takes in saved notes that have changed. Lines written elsewhere are added to unsaved typing,
 * so that neither replaces the other. @param {Stored} draft @param {string} saved */
function follow(draft, saved) {
  const { base, sent } = draft.values;
  if (base === undefined || base === saved) return;
  const text = draft.text();
  if (saved === sent) {
    if (text === saved && !draft.values.merged) draft.clear();
    else draft.set({ base: saved, sent: undefined });
  } else if (asSaved(text) === base && !progressOf(draft).saving) {
    draft.clear();
  } else {
    const known = new Set([base, sent ?? "", text].join("\n").split("\n").map(asSaved));
    const added = saved.split("\n").filter((line) => !known.has(asSaved(line)));
    const merged = added.length > 0 || draft.values.merged;
    draft.set({ text: [text, ...added].join("\n"), base: saved, merged });
  }
}

/** @param {Blades} opened */
async function save(opened) {
  const table = opened.now();
  const [draft, saved] = [draftOf(table, "notes"), table.view.secrets?.notes ?? ""];
  const progress = progressOf(draft);
  clearTimeout(progress.timer);
  progress.timer = 0;
  if (progress.saving || !isRunning(table)) return;
  follow(draft, saved);
  if (!isChanged(draft, saved) || tooLong(draft.text(), limitOf(table))) return;
  const sent = asSaved(draft.text());
  draft.set({ sent });
  const { values } = draft;
  progress.saving = true;
  const accepted = await table.submit("notes", { text: sent || ERASE });
  progress.saving = false;
  if (!accepted) {
    const unchanged = draft.values === values;
    draft.set({ sent: undefined });
    progress.refused = unchanged && draft.values;
  }
  redraw();
}

/** @param {Blades} table @param {Progress} progress */
function saveSoon(table, progress) {
  clearTimeout(progress.timer);
  progress.timer = setTimeout(() => save(table), PAUSE_MS);
}

/** @param {Blades} table @param {string} saved */
export function drawNotes(table, saved) {
  const draft = draftOf(table, "notes");
  follow(draft, saved);
  const [progress, limit] = [progressOf(draft), limitOf(table)];
  const unsaved = progress.saving || isChanged(draft, saved);
  const refused = unsaved && progress.refused === draft.values;
  const stuck = refused || (unsaved && Boolean(tooLong(draft.text(), limit)));
  // Such as after a reload, or for what was typed while the last save was on its way.
  if (unsaved && !stuck && !progress.saving && !progress.timer) saveSoon(table, progress);
  const typed = (/** @type {string} */ text) => {
    draft.set({ text, base: saved, merged: undefined });
    saveSoon(table, progress);
  };
  // A box that a drawing removes loses the focus in the midst of that drawing.
  const onblur = () => refused || queueMicrotask(() => save(table));
  return h(
    "div.field.notes",
    textBox(draft, { label: "Your secret notes", start: saved, limit, typed }, { rows: 4, onblur }),
    h(
      "small",
      stuck ? "Not saved." : unsaved ? "Not saved yet…" : saved && "Saved.",
      Boolean(draft.values.merged) && " Lines that were written elsewhere are added at the end.",
    ),
    refused && h("button.button.small", { onclick: () => save(table) }, "Try to save again"),
  );
}

/** Once the story is over, they can only be read. @param {Blades} table @param {string} saved */
export function drawClosedNotes(table, saved) {
  const draft = draftOf(table, "notes");
  follow(draft, saved);
  const unsaved = unsavedNotes(table, saved);
  return h(
    "div.notes.stack",
    h("p.prose", saved),
    unsaved && [h("small", "Not saved before the story ended:"), h("p.prose", unsaved)],
  );
}
