/** Any form of any game, in a dialog. */

import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { draftOf } from "./drafts.js";
import { drawField, startingValues } from "./fields.js";
import { redraw } from "./render.js";
import { drawRestored } from "./text-box.js";
import { reason } from "./words.js";

/** @import { Form, Table, Values } from "../types.js" */

/**
 * @param {Form} form
 * @param {object} options
 * @param {Table} options.table
 * @param {(values: Values) => Promise<unknown>} options.send rejects with the reason for a refusal
 * @param {() => boolean} [options.stands]
 * @param {() => string} [options.trouble] why what was sent is not getting through
 * @param {Values} [options.start]
 * @param {Record<string, string>} [options.helps] by the value of a choice
 * @param {string} [options.about] what it is opened for, since the dialog may cover that
 * @param {Record<string, string[]>} [options.suggest] names to offer, by the name of a text field
 * @param {import("../types.js").Child} [options.instead] another way to answer
 */
export function openForm(
  form,
  { table, send, stands, trouble, start, helps, about, suggest, instead },
) {
  const initial = { ...startingValues(form.fields), ...start };
  // One form can be opened for different things, and typed dice belong to one roll.
  const subject = form.name === "dice" ? [table.info.epoch, table.question] : (start ?? {});
  const draft = draftOf(table, `form ${form.name} ${JSON.stringify(subject)}`);
  let restored = draft.resume(form.fields);
  const discard = () => {
    restored = false;
    draft.clear();
  };
  const shown = form.fields.map((field) => ({
    ...field,
    choices: field.choices.map((each) => ({ ...each, help: helps?.[each.value] ?? each.help })),
  }));
  let problem = "";
  let sending = false;

  /** @param {Event} event @param {() => void} close */
  const submit = async (event, close) => {
    event.preventDefault();
    if (sending) return;
    sending = true;
    try {
      await draft.send(table, () => send({ ...initial, ...draft.values }).then(() => true));
      close();
    } catch (error) {
      problem = withLabels(reason(error), form);
    }
    sending = false;
    redraw();
  };

  openDialog({
    title: form.title,
    stands,
    draw: (close) =>
      h(
        "form.stack",
        { onsubmit: (/** @type {Event} */ event) => submit(event, close) },
        about && h("p.hint", about),
        form.help && h("p.soft", form.help),
        restored && drawRestored(discard),
        shown.map((field, at) =>
          drawField(field, draft, initial, { first: at === 0, names: suggest?.[field.name] }),
        ),
        form.overrules &&
          h("p.soft", "Everyone at the table must agree to this, and the story will say so."),
        form.needs_agreement && h("p.soft", "Everyone at the table must agree to this."),
        h("p.problem", { role: "alert" }, (sending && trouble?.()) || problem),
        h("div.row.end", instead, h("button.button.primary", { type: "submit" }, "Done")),
      ),
  });
}

/** A refusal may name a field or a choice by its key, in backticks, as it would in a pack.
 * @param {string} text @param {Form} form */
function withLabels(text, { fields }) {
  const choices = fields.flatMap((field) => field.choices);
  return text.replace(/`(\w+)`/g, (quoted, key) => {
    const named = fields.find(({ name }) => name === key) ?? choices.find((x) => x.value === key);
    return named ? `“${named.label}”` : quoted;
  });
}
