/** The story's lines, and adding to it. */

import { h } from "/static/kit.js";

/** @import { Child, LogEvent } from "/static/types.js" */
/** @import { Shuffle } from "./types.js" */

/** @param {LogEvent} event @returns {Child} */
export function drawEvent({ kind, text, data }) {
  if (kind === "case") return [h("h3", String(data.name)), h("em", String(data.premise))];
  if (kind === "turn") return h("h3", String(data.who), h("small", ` round ${data.round}`));
  if (kind === "narration") return [h("strong", String(data.who)), " ", h("q", String(data.words))];
  return text;
}

/** @param {Shuffle} table */
export function drawStoryTools(table) {
  if (!table.forms.some(({ name }) => name === "narrate")) return null;
  const label = "Add to the story";
  const field = { name: "text", "aria-label": label, placeholder: `${label}…`, maxlength: 2000 };
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.currentTarget);
    const text = new FormData(form).get("text");
    form.reset(); // at once, so that a second press sends nothing
    if (await table.submit("narrate", { text })) return;
    const input = form.querySelector("input");
    if (input) input.value ||= String(text);
  };
  return h(
    "form.link",
    { key: table.seat, onsubmit },
    h("input", { ...field, required: true, autocomplete: "off" }),
    h("button.button", { type: "submit" }, "Tell"),
  );
}
