/** What anyone may put into another's roll: backup, protection or a bargain. */

import { h } from "/static/kit.js";
import { drawAdjust } from "./abilities.js";
import { openCallChange } from "./call.js";
import { openDraft } from "./chip-form.js";
import { drawCorrections } from "./gm.js";
import { button, formOf, movesOf, term } from "./pieces.js";

/** @import { Blades } from "./types.js" */

/** Stepping in unasked. @param {Blades} table @param {"backup" | "protect"} name */
export function drawStepIn(table, name) {
  const form = formOf(table, name);
  const spare = name === "protect" && formOf(table, "spare");
  return [form, spare].map(
    (each) => each && button(each.title, () => table.submit(each.name, {}), ".step-in"),
  );
}

/** @param {Blades} table */
export function drawOffers(table) {
  const { view } = table;
  const unlisted = view.gm && !movesOf(table, "bargain").length;
  const standing = unlisted ? view.bargains.filter(({ name }) => name !== view.roll?.bargain) : [];
  const revisable = view.stage !== "judge" && formOf(table, "call");
  return [
    standing.length > 0 &&
      h(
        "ul.lasting",
        standing.map(({ name, price }) =>
          h("li", term(table, "Devil’s Bargain"), ` on offer: ${name}`, price && ` (${price})`),
        ),
      ),
    h(
      "div.row.offers",
      formOf(table, "bargain") && button("Offer a Devil’s Bargain", () => openBargain(table)),
      drawAdjust(table),
      revisable && button("Change the call", () => openCallChange(table)),
      drawCorrections(table),
    ),
  ];
}

/** @param {Blades} table */
function openBargain(table) {
  openDraft(table, "bargain", {
    yes: "Offer it",
    draw: (draft) => [
      h("p.soft", table.guide.terms["Devil’s Bargain"]),
      draft.draw("price"),
      (draft.field("clock")?.choices.length ?? 0) > 1 && draft.draw("clock"),
      (draft.value("clock") ?? "none") !== "none" && draft.draw("ticks"),
    ],
  });
}
