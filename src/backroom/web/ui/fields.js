/** A control for each kind of field. They write into a draft. */

import { die } from "./dice.js";
import { h } from "./dom.js";
import { redraw } from "./render.js";
import { LENGTHS, textBox } from "./text-box.js";
import { plural } from "./words.js";

/** @import { Field, Values } from "../types.js" */
/** @import { Draft } from "./drafts.js" */

const FILE_BYTES = 48000;

/** The values that fields start with. @param {Field[]} fields @returns {Values} */
export function startingValues(fields) {
  /** @param {Field} field */
  const first = (field) =>
    field.kind === "choice" && !field.optional ? field.choices[0]?.value : undefined;
  return Object.fromEntries(fields.map((field) => [field.name, field.default ?? first(field)]));
}

/**
 * @param {Field} field @param {Draft} draft @param {Values} start the values until they are changed
 * @param {{ first?: boolean, changed?: () => void, names?: string[] }} [options]
 */
export function drawField(field, draft, start, { first, changed, names } = {}) {
  const value = draft.values[field.name] ?? start[field.name];
  const focus = { "data-focus": first ? "next" : null };
  /** @param {unknown} given */
  const set = (given) => {
    draft.set({ [field.name]: given });
    changed?.();
  };
  const props = {
    value: value ?? "",
    ...focus,
    oninput: (/** @type {Event} */ event) => set(inputOf(event).value),
  };
  /** @param {import("../types.js").Child} control @param {string} [more] */
  const labelled = (control, more) =>
    h(
      "div.field",
      { key: field.name },
      h("label", h("span", field.label), control),
      [field.help, more].map((help) => help && h("small", help)),
    );

  switch (field.kind) {
    case "name":
    case "note": {
      const { name, kind, label, help } = field;
      const limit = kind === "note" ? Math.max(field.high, LENGTHS.note) : LENGTHS.name;
      const box = { field: name, limit, label, start: String(start[name] ?? ""), typed: changed };
      return h(
        "div.field",
        { key: name },
        textBox(draft, box, { ...focus, rows: kind === "note" ? 4 : null }),
        names &&
          h(
            "div.row",
            names.map((each) => h("button.button.small", { onclick: () => set(each) }, each)),
          ),
        help && h("small", help),
      );
    }
    case "number":
      return labelled(h("input", { ...props, type: "number", min: field.low, max: field.high }));
    case "choice": {
      const options = field.choices.map((each) => h("option", { value: each.value }, each.label));
      const blank = field.optional && field.default === null && h("option", { value: "" }, "—");
      const chosen = field.choices.find((each) => each.value === value);
      return labelled(h("select", props, blank, options), chosen?.help);
    }
    case "flag": {
      const onchange = (/** @type {Event} */ event) => set(inputOf(event).checked);
      const box = h("input", { type: "checkbox", checked: Boolean(value), onchange });
      return h(
        "div.field",
        { key: field.name },
        h("label.check", box, field.label),
        field.help && h("small", field.help),
      );
    }
    case "file": {
      const onchange = async (/** @type {Event} */ event) => {
        const file = inputOf(event).files?.[0];
        set(file && (await packed(file, FILE_BYTES)));
      };
      return labelled(h("input", { type: "file", onchange }));
    }
    case "dice":
      return [
        labelled(
          h("input", { ...props, inputmode: "numeric", autocomplete: "off" }),
          `Type ${plural(field.count, "face")}, or tap the dice.`,
        ),
        field.high <= 6 && keypad(field, String(value ?? ""), set),
      ];
  }
}

/** A file's bytes, for the server to read. Past its limit, just enough to be refused for size.
 * @param {File} file @param {number} limit */
export async function packed(file, limit) {
  const bytes = new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());
  return { base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

/** @param {Field} field @param {string} typed @param {(text: string) => void} set */
function keypad(field, typed, set) {
  const faces = (typed.match(/[1-6]/g) ?? []).map(Number);
  const slots = Array.from({ length: field.count }, (_, at) => die(faces[at] ?? 0));
  const keys = Array.from({ length: field.high }, (_, at) => {
    const onclick = () => set([...faces, at + 1].slice(0, field.count).join(" "));
    return h("button.die-button", { "aria-label": `Add a ${at + 1}`, onclick }, die(at + 1));
  });
  const back = () => set(faces.slice(0, -1).join(" "));
  return h(
    "div.keypad",
    { "data-repeat": true },
    h("div.dice", slots),
    h("div.row", keys, h("button.button.small", { onclick: back }, "Take one back")),
  );
}

/**
 * A labelled drop-down.
 * @param {string} label @param {[string | number, string][]} choices values and their labels
 * @param {string | number} value @param {(value: string) => void} chosen @param {string} [help]
 */
export function select(label, choices, value, chosen, help) {
  const onchange = (/** @type {Event} */ event) => {
    chosen(inputOf(event).value);
    redraw();
  };
  const options = choices.map(([each, text]) => h("option", { value: each }, text));
  return h(
    "div.field",
    h("label", h("span", label), h("select", { value, onchange }, options)),
    help && h("small", help),
  );
}

/** The table's setting for advice. @param {boolean} on @param {(on: boolean) => unknown} set */
export function adviceSwitch(on, set) {
  const onchange = (/** @type {Event} */ event) => set(inputOf(event).checked);
  return h(
    "div.field",
    h("label.check", h("input", { type: "checkbox", checked: on, onchange }), "Allow advice"),
    h("small", "Anyone may ask “What would you do?” on their turn."),
  );
}

/** @param {Event} event */
export function inputOf(event) {
  return /** @type {HTMLInputElement} */ (event.target);
}
