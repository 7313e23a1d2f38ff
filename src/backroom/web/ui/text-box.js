/** The one text box. It never cuts what is typed or pasted: too much stays, and cannot be sent. */

import { h } from "./dom.js";

/** @import { Draft } from "./drafts.js" */

/** As the server has them (docs/limits.md). */
export const LENGTHS = { name: 80, note: 2000 };

const AT_RISK = "This browser’s storage is full or blocked, so a reload would lose these words.";

/** Why a text cannot be sent, if it is too long. It counts as the server does.
 * @param {string} text @param {number} limit */
export function tooLong(text, limit) {
  const length = text.length > limit ? [...text.trim()].length : 0;
  if (length <= limit) return "";
  const [has, most] = [length, limit].map((count) => count.toLocaleString("en"));
  return `Too long: ${has} characters, of ${most} at most. Nothing is cut: please shorten it.`;
}

/**
 * A box that writes into a draft, and what is wrong with its text. Both are for a `.field` or a
 * `form.link`. The form around them cannot be submitted while the text is too long.
 * @param {Draft} draft
 * @param {object} options
 * @param {string} [options.field] which of the draft's values it holds
 * @param {keyof typeof LENGTHS} [options.kind] settles the limit
 * @param {number} [options.limit] in place of the kind's
 * @param {string} [options.start] what it holds until something is typed
 * @param {import("../types.js").Child} [options.label] shown above it
 * @param {(text: string) => void} [options.typed] called after each change
 * @param {Record<string, unknown>} [props] of the element. With `rows`, it is a `textarea`
 */
export function textBox(draft, options, props = {}) {
  const { field = "text", kind = "note", limit = LENGTHS[kind], start = "", label } = options;
  const touched = field in draft.values;
  const value = touched ? draft.text(field) : start;
  const invalid = touched ? tooLong(value, limit) : "";
  /** @param {{ target: HTMLInputElement }} event */
  const oninput = ({ target: { value: text } }) => {
    draft.set({ [field]: text || start ? text : undefined });
    options.typed?.(text);
  };
  const box = h(props.rows ? "textarea" : "input", {
    name: field,
    autocomplete: "off",
    ...props,
    value,
    invalid,
    "aria-invalid": invalid ? true : null,
    oninput,
  });
  const problem = invalid || (touched && draft.atRisk && AT_RISK);
  return [
    label ? h("label", h("span", label), box) : box,
    problem && h("small.problem.box-problem", { role: "alert" }, problem),
  ];
}

/** For a dialog that opens on an earlier draft. @param {() => void} discard */
export function drawRestored(discard) {
  return h(
    "p.hint.row.spread",
    "These are your unsent changes from before.",
    h("button.button.small", { onclick: discard }, "Discard them"),
  );
}
