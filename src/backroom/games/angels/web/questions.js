/** The questions that effects ask: an offer, a choice, or a card that is settled by hand. */

import { h, moveButton } from "/static/kit.js";
import { showSoon } from "./focus.js";
import { gloss, heading, mainIf } from "./widgets.js";

/** @import { Game } from "./types.js" */

export const QUESTIONS = ["offer_effect", "choose_option", "claim_secret", "settle_by_hand"];

/** Nothing, if the step is none of them. @param {Game} table */
export function drawQuestion(table) {
  const { guide, view, events, forms } = table;
  if (!QUESTIONS.includes(view.step)) return null;
  const form = forms.find(({ name }) => name === "apply_by_hand");
  const opened = events.findLastIndex(
    ({ kind, text }) => kind === "rule" && text.includes("ettle this by hand"),
  );
  const applied = view.step === "settle_by_hand" ? events.slice(opened + 1).slice(-4) : [];
  const untouched = Boolean(form) && applied.length === 0;
  const apply = { class: { primary: untouched }, "data-focus": untouched ? "next" : null };
  return h(
    "div.stack.question",
    { key: view.step, ref: table.question !== null && showSoon },
    heading(gloss(guide, view.prompt)),
    applied.map(({ n, text }) => h("p.why", { key: n }, text)),
    h(
      "div.row",
      form &&
        h(
          "button.button",
          { ...apply, onclick: () => table.openForm(form.name) },
          "Apply an effect",
        ),
      table.moves.map(({ text }) => moveButton(table, text, untouched ? {} : mainIf(table, text))),
    ),
  );
}
