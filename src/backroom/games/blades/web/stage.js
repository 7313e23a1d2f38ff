/** The middle of the table: what has just happened, what is asked, and the ways to answer. */

import { h } from "/static/kit.js";
import { drawApproaches, drawFork } from "./approaches.js";
import { drawCall } from "./call.js";
import { drawDeclaration } from "./declare.js";
import { drawGmMoves } from "./gm.js";
import {
  button,
  formOf,
  moveButton,
  movesOf,
  nameAt,
  scoundrelAt,
  stressTrack,
  term,
} from "./pieces.js";
import { drawBlow, drawResistance, drawRoll } from "./roll.js";
import { drawOffers } from "./teamwork.js";
import { drawThrown } from "./thrown.js";

/** @import { Child } from "/static/types.js" */
/** @import { Blades } from "./types.js" */

const COSTLY = ["prepare", "favour", "rally", "price", "face", "shield", "respite"];

/** @type {Record<string, (table: Blades) => Child>} */
const STAGES = {
  turn: drawApproaches,
  fork: drawFork,
  floor: (table) => [drawDeclaration(table), drawGmMoves(table)],
  respite: (table) => [drawRemedies(table), drawGmMoves(table)],
  judge: drawCall,
};

/** @param {Blades} table */
export function drawStage(table) {
  const { view, question } = table;
  const asked = question !== null;
  return h(
    "section.stage",
    { "aria-label": "Play", "data-stage": view.stage, class: { asked } },
    asked && h("span.anchor", { key: `${table.seat} ${question}`, ref: bringIntoView }),
    drawThrown(table),
    h(
      "header.asking",
      h("div", drawAttempt(table), h("h2", { tabindex: -1, "data-focus": "rest" }, view.prompt)),
      drawOwnStress(table),
    ),
    (STAGES[view.stage] ?? drawQuestion)(table),
    drawOffers(table),
    view.stage !== "turn" && drawGo(table),
  );
}

/** On a phone, the answer to a long question leaves the next one above the screen.
 * @param {HTMLElement} anchor */
function bringIntoView(anchor) {
  queueMicrotask(() => {
    const typing = document.activeElement?.matches("input, textarea");
    if (!typing && anchor.getBoundingClientRect().top < 0) anchor.scrollIntoView();
  });
}

/** @param {Blades} table */
function drawAttempt(table) {
  const { attempt, prompt } = table.view;
  if (!attempt) return null;
  const how = { act: "", gather: "Gather information", setup: "Set up" }[attempt.purpose];
  return h(
    "p.attempt",
    h("strong", nameAt(table, attempt.seat)),
    h("span", term(table, attempt.action)),
    how && h("span", term(table, how)),
    attempt.retry && h("span", "A bigger risk"),
    !prompt.includes(attempt.goal) && h("q", attempt.goal),
  );
}

/** Beside a question that may cost stress, since the sheet may be off the screen.
 * @param {Blades} table */
function drawOwnStress(table) {
  const sheet = scoundrelAt(table, table.seat)?.sheet;
  if (!sheet || !COSTLY.includes(table.view.stage)) return null;
  return h(
    "p.own-stress",
    h("span.eyebrow", term(table, "Stress", "Your stress")),
    stressTrack(table, sheet.stress),
  );
}

/** A roll to prepare, a danger to face, or a plain choice. @param {Blades} table */
function drawQuestion(table) {
  const { roll, blow, stage } = table.view;
  if (stage === "prepare" && roll) return [drawBlow(table), drawRoll(table, roll)];
  const choices = h(
    "div.choices",
    table.moves.map(({ text }, at) =>
      moveButton(table, text, { classes: ".choice", next: at === 0 }),
    ),
  );
  if (blow?.resistance) return [drawBlow(table), drawResistance(table, blow.resistance, choices)];
  return [drawBlow(table), choices, roll && drawRoll(table, roll)];
}

/** @param {Blades} table */
function drawRemedies(table) {
  const remedies = movesOf(table, "clear-stress", "restore-armor", "recover", "heal");
  return [
    h(
      "div.choices",
      remedies.map(({ text }) => moveButton(table, text, { classes: ".choice" })),
    ),
    remedies.length > 0 && [
      h("p.soft", "Agree with the table how far your scoundrel recovers."),
      h("div.row", moveButton(table, "ready", { classes: ".primary", next: true })),
    ],
    !table.moves.length && formOf(table, "edit") && h("p.soft", "Your scoundrel is rested."),
  ];
}

/** @param {Blades} table */
function drawGo(table) {
  if (!table.info.bots_waiting || table.question === null || table.view.stage === "fork")
    return null;
  return h(
    "div.row",
    button("Let the bots go", () => table.act({ action: "go" })),
  );
}
