/** With a GM: a player states a goal, and touches an action. */

import { h, moveButton, redraw } from "/static/kit.js";
import { Draft } from "./draft.js";
import { dots, formOf, movesOf, scoundrelAt } from "./pieces.js";
import { byAttribute } from "./sheet.js";

/** @import { Values } from "/static/types.js" */
/** @import { Blades, Rating } from "./types.js" */

/** What each seat has typed, which outlasts other players' turns. @type {Map<unknown, Values>} */
const drafts = new Map();

/** @param {Blades} table */
export function drawDeclaration(table) {
  const form = formOf(table, "declare");
  const sheet = scoundrelAt(table, table.seat)?.sheet;
  if (!form || !sheet) return null;
  for (const { text } of movesOf(table, "act", "gather", "setup")) table.offer(text);
  const draft = new Draft(form, drafts.get(table.seat) ?? {});
  drafts.set(table.seat, draft.touched);

  /** @param {Rating} action */
  const drawAction = ({ key, name, text }) => {
    const onclick = async () => {
      if (!(await table.submit("declare", { ...draft.values(), action: key }))) return;
      drafts.delete(table.seat);
      redraw();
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
    h("div.declare", draft.draw("goal", "purpose")),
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
