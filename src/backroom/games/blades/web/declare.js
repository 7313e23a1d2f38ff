/** With a GM: a player states a goal, and touches an action. */

import { draftOf, h, moveButton } from "/static/kit.js";
import { Draft } from "./chip-form.js";
import { dots, formOf, movesOf, scoundrelAt } from "./pieces.js";
import { byAttribute } from "./ratings.js";

/** @import { Blades, Rating } from "./types.js" */

/** @param {Blades} table */
export function drawDeclaration(table) {
  const form = formOf(table, "declare");
  const sheet = scoundrelAt(table, table.seat)?.sheet;
  if (!form || !sheet) return null;
  for (const { text } of movesOf(table, "act", "gather", "setup")) table.offer(text);
  const stored = draftOf(table, "declare");
  const draft = new Draft(form, stored);

  /** @param {Rating} action */
  const drawAction = ({ key, name, text }) => {
    const submit = () => table.submit("declare", { ...draft.values(), action: key });
    const onclick = () => {
      const goal = /** @type {HTMLInputElement} */ (document.querySelector(".declare [name=goal]"));
      if (goal.reportValidity()) stored.send(table, submit);
    };
    const rating = sheet.actions[key] ?? 0;
    return h(
      "button.action",
      { onclick, class: { rated: rating > 0 } },
      h("strong", name),
      dots(rating),
      h("small", text),
    );
  };
  return [
    h("div.declare", { key: table.seat }, draft.draw("goal", "purpose")),
    h("p.soft", "The goal is optional. Touch the action that you use."),
    h(
      "div.actions",
      byAttribute(table).map(([attribute, actions]) =>
        h(
          "div",
          { role: "group", "aria-label": attribute },
          h("h3.eyebrow", attribute),
          actions.map(drawAction),
        ),
      ),
    ),
    h("div.row", moveButton(table, "pass"), moveButton(table, "hire", { classes: ".quiet.small" })),
  ];
}
