/** What is being asked and what is happening. On a phone it is docked at the foot of the screen. */

import { coach, h, questionState, signed } from "/static/kit.js";
import { drawAgendasButton } from "./agendas.js";
import {
  drawAskMe,
  drawDeclining,
  drawEffect,
  drawMainCard,
  drawPassingAhead,
  drawSlips,
  drawTargets,
  whatToTouch,
} from "./answers.js";
import { readableSlip } from "./cards.js";
import { drawChoice } from "./choosing.js";
import { drawDigest } from "./digest.js";
import { drawPlayable } from "./hand.js";
import { lessons } from "./lessons.js";
import { drop, held } from "./picking.js";
import { drawUpcoming } from "./piles.js";
import { drawCause, drawLastDeed } from "./recent-events.js";
import { drawAttempt } from "./tally.js";
import { characterOf } from "./words.js";

/** @import { Child } from "/static/types.js" */
/** @import { Shuffle } from "./types.js" */

const PASSING = "The table passes for you on this one.";

/** @type {Record<string, string>} */
const CUES = {
  offer_effect: "Do you take this card’s offer?",
  claim_secret: "Do you reveal it? Nobody can tell whether you could.",
  settle_by_hand: "Do what this card says by hand, then say that it is settled.",
};

/** A new question, or picking something up, unfolds the desk. */
const dock = questionState({ folded: false }, { also: () => held.thing });

/** @param {Shuffle} table */
export function drawDock(table) {
  const { folded } = dock;
  const docked = table.seat !== null && !table.past && !table.result;
  const fold = h(
    "button.badge.fold",
    { "aria-expanded": !folded, onclick: () => dock.set({ folded: !folded }) },
    folded ? "Show" : "Hide",
  );
  return h(
    "div.dock",
    { class: { docked, folded } },
    !table.result && drawCue(table, docked && [drawAgendasButton(table), fold]),
    drawDesk(table),
  );
}

/** @param {Shuffle} table @param {Child} tools */
function drawCue(table, tools) {
  const { view } = table;
  const asked = table.question !== null;
  const own = view.active === table.seat;
  // The card is shown beneath, so its words are not repeated.
  const cue = asked && view.source && CUES[view.step] ? CUES[view.step] : view.prompt;
  const turn = own ? "Your" : `${characterOf(table, view.active)}’s`;
  return h(
    "div.cue",
    { class: { asked } },
    h("p.eyebrow", h("span", `${turn} turn`), asked && !own && h("span.call", "Your move"), tools),
    h("h2", { tabindex: -1, "data-focus": "rest" }, table.info.declining ? PASSING : cue),
  );
}

/** @param {Shuffle} table */
function drawDesk(table) {
  const { view } = table;
  const asked = table.question !== null;
  const { thing } = held;
  const declining = drawDeclining(table);
  const open = [drawSlips(table), drawTargets(table), drawEffect(table)];
  const lesson = !thing && coach(table, lessons(table));
  const advice = asked && !lesson && whatToTouch(table);
  const news = [
    view.attempt && [drawAttempt(table, view.attempt), !thing && drawCause(table)],
    view.reacting?.card && readableSlip(table, view.reacting.card.key),
    drawUpcoming(table),
    view.edge.map(([source, points]) =>
      h("p.odds", `${source}: ${signed(points)} on the next attempt.`),
    ),
  ];
  const answers = thing
    ? [
        drawChoice(table, thing),
        h("button.button.last", { key: "drop", onclick: drop }, "Put it back"),
      ]
    : [
        lesson,
        open,
        advice && h("p.advice", advice),
        drawPlayable(table),
        drawPassingAhead(table),
        drawAskMe(table),
        drawMainCard(table),
        declining,
      ];
  const lull = !thing && !view.attempt && !view.reacting;
  return h(
    "section.desk",
    { "aria-label": "What is happening", class: { asked } },
    !thing && drawDigest(table),
    h("div.news", news),
    h("div.answers", answers),
    lull && drawLastDeed(table),
  );
}
