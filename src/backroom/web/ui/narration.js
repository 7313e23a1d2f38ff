/** Forms of one text, typed in place. */

import { h } from "./dom.js";
import { draftOf } from "./drafts.js";
import { textBox } from "./text-box.js";

/** @import { Table } from "../types.js" */

/** A line to type in, while the seat has the form `narrate`. @param {Table} table */
export function narration(table) {
  if (!table.forms.some((form) => form.name === "narrate")) return null;
  const label = "Add to the story";
  const field = { "aria-label": label, placeholder: `${label}…`, required: true };
  return h(
    "form.link",
    { key: `narration ${table.seat}`, onsubmit: sendText(table, "narrate") },
    textBox(draftOf(table, "narrate"), {}, field),
    h("button.button", { type: "submit" }, "Tell"),
  );
}

/** A handler that submits a form's field `text`. Once that is accepted, it leaves the box and the
 * draft of the form's name, and only what was typed meanwhile stays.
 * @param {Table} table @param {string} name */
export function sendText(table, name) {
  return async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    const draft = draftOf(table, name);
    const text = String(new FormData(form).get("text"));
    if (await table.submit(name, { text })) {
      const now = draft.text();
      if (!now)
        form.reset(); // the game has drawn a box of its own
      else if (now.startsWith(text)) draft.set({ text: now.slice(text.length) || undefined });
    }
    form.ariaBusy = null;
  };
}
