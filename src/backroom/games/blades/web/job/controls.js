/** Controls that send each change at once, so that the sum beside them is the server's own. */

import { h } from "/static/kit.js";
import { chips, inputOf, openDraft } from "../chip-form.js";
import { button, formOf } from "../pieces.js";

/** @import { Child, Form } from "/static/types.js" */
/** @import { Blades } from "../types.js" */

/** A form whose defaults are the terms as they stand. */
export class Terms {
  /** @param {Blades} table @param {Form} form */
  constructor(table, form) {
    this.table = table;
    this.form = form;
  }

  /** @param {Blades} table @param {string} name */
  static of(table, name) {
    const form = formOf(table, name);
    return form && new Terms(table, form);
  }

  /** @param {string} name */
  field(name) {
    return this.form.fields.find((field) => field.name === name);
  }

  /** @param {string} name */
  value(name) {
    return this.field(name)?.default;
  }

  /** @param {string} start */
  named(start) {
    return this.form.fields.map(({ name }) => name).filter((name) => name.startsWith(start));
  }

  /** @param {string} name @param {unknown} value */
  send(name, value) {
    return this.table.submit(this.form.name, { [name]: value });
  }

  /** @param {Child} legend @param {string[]} names */
  toggles(legend, names) {
    const drawn = names.map((name) => {
      const field = this.field(name);
      const onchange = (/** @type {Event} */ event) => this.send(name, inputOf(event).checked);
      const props = { type: "checkbox", checked: Boolean(field?.default), onchange };
      return field && h("label.chip.toggle", { key: name }, h("input", props), field.label);
    });
    return h("fieldset.chips", h("legend.eyebrow", legend), h("div.row", drawn));
  }

  /** @param {string} name @param {{ value: string, label: Child }[]} [choices] for a number */
  chips(name, choices) {
    const field = this.field(name);
    if (!field) return null;
    const send = (/** @type {string} */ value) => this.send(name, value);
    return chips(name, field.label, choices ?? field.choices, String(field.default), send);
  }

  /** @param {string} name */
  select(name) {
    const field = this.field(name);
    if (!field || field.choices.length < 2) return null;
    return select(field, field.default, (value) => this.send(name, value));
  }

  /** @param {string} name @param {string} [label] */
  stepper(name, label) {
    const field = this.field(name);
    if (!field) return null;
    const [now, title] = [Number(field.default), label ?? field.label];
    /** @param {number} by @param {boolean} disabled */
    const step = (by, disabled) =>
      h(
        "button.button.small",
        {
          type: "button",
          "aria-label": `${title}: one ${by > 0 ? "more" : "less"}`,
          "data-repeat": true,
          disabled,
          onclick: () => this.send(name, now + by),
        },
        by > 0 ? "+" : "−",
      );
    return h(
      "div.job-stepper",
      { key: name, role: "group", "aria-label": title },
      h("span.eyebrow", title),
      h("span", step(-1, now <= field.low), h("output", now), step(1, now >= field.high)),
    );
  }
}

/** A drop-down, for a choice among too many for chips.
 * @param {Form["fields"][number]} field @param {unknown} chosen
 * @param {(value: string) => unknown} choose */
export function select({ name, label, choices }, chosen, choose) {
  const onchange = (/** @type {Event} */ event) => choose(inputOf(event).value);
  return h(
    "div.field",
    { key: name },
    h(
      "label",
      h("span.eyebrow", label),
      h(
        "select",
        { onchange },
        choices.map(({ value, label }) =>
          h("option", { key: value, value, selected: value === chosen }, label),
        ),
      ),
    ),
  );
}

/** A button that opens a form with all of its fields, if the form is open.
 * @param {Blades} table @param {string} name @param {string} yes @param {string} [classes] */
export function formButton(table, name, yes, classes = ".quiet.small") {
  const form = formOf(table, name);
  if (!form) return null;
  const fields = form.fields.map((field) => field.name);
  const open = () => openDraft(table, name, { yes, draw: (draft) => draft.draw(...fields) });
  return button(form.title, open, classes);
}
