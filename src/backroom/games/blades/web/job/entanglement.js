/** An entanglement: its roll, the choice of which and whom, and its ways out. */

import { capital, h, moveButton, percent } from "/static/kit.js";
import { answerButton, movesOf } from "../pieces.js";
import { formButton } from "./controls.js";
import { drawTray } from "./odds.js";

/** @import { Blades, JobWay } from "../types.js" */

/** @param {Blades} table */
export function drawEntangle(table) {
  const roll = table.view.job?.roll;
  return [
    roll && drawTray("Entanglement", roll, answerButton(table, "entangle", ".big.roll-it")),
    drawOverrulings(table),
  ];
}

/** @param {Blades} table */
export function drawPick(table) {
  const moves = movesOf(table, "bring", "about");
  return [
    h(
      "div.choices",
      { class: { wordy: table.view.stage === "entanglement_pick" } },
      moves.map(({ text }) => answerButton(table, text, ".choice")),
    ),
    drawOverrulings(table),
  ];
}

/** @param {Blades} table */
export function drawWays(table) {
  const { job, waiting } = table.view;
  if (!job?.trouble) return null;
  const { text, ways } = job.trouble;
  const own = ways[table.seat ?? ""];
  const forTheCrew = table.seat === "gm" && waiting.length > 1;
  const shown = own ?? Object.values(ways)[0] ?? [];
  return [
    h("p.prose", text),
    forTheCrew && h("p.soft", "You can enter their choice. Some ways are on their screens alone."),
    h(
      "ul.cards.job-ways",
      shown.map((way) => h("li", { key: way.move }, drawWay(table, way, Boolean(own)))),
    ),
    drawOverrulings(table),
  ];
}

/** @param {Blades} table @param {JobWay} way @param {boolean} asked */
function drawWay(table, { move, name, price, odds }, asked) {
  const open = table.offer(move);
  const next = !table.view.gm && move === table.view.suggested; // with a GM, the story decides
  const body = [
    h("strong.card-name", name),
    price && h("span.peril", capital(price)),
    odds.map(({ label, chance, exact, text }) =>
      h("small.job-chance", { key: label, title: exact }, h("b", percent(chance)), capital(text)),
    ),
    asked && !open && h("small", "You cannot pay this."),
  ];
  if (!open) return h(asked ? "div.lost-way" : "div.card", body);
  const props = { class: { primary: next }, "data-focus": next ? "next" : null };
  return h("button.card", { ...props, onclick: () => table.play(move) }, body);
}

/** @param {Blades} table */
function drawOverrulings(table) {
  return h(
    "div.row",
    formButton(table, "nerve", "Set it", ".small"),
    ["later", "reroll"].map((text) => moveButton(table, text, { classes: ".quiet.small" })),
    formButton(table, "entanglement", "Bring it in"),
    moveButton(table, "skip", { classes: ".quiet.small" }),
  );
}
