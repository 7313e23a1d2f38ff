/** A form that is filled in by touch: chips for its choices, and toggles for its flags. */

import { draftOf, drawRestored, h, openDialog, redraw, textBox } from "/static/kit.js";
import { formOf } from "./pieces.js";

/** @import { Child, Field, Form, Values } from "/static/types.js" */
/** @import { Blades } from "./types.js" */
/** @typedef {ReturnType<typeof draftOf>} Stored */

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
  /** @param {Form} form @param {Stored} stored what has been changed
   * @param {Values} [start] in place of the form's defaults */
  constructor(form, stored, start = {}) {
    this.form = form;
    this.stored = stored;
    this.start = start;
  }

  get touched() {
    return { ...this.start, ...this.stored.values };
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
    this.stored.set({ [name]: value });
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

  /** A text whose limit is not that of its kind. @param {string} name @param {number} limit */
  limited(name, limit) {
    const field = this.field(name);
    return field && this.#text(field, limit);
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
   * @param {Field} field @param {number} [limit] */
  #text(field, limit) {
    const { name, kind } = field;
    const label = h("span.eyebrow", field.label);
    const required = !field.optional && field.default === null;
    return h(
      "div.field",
      { key: name },
      kind === "name" || kind === "note"
        ? textBox(
            this.stored,
            { field: name, kind, limit, label, start: String(this.start[name] ?? "") },
            { required, placeholder: field.default, rows: kind === "note" ? 2 : null },
          )
        : h("label", label, this.#number(field, required)),
      field.help && h("small", field.help),
    );
  }

  /** @param {Field} field @param {boolean} required */
  #number({ name, low, high }, required) {
    const oninput = (/** @type {Event} */ event) => this.set(name, inputOf(event).value);
    const value = this.value(name);
    return h("input", { type: "number", min: low, max: high, value, required, oninput });
  }
}

/** For a dialog: takes up any earlier typing, and gives a drawing of the notice that says so.
 * @param {Stored} stored @param {Form} form */
export function resume(stored, form) {
  let restored = stored.resume(form.fields);
  const discard = () => {
    restored = false;
    stored.clear();
  };
  return () => restored && drawRestored(discard);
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
 * @param {object} options
 * @param {(draft: Draft, close: () => void) => Child} options.draw
 * @param {string} options.yes
 * @param {Values} [options.start]
 * @param {string} [options.about] which thing it changes, so that each has its own draft */
export function openDraft(table, name, { draw, yes, start, about = "" }) {
  const opened = formOf(table.now(), name);
  if (!opened) return;
  const stored = draftOf(table, `dialog ${name} ${about}`);
  const drawResumed = resume(stored, opened);
  openDialog({
    title: opened.title,
    stands: () => Boolean(formOf(table.now(), name)),
    draw: (close) => {
      const draft = new Draft(formOf(table.now(), name) ?? opened, stored, start);
      const submit = () => table.submit(name, draft.values());
      const onsubmit = sending(async () => (await stored.send(table, submit)) && close());
      return h(
        "form.stack",
        { onsubmit, ref: focusText },
        draft.form.help && h("p.soft", draft.form.help),
        drawResumed(),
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
