/** Before a score: who goes, and with what load. */

import { h, moveButton } from "/static/kit.js";
import { drawPicking, drawReserve } from "../casting.js";
import { movesOf } from "../pieces.js";

/** @import { Blades } from "../types.js" */

/** @param {Blades} table */
export function drawLoads(table) {
  const loads = movesOf(table, "load").filter(({ text }) => table.offer(text));
  /** @param {{ text: string, label: string }} move */
  const drawOne = ({ text, label }) => {
    const [title, looks] = label.split(": ");
    const primary = text === table.view.suggested;
    const props = {
      class: { primary },
      "data-focus": primary ? "next" : null,
      onclick: () => table.play(text),
    };
    return h(
      "li",
      { key: text },
      h("button.card", props, h("strong.card-name", title), h("small", `You are ${looks}.`)),
    );
  };
  /** @param {number} number */
  const resuming = (number) =>
    table.offer(`resume ${number}`) && (() => table.play(`resume ${number}`));
  if (loads.length)
    return [
      h("ul.cards.loads", loads.map(drawOne)),
      !table.view.gm &&
        h(
          "p.soft",
          "If everyone travels light, the engagement roll has a die more. Any heavy load takes one away.",
        ),
      movesOf(table, "resume").length > 0 && drawReserve(table, resuming),
    ];
  return drawPicking(table) ?? drawProgress(table);
}

/** @param {Blades} table */
function drawProgress(table) {
  const { crew, waiting } = table.view;
  const going = crew.filter(({ seat, sheet }) => sheet.load || waiting.includes(seat));
  return [
    h(
      "ul.roll-call",
      going.map(({ seat, sheet }) =>
        h(
          "li",
          h("strong", sheet.name),
          waiting.includes(seat) ? "Choosing" : `A ${sheet.load} load`,
        ),
      ),
    ),
    h("div.row", moveButton(table, "go-on", { classes: ".quiet" })),
  ];
}
