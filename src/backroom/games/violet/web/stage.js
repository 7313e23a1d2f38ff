/** The middle of the table: whose turn it is, the dice in play, and what to do next. */

import { h, listOf } from "/static/kit.js";
import { drawFreeWindow } from "./between.js";
import { can, choicesOf, drawChoice } from "./choices.js";
import { drawCoach } from "./coaching.js";
import { drawEpilogue } from "./ending.js";
import { drawFlash } from "./flash.js";
import { drawHand } from "./hand.js";
import { drawMain, others } from "./main-button.js";
import { drawAttack, drawBuyOff, drawPending, drawTurn } from "./opposition.js";
import { drawPickers } from "./pickers.js";
import { glossed, rogueOf, term, threatOf } from "./pieces.js";
import { drawEffect, drawRoutes } from "./questions.js";
import { drawDoings, drawReport } from "./report.js";

/** @import { Child } from "/static/types.js" */
/** @import { Heist } from "./types.js" */
/** @typedef {{ tray?: Child, tip?: Child, controls?: Child }} Parts */

/** @param {Heist} table */
export function drawStage(table) {
  const { view } = table;
  const asked = table.question !== null;
  const flash = drawFlash(table);
  const { tray, tip, controls } = partsOf(table);
  const lesson = drawCoach(table);
  // Between Actions a tip gives reasons. Elsewhere it says in short what a lesson says.
  const tipped = tip && (!lesson || view.moment === "free");
  const prompt = table.info.declining ? view.prompt.replace(/ Cut in\?$/, "") : view.prompt;
  return h(
    "section.stage",
    { "aria-label": "The dice table", class: { asked, opposed: view.turn && !view.hand } },
    h(
      "header",
      h("p.whose", whoseTurn(table)),
      h("div.row", flash),
      h("h2.prompt", { tabindex: -1, "data-focus": "rest" }, glossed(table, prompt)),
    ),
    h("div.felt", view.hand && drawPending(table), tray, tipped && h("p.tip", tip)),
    h("div.row.controls", controls, drawPickers(table), table.otherMoves()),
    lesson,
  );
}

/** @param {Heist} table */
function whoseTurn(table) {
  const { hand, turn, waiting, moment, rogues } = table.view;
  const rolling = rogueOf(table, hand?.rogue);
  const trait = hand?.trait && [" · ", term(table, hand.trait)];
  const doing = rolling && [`${rolling.name}’s ${hand?.flash ? "Flash" : "Action"}`, trait];
  const opposed = turn && `${threatOf(table, turn.source)?.name ?? "The House"}’s turn`;
  if (table.question !== null) {
    const call = ["window", "buy_off", "rule", "route"].includes(moment)
      ? "Your call"
      : "Your turn";
    const context = doing ?? (table.seat !== "house" && opposed);
    return [h("span.badge.lit", call), context && h("span", context)];
  }
  // The game also waits on a seat whose window the table is about to decline for it.
  const idle = table.held.filter((each) => each.question === null).map((each) => each.seat);
  const seats = waiting.filter((seat) => !idle.includes(seat));
  const names = rogues.filter((each) => each.alive && seats.includes(each.seat));
  const awaited = listOf(names.map((each) => each.name)) || "the House";
  return h("span", doing ?? opposed ?? (seats.length ? `Waiting for ${awaited}` : "Play goes on"));
}

/** @param {Heist} table @returns {Parts} */
function partsOf(table) {
  const { moment, hand, turn, attack } = table.view;
  if (moment === "epilogue") return drawEpilogue(table);
  if (moment === "free") return drawFreeWindow(table);
  if (moment === "rule") return drawEffect(table);
  if (moment === "route") return drawRoutes(table);
  if (hand && table.question === null && rogueOf(table, hand.rogue)?.seat !== table.seat) {
    return { tray: [drawHand(table, hand).tray, drawDoings(table)] };
  }
  if (hand && (moment === "rolling" || moment === "spending")) return drawHand(table, hand);
  if (attack && moment === "buy_off") {
    return { tray: drawAttack(table, attack), controls: drawBuyOff(table) };
  }
  const plain = others(table, "finish", "pass", "done", "roll", "keep");
  const controls = [drawMain(table), plain.map((choice) => drawChoice(table, choice))];
  if (hand) return { tray: drawHand(table, hand).tray, controls };
  const dice = attack ? drawAttack(table, attack) : turn && drawTurn(table, turn);
  return { tray: [dice, drawReport(table)], tip: oppositionTip(table), controls };
}

/** @param {Heist} table */
function oppositionTip(table) {
  if (can(table, "flash") && !can(table, "finish")) {
    return glossed(
      table,
      "To cut in, Flash: it costs a die for good. The Menu sets when you are asked.",
    );
  }
  return hasSetsToUse(table) && "Each set does one thing. Use it here, or touch a marked card.";
}

/** @param {Heist} table */
function hasSetsToUse(table) {
  return table.seat === "house" && choicesOf(table, (choice) => choice.set).length > 0;
}
