/** The buttons and dialogs of the crew's forms. */

import { confirm, h, redraw } from "/static/kit.js";
import { inputOf, openDraft } from "../chip-form.js";
import { button, formOf } from "../pieces.js";
import { showPlay } from "../tabs.js";

/** @import { Values } from "/static/types.js" */
/** @import { Draft } from "../chip-form.js" */
/** @import { Blades } from "../types.js" */

/** These lead to a question, which a panel may be hiding. */
const ASKING = ["cohort-send", "crew-fall", "crew-advance", "crew-develop"];

/** A button for a form, if it is open.
 * @param {Blades} table @param {string} name
 * @param {{ label?: string, yes?: string, start?: Values, about?: string, classes?: string }} [options] */
export function formButton(table, name, options = {}) {
  const form = formOf(table, name);
  if (!form) return null;
  const { label = form.title, yes = "Done", start, about, classes = ".small" } = options;
  const shown = ASKING.includes(name) ? thenShowingPlay(table) : table;
  const open = async () => {
    if (form.fields.length) {
      const draw = (/** @type {Draft} */ draft) => drawFields(table, draft);
      return openDraft(shown, name, { yes, start, about, draw });
    }
    const ask = { title: `${form.title}?`, body: h("p", form.help), yes: form.title };
    if (!form.help || (await confirm(ask))) shown.submit(name, {});
  };
  return button(label, open, classes);
}

/** @param {Blades} table @returns {Blades} */
function thenShowingPlay(table) {
  /** @type {Blades["submit"]} */
  const submit = async (name, values) => {
    const accepted = await table.submit(name, values);
    if (accepted) showPlay(table);
    return accepted;
  };
  return { ...table, submit };
}

/** Numbers that follow one another share a row. @param {Blades} table @param {Draft} draft */
function drawFields(table, draft) {
  const shown = draft.form.fields.filter(({ name }) => applies(table, draft, name));
  return shown.map(({ name, kind }, at) => {
    if (kind !== "number") return drawField(table, draft, name);
    if (shown[at - 1]?.kind === "number") return null;
    const end = shown.findIndex((field, place) => place > at && field.kind !== "number");
    const row = shown.slice(at, end < 0 ? undefined : end).map((field) => field.name);
    return h("div.crew-numbers", { key: name }, draft.draw(...row));
  });
}

/** The pack's names for what is being added. @param {Blades} table @param {Draft} draft */
function catalogOf({ guide }, draft) {
  return guide.crew_sheet?.catalog[String(draft.value("what")).replace("added_", "")] ?? [];
}

/** Whether a field bears on what has been chosen so far. One that holds something always shows.
 * @param {Blades} table @param {Draft} draft @param {string} name */
function applies(table, draft, name) {
  const [value, form] = [draft.value(name), draft.form.name];
  const fromThePack = catalogOf(table, draft).includes(String(draft.value("name")));
  if (fromThePack && ["text", "gives"].includes(name)) return Boolean(value && value !== "none");
  if (name === "action" || name === "when")
    return draft.value("gives") !== "none" || Boolean(value && value !== "none");
  if (name === "after")
    return /^(added_)?claims$/.test(String(draft.value("what"))) || Boolean(value);
  if (form === "crew-fall" && name === "name") return draft.value("who") === "none";
  return !(form === "crew-cohort" && name === "cohort");
}

/** @param {Blades} table @param {Draft} draft @param {string} name */
function drawField(table, draft, name) {
  const field = draft.field(name);
  if (field?.kind === "choice" && field.choices.length > 7) {
    const choices = field.choices.map(({ value, label }) => [value, label]);
    return drawList(field.label, choices, draft.value(name), (value) => draft.set(name, value));
  }
  const adding = draft.form.name === "crew-add" && name === "name";
  return [adding && drawCatalog(table, draft), draft.draw(name)];
}

/** The pack's own entries, of which one can be picked in place of typing its name.
 * @param {Blades} table @param {Draft} draft */
function drawCatalog(table, draft) {
  const names = catalogOf(table, draft);
  if (!names.length) return null;
  const picked = names.find((name) => name === draft.value("name")) ?? "";
  const choices = [["", "Something of your own"], ...names.map((name) => [name, name])];
  return [
    drawList("From the pack", choices, picked, (name) => draft.set("name", name)),
    picked && h("small", table.guide.crew_sheet?.texts[picked]),
  ];
}

/** @param {string} label @param {string[][]} choices values and their labels
 * @param {unknown} value @param {(value: string) => void} choose */
function drawList(label, choices, value, choose) {
  const onchange = (/** @type {Event} */ event) => {
    choose(inputOf(event).value);
    redraw();
  };
  const options = choices.map(([each, text]) => h("option", { value: each }, text));
  return h(
    "div.field",
    { key: label },
    h("label", h("span.eyebrow", label), h("select", { value, onchange }, options)),
  );
}
