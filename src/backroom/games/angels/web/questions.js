/** The questions that effects ask: an offer, a choice, or a card that is settled by hand. */

import { byHand, h, moveButton } from "/static/kit.js";
import { showSoon } from "./focus.js";
import { gloss, heading, mainIf } from "./widgets.js";

/** @import { Game } from "./types.js" */

export const QUESTIONS = ["offer_effect", "choose_option", "claim_secret", "settle_by_hand"];

/** Nothing, if the step is none of them. @param {Game} table */
export function drawQuestion(table) {
  const { guide, view } = table;
  if (!QUESTIONS.includes(view.step)) return null;
  const { leads, button, applied } = byHand(table);
  return h(
    "div.stack.question",
    { key: view.step, ref: table.question !== null && showSoon },
    heading(gloss(guide, view.prompt)),
    applied,
    h(
      "div.row",
      button,
      table.moves.map(({ text }) => moveButton(table, text, leads ? {} : mainIf(table, text))),
    ),
  );
}
