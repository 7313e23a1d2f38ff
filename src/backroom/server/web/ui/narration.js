/** Forms of one text, typed in place. */

import { h } from "./dom.js";
import { NOTE_LENGTH } from "./fields.js";

/** @import { Table } from "../types.js" */

/** A line to type in, while the seat has the form `narrate`. @param {Table} table */
export function narration(table) {
  if (!table.forms.some((form) => form.name === "narrate")) return null;
  const label = "Add to the story";
  const field = { name: "text", "aria-label": label, placeholder: `${label}…` };
  return h(
    "form.link",
    { key: `narration ${table.seat}`, onsubmit: sendText(table, "narrate") },
    h("input", { ...field, maxlength: NOTE_LENGTH, required: true, autocomplete: "off" }),
    h("button.button", { type: "submit" }, "Tell"),
  );
}

/** A handler that submits a form's field `text`, and clears it once it is accepted.
 * @param {Table} table @param {string} name */
export function sendText(table, name) {
  return async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    if (await table.submit(name, { text: new FormData(form).get("text") })) form.reset();
    form.ariaBusy = null;
  };
}
