/** With a GM: a player states a goal, and touches an action. */

import { draftOf, h, moveButton } from "/static/kit.js";
import { Draft } from "./chip-form.js";
import { dots, formOf, movesOf, scoundrelAt } from "./pieces.js";
import { byAttribute } from "./ratings.js";

/** @import { Blades, Rating } from "./types.js" */

/** @param {Blades} table */
export function drawDeclaration(table) {
  const form = formOf(table, "declare");
  if (!form) return null;
  for (const { text } of movesOf(table, "act", "gather", "setup")) table.offer(text);
  const stored = draftOf(table, "declare");
  const draft = new Draft(form, stored);

  /** @param {string} action */
  const choose = (action) => {
    const submit = () => table.submit("declare", { ...draft.values(), action });
    const goal = /** @type {HTMLInputElement} */ (document.querySelector(".declare [name=goal]"));
    if (goal.reportValidity()) stored.send(table, submit);
  };
  return [
    h("div.declare", { key: table.seat }, draft.draw("goal", "purpose")),
    h("p.soft", "The goal is optional. Touch the action that you use."),
    drawActions(table, choose),
    h("div.row", moveButton(table, "pass"), moveButton(table, "hire", { classes: ".quiet.small" })),
  ];
}

/** The seat's actions, with their dots. @param {Blades} table @param {(key: string) => unknown} choose */
export function drawActions(table, choose) {
  const ratings = scoundrelAt(table, table.seat)?.sheet.actions ?? {};
  /** @param {Rating} action */
  const drawAction = ({ key, name, text }) => {
    const rating = ratings[key] ?? 0;
    return h(
      "button.action",
      { onclick: () => choose(key), class: { rated: rating > 0 } },
      h("strong", name),
      dots(rating),
      h("small", text),
    );
  };
  return h(
    "div.actions",
    byAttribute(table).map(([attribute, actions]) =>
      h(
        "div",
        { role: "group", "aria-label": attribute },
        h("h3.eyebrow", attribute),
        actions.map(drawAction),
      ),
    ),
  );
}
