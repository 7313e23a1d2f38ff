/**
 * The dialogs that write a note or add to a recap.
 *
 * A draft holds what has been typed, and the `version` that the typing began from. If somebody
 * else saves meanwhile, their text is shown, and the writer says what to keep.
 */

import { confirm, draftOf, drawRestored, h, openDialog, textBox } from "/static/kit.js";
import { chips, sending } from "../chip-form.js";
import { formOf } from "../pieces.js";
import { lookedUp, notesStamp } from "./looked-up.js";

/** @import { Stored } from "../chip-form.js" */
/** @import { Blades, NoteFound, NotesFound, SessionRecap } from "../types.js" */

const NO_TEXT = "-";
const READERS = [
  { value: "secret", label: "Only me" },
  { value: "shared", label: "Everyone" },
];

/** @param {Blades} table @param {string} form @param {string} name */
function fieldOf(table, form, name) {
  return formOf(table, form)?.fields.find((field) => field.name === name);
}

/** @param {Stored} draft */
function resumed(draft) {
  let restored = "text" in draft.values || "title" in draft.values;
  if (!restored) draft.clear();
  const discard = () => {
    restored = false;
    draft.clear();
  };
  return () => restored && drawRestored(discard);
}

/** The first change holds on to what was saved then, so that a newer text cannot slip beneath it.
 * @param {Stored} draft @param {Record<string, unknown>} saved */
function begin(draft, saved) {
  if (!("version" in draft.values)) draft.set({ ...saved, ...draft.values });
}

/** @param {Stored} draft @param {{ version: string | null, text: string, title?: string }} theirs */
function drawConflict(draft, { version, text, title }) {
  const keepBoth = () => {
    const mine = new Set(draft.text().split("\n"));
    const added = text.split("\n").filter((line) => !mine.has(line));
    draft.set({ text: [draft.text(), ...added].join("\n").trim(), version });
  };
  /** @param {string} label @param {() => unknown} onclick */
  const way = (label, onclick) => h("button.button.small", { onclick }, label);
  return h(
    "div.hint.stack.conflict",
    { role: "alert" },
    h("strong", "Somebody saved this while you were writing. It now reads:"),
    title && h("strong", title),
    h("p.written", text),
    h(
      "div.row",
      way("Add their lines to mine", keepBoth),
      way("Keep only mine", () => draft.set({ version })),
      way("Keep only theirs", () => draft.clear()),
    ),
  );
}

