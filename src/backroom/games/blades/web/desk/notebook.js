/** The panel of notes, people, places and sessions. */

import { h, plural, redraw } from "/static/kit.js";
import { chips, inputOf } from "../chip-form.js";
import { button, formOf } from "../pieces.js";
import { openPanel } from "../tabs.js";
import { drawWait, lookedUp, notesStamp } from "./looked-up.js";
import { openNote } from "./note-editor.js";
import { drawCampaign, drawSessions } from "./sessions.js";

/** @import { Blades, NoteFound, NotesFound } from "../types.js" */

const PAUSE_MS = 250;
/** A longer text is folded in the list. */
const [SHORT_TEXT, FEW_LINES] = [280, 5];
const SECTIONS = [
  { value: "all", label: "All" },
  { value: "person", label: "People" },
  { value: "place", label: "Places" },
  { value: "note", label: "Notes" },
  { value: "sessions", label: "Sessions" },
];
const READERS = [
  { value: "any", label: "Both" },
  { value: "secret", label: "Secret" },
  { value: "shared", label: "Shared" },
];
/** @type {Record<string, string>} */
const KINDS = { person: "Person", place: "Place", note: "Note" };

/** @param {string | null} seat */
const blank = (seat) => ({
  seat,
  section: "all",
  only: "any",
  typed: "",
  words: "",
  /** Where each page before this one began, and this one. */
  starts: [0],
  unfolded: /** @type {string[]} */ ([]),
});
/** What is being looked for. It is never kept for another seat. */
let shown = blank(null);
let timer = 0;

/** @param {Partial<typeof shown>} changes */
function show(changes) {
  shown = { ...shown, starts: [0], ...changes };
  redraw();
}

/** Opens the panel on the notes that hold these words. @param {Blades} table @param {string} words */
export function searchNotes(table, words) {
  shown = { ...blank(table.seat), typed: words, words };
  openPanel(table, "notes");
}

/** @param {Blades} table */
export function drawNotebook(table) {
  if (shown.seat !== table.seat) shown = blank(table.seat);
  return h(
    "section.panel.stack.notebook",
    drawCampaign(table),
    chips("section", h("span.unseen", "Show"), SECTIONS, shown.section, (section) =>
      show({ section }),
    ),
    shown.section === "sessions" ? drawSessions(table) : drawNotes(table),
  );
}

/** @param {Blades} table */
function drawNotes(table) {
  const { section, only, words, starts, seat } = shown;
  const start = starts.at(-1) ?? 0;
  const query = {
    start,
    ...(words && { words }),
    ...(section !== "all" && { kind: section }),
    ...(only !== "any" && { only }),
  };
  /** @type {ReturnType<typeof lookedUp<NotesFound>>} */
  const found = lookedUp(table, "list", "notes", query, { stamp: notesStamp(table) });
  const oninput = (/** @type {Event} */ event) => {
    const typed = inputOf(event).value;
    shown = { ...shown, typed };
    clearTimeout(timer);
    timer = setTimeout(() => shown.seat === seat && show({ words: typed.trim() }), PAUSE_MS);
  };
  const write = () => openNote(table, undefined, section in KINDS ? section : "note");
  const label = "Search the notes";
  return [
    h(
      "div.row.note-search",
      h("input", {
        type: "search",
        placeholder: label,
        "aria-label": label,
        value: shown.typed,
        oninput,
      }),
      formOf(table, "note") && button("Write a note", write),
    ),
    table.view.secrets &&
      chips("only", h("span.unseen", "Secret or shared"), READERS, only, (value) =>
        show({ only: value }),
      ),
    drawWait(found),
    found.answer && drawFound(table, found.answer, start),
  ];
}

/** @param {Blades} table @param {NotesFound} found @param {number} start */
function drawFound(table, { notes, total }, start) {
  const end = start + notes.length;
  const narrowed = shown.words || shown.section !== "all" || shown.only !== "any";
  const none = narrowed
    ? "Nothing was found."
    : "No notes yet. People, places and anything else worth remembering go here.";
  const some = notes.length && notes.length < total ? `${start + 1}–${end} of ` : "";
  return [
    h("p.soft", { role: "status" }, total ? some + plural(total, "note") : none),
    h(
      "ul.note-list",
      { "aria-label": "Notes" },
      notes.map((note) => drawNote(table, note)),
    ),
    h(
      "div.row.spread",
      start > 0 && button("Previous", () => show({ starts: shown.starts.slice(0, -1) }), ".small"),
      end < total && button("Next", () => show({ starts: [...shown.starts, end] }), ".small"),
    ),
  ];
}

/** @param {Blades} table @param {NoteFound} note */
function drawNote(table, note) {
  const { id, title, text, secret, seat } = note;
  const long = text.length > SHORT_TEXT || text.split("\n").length > FEW_LINES;
  const folded = long && !shown.unfolded.includes(id);
  const unfold = () => show({ starts: shown.starts, unfolded: [...shown.unfolded, id] });
  const edits = note.version !== null && formOf(table, "note");
  const by = secret ? "secret" : `shared · last saved by ${table.nameOf(seat)}`;
  return h(
    `li.note-card${secret ? ".secret" : ".paper"}`,
    { key: id },
    h(
      "header",
      h("div", h("small", `${KINDS[note.kind]} · ${by}`), h("h3", title)),
      edits &&
        h(
          "button.button.small",
          { "aria-label": `Edit ${title}`, onclick: () => openNote(table, note) },
          "Edit",
        ),
    ),
    text && h("p.written", { class: { folded } }, text),
    folded &&
      h("button.opens", { "aria-label": `Read all of ${title}`, onclick: unfold }, "Read it all"),
  );
}
