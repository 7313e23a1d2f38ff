/** The questions that a pack's own effects ask, and the Crew's choice of way. */

import { byHand, dice, h, listOf, moveButton, plural } from "/static/kit.js";
import { drawChoice, take } from "./choices.js";
import { drawMain, isMain, others } from "./main-button.js";
import { drawDoings, drawReport } from "./report.js";
import { drawRules } from "./scene.js";

/** @import { Heist } from "./types.js" */

/** @param {Heist} table */
export function drawEffect(table) {
  const { leads, button, applied } = byHand(table);
  if (leads) return { controls: [button, moveButton(table, "settled")] };
  const rest = others(table, "accept", "option", "decline", "settled");
  return {
    tray: button ? applied : table.view.hand ? drawDoings(table) : drawReport(table),
    controls: [button, drawMain(table), rest.map((choice) => drawChoice(table, choice))],
  };
}

/** A card for each way that is open, with what it would ask of the Crew. @param {Heist} table */
export function drawRoutes(table) {
  const choices = take(table, "route");
  const cards = table.view.routes.map(({ move, phase, text, actions, objectives }) => {
    const { name, rules } = table.guide.phases[phase];
    const choice = choices.find((each) => each.move === move);
    const goals = objectives.map(({ name, need, pips, widest, distinct, optional }) =>
      h(
        "li",
        h("strong", name),
        `: ${need} ${distinct ? "faces" : "dice"} `,
        pips.length < 6 && dice(pips, `of ${listOf(pips, "or")}`),
        widest && " in one Crime",
        optional && h("small", " optional"),
      ),
    );
    const main = isMain(table, move);
    const props = {
      class: { primary: main },
      "data-focus": main ? "next" : null,
      "data-moves": move,
    };
    const onclick = () => table.play(move);
    return h(
      "li.route",
      { key: move },
      h("h3", name),
      text && h("p.prose", text),
      h("p.eyebrow", plural(actions, "Action")),
      h("ul", goals),
      drawRules(rules),
      choice && h("button.button", { ...props, onclick }, `Go to ${name}`),
    );
  });
  return { tray: h("ul.routes", cards) };
}