/** @param {Blades} opened @param {NoteFound} [note] none for a new one @param {string} [kind] */
export function openNote(opened, note, kind = "note") {
  const draft = draftOf(opened, `note ${note?.id ?? "new"}`);
  const drawResumed = resumed(draft);
  let leaving = false;
  openDialog({
    title: note ? "Change a note" : "Write a note",
    wide: true,
    stands: () => Boolean(formOf(opened.now(), note?.secret ? "secret-note" : "note")),
    draw: (close) => {
      const table = opened.now();
      const saved = note && (leaving ? note : latest(table, note));
      const gone = Boolean(note) && !saved;
      const { title = "", text = "", version = null, kind: savedKind = kind } = saved ?? note ?? {};
      const typed = () => begin(draft, { title, text, version, kind: savedKind });
      const values = { title, text, version, kind: savedKind, ...draft.values };
      const stale = !leaving && saved && values.version !== saved.version;
      const canHide = Boolean(formOf(table, "secret-note"));
      const secret = note ? note.secret : canHide && draft.values.readers !== "shared";
      const form = secret ? "secret-note" : "note";
      const words = { title: values.title, text: values.text.trim() || NO_TEXT, kind: values.kind };
      const which = saved ? { id: saved.id, version: values.version } : {};
      /** @param {string} name @param {Record<string, unknown>} sent */
      const send = async (name, sent) => {
        leaving = true;
        if (await draft.send(table, () => table.submit(name, sent))) close();
        else leaving = false;
      };
      const remove = async () => {
        const body = h("p", secret ? "It cannot be brought back." : "It goes for everyone.");
        const ask = { title: `Remove “${title}”?`, body, yes: "Remove it" };
        if (await confirm(ask)) send(form, { ...which, remove: true });
      };
      const share = async () => {
        const body = h("p", "Everyone will be able to read and change it. That cannot be undone.");
        const ask = { title: `Share “${values.title}”?`, body, yes: "Share it" };
        if (await confirm(ask)) send("note", { ...words, was: saved?.id, version: values.version });
      };
      /** @param {string} name */
      const choose = (name) => (/** @type {string} */ value) => {
        draft.set({ [name]: value });
        typed();
      };
      const [kinds, limit] = [fieldOf(table, form, "kind"), fieldOf(table, form, "text")?.high];
      return h(
        "form.stack.note-editor",
        { onsubmit: sending(() => send(form, { ...words, ...which })) },
        drawResumed(),
        gone && h("p.hint", "This note was removed meanwhile. Saving writes it anew."),
        stale && drawConflict(draft, saved),
        h(
          "div.field",
          textBox(
            draft,
            { field: "title", kind: "name", label: "Title", start: title, typed },
            { required: true, "data-focus": note ? null : "next" },
          ),
        ),
        h("div.field", textBox(draft, { label: "Text", start: text, limit, typed }, { rows: 10 })),
        h(
          "div.row",
          chips("kind", "Kind", kinds?.choices ?? [], values.kind, choose("kind")),
          !note &&
            canHide &&
            chips(
              "readers",
              "Who can read it",
              READERS,
              secret ? "secret" : "shared",
              choose("readers"),
            ),
        ),
        h(
          "small",
          secret ? "Only you can read it." : "Everyone at the table can read it, spectators too.",
        ),
        h(
          "div.row.end",
          saved && h("button.button.quiet", { onclick: remove }, "Remove"),
          saved && secret && h("button.button", { onclick: share }, "Share"),
          h("button.button.primary", { type: "submit", disabled: Boolean(stale) }, "Save"),
        ),
      );
    },
  });
}

/** As it is saved now, or nothing if it is gone. @param {Blades} table @param {NoteFound} note */
function latest(table, note) {
  const on = { stamp: notesStamp(table), subject: `${note.id} ${note.version}` };
  /** @type {{ answer?: NotesFound }} */
  const { answer } = lookedUp(table, "editor", "notes", { id: note.id }, on);
  return answer ? answer.notes.at(0) : note;
}

/** @param {Blades} opened @param {SessionRecap} first */
export function openRecap(opened, first) {
  const { number } = first;
  const draft = draftOf(opened, `recap ${number}`);
  const drawResumed = resumed(draft);
  let leaving = false;
  openDialog({
    title: `Add to the recap of session ${number}`,
    wide: true,
    stands: () => Boolean(formOf(opened.now(), "recap")),
    draw: (close) => {
      const table = opened.now();
      const on = { stamp: notesStamp(table), subject: `${number} ${first.version}` };
      /** @type {{ answer?: SessionRecap }} */
      const { answer = first } = lookedUp(table, "recap editor", "session", { number }, on);
      const saved = { text: answer.words, version: answer.version };
      const values = { ...saved, ...draft.values };
      const stale = !leaving && values.version !== saved.version;
      const onsubmit = sending(async () => {
        leaving = true;
        const submit = () => table.submit("recap", { session: number, ...values });
        if (await draft.send(table, submit)) close();
        else leaving = false;
      });
      const box = {
        label: "In your own words",
        start: saved.text,
        limit: fieldOf(table, "recap", "text")?.high,
        typed: () => begin(draft, saved),
      };
      return h(
        "form.stack.note-editor",
        { onsubmit },
        drawResumed(),
        stale && drawConflict(draft, saved),
        h("div.field", textBox(draft, box, { rows: 8, "data-focus": "next" })),
        h("small", "Everyone can read it, above what the table has recorded."),
        h("div.row.end", h("button.button.primary", { type: "submit", disabled: stale }, "Save")),
      );
    },
  });
}
