/** A form that is filled in by touch: chips for its choices, and toggles for its flags. */

import { h, openDialog, redraw } from "/static/kit.js";
import { formOf } from "./pieces.js";

/** @import { Child, Field, Form, Values } from "/static/types.js" */
/** @import { Blades } from "./types.js" */

const LENGTHS = { name: 80, note: 2000 };

/** @param {Event} event */
export function inputOf(event) {
  return /** @type {HTMLInputElement} */ (event.target);
}

/** One of several, as radio buttons. `group` must be unique in its form.
 * @param {string} group @param {Child} legend @param {{ value: string, label: Child }[]} choices
 * @param {unknown} chosen @param {(value: string) => void} choose */
export function chips(group, legend, choices, chosen, choose) {
  /** @param {{ value: string, label: Child }} choice */
  const chip = ({ value, label }) => {
    const onchange = () => {
      choose(value);
      redraw();
    };
    const props = { type: "radio", name: group, checked: value === chosen, onchange };
    return h("label.chip", { key: value }, h("input", props), label);
  };
  return h(
    "fieldset.chips",
    { key: group, "data-field": group },
    h("legend.eyebrow", legend),
    h("div.row", choices.map(chip)),
  );
}

export class Draft {
  /** @param {Form} form @param {Values} touched what has been changed, kept between drawings */
  constructor(form, touched) {
    this.form = form;
    this.touched = touched;
  }

  /** @param {string} name */
  field(name) {
    return this.form.fields.find((field) => field.name === name);
  }

  /** A choice that is no longer on offer gives way to the default. @param {string} name */
  value(name) {
    const field = this.field(name);
    const value = this.touched[name] ?? field?.default;
    if (field?.kind !== "choice" || field.choices.some((each) => each.value === value))
      return value;
    return field.default ?? (field.optional ? null : field.choices[0]?.value);
  }

  values() {
    return Object.fromEntries(this.form.fields.map(({ name }) => [name, this.value(name)]));
  }

  /** @param {string} name @param {unknown} value */
  set(name, value) {
    this.touched[name] = value;
    redraw();
  }

  /** The controls for whichever of these fields the form has. @param {...string} names */
  draw(...names) {
    return names.map((name) => {
      const field = this.field(name);
      if (field?.kind === "choice") return this.chips(name);
      if (field?.kind === "flag") return this.#toggle(field);
      return field && this.#text(field);
    });
  }

  /** @param {string} name @param {(value: string, label: string) => Child} [drawLabel] */
  chips(name, drawLabel = (_, label) => label) {
    const field = this.field(name);
    if (!field) return null;
    const choices = field.choices.map(({ value, label }) => ({
      value,
      label: drawLabel(value, label),
    }));
    return chips(name, field.label, choices, this.value(name), (value) => this.set(name, value));
  }

  /** @param {Field} field */
  #toggle({ name, label }) {
    const onchange = (/** @type {Event} */ event) => this.set(name, inputOf(event).checked);
    const props = { type: "checkbox", checked: Boolean(this.value(name)), onchange };
    return h("label.chip.toggle", { key: name }, h("input", props), label);
  }

  /** A default text shows as a placeholder, so that there is nothing to delete first.
   * @param {Field} field */
  #text(field) {
    const { name, kind } = field;
    const props = {
      value: this.touched[name] ?? (kind === "number" ? field.default : ""),
      placeholder: kind === "number" ? null : field.default,
      required: !field.optional && field.default === null,
      autocomplete: "off",
      oninput: (/** @type {Event} */ event) => this.set(name, inputOf(event).value),
      ...(kind === "number"
        ? { type: "number", min: field.low, max: field.high }
        : { maxlength: kind === "note" ? LENGTHS.note : LENGTHS.name }),
    };
    return h(
      "div.field",
      { key: name },
      h("label", h("span.eyebrow", field.label), h(kind === "note" ? "textarea" : "input", props)),
      field.help && h("small", field.help),
    );
  }
}

/** A handler for a form's `submit` that ignores a second one while the first is on its way.
 * @param {(form: HTMLFormElement) => Promise<unknown>} send */
export function sending(send) {
  return async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    await send(form);
    form.ariaBusy = null;
  };
}

/** A form in a dialog, which closes once it is accepted or no longer open.
 * @param {Blades} table @param {string} name
 * @param {{ draw: (draft: Draft, close: () => void) => Child, yes: string, start?: Values }} options */
export function openDraft(table, name, { draw, yes, start }) {
  const opened = formOf(table.now(), name);
  if (!opened) return;
  const touched = { ...start };
  openDialog({
    title: opened.title,
    stands: () => Boolean(formOf(table.now(), name)),
    draw: (close) => {
      const draft = new Draft(formOf(table.now(), name) ?? opened, touched);
      const onsubmit = sending(async () => (await table.submit(name, draft.values())) && close());
      return h(
        "form.stack",
        { onsubmit, ref: focusText },
        draft.form.help && h("p.soft", draft.form.help),
        draw(draft, close),
        h("div.row.end", h("button.button.primary", { type: "submit" }, yes)),
      );
    },
  });
}

/** @param {HTMLElement} form */
function focusText(form) {
  form.querySelector("[required]")?.setAttribute("data-focus", "next");
}
