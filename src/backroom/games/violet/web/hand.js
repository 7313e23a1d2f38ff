/** A Rogue's dice on the table, and keeping or spending the sets. */

import { dice, h } from "/static/kit.js";
import { choicesOf, drawChoice, openSheet, take } from "./choices.js";
import { drawMain, isMain, others, planBody } from "./main-button.js";
import {
  drawAside,
  drawRisk,
  drawSet,
  grouped,
  inWords,
  makes,
  sameSet,
  setOf,
  stakeOf,
  term,
} from "./pieces.js";
import { drawLoose, drawReroll, pickedFaces } from "./reroll.js";

/** @import { Choice, DiceSet, HandView, Heist, Plan } from "./types.js" */

/** What else a set can do: the button's word, and the moves behind it.
 * @type {[string, (choice: Choice, set: DiceSet, table: Heist) => unknown][]} */
const USES = [
  ["Fight a Threat", (choice, set, table) => fights(table, choice, set)],
  ["Destroy a Crime", (choice, set) => choice.verb === "burn" && set[1] === 6],
  ["Protect a Crime", (choice, set) => choice.verb === "protect" && set[1] === 1],
  [
    "Add to a Crime",
    (choice, set, table) => choice.verb === "extend" && spends(table, choice, set),
  ],
];

/** @param {Heist} table @param {HandView} hand */
export function drawHand(table, hand) {
  const rerolls = take(table, "reroll");
  const picked = pickedFaces();
  const picking = picked.length + hand.picked.length > 0;

  const sets = [
    hand.formed.map((set) => drawGroup(table, hand, set, drawSet(set), picking)),
    grouped(hand.dice).map((set) => {
      const canPick = rerolls.some((choice) => choice.number === set[1]);
      return drawGroup(table, hand, set, drawLoose(table, set, canPick), picking);
    }),
  ];
  const waiting = !hand.dice.length && !hand.formed.length && table.view.moment !== "spending";
  const finish = drawFinish(table, hand);
  const showsRisk = !table.view.bail && hand.sets.length > 0;
  return {
    tray: h(
      "ul.tray",
      { "aria-label": "Dice in hand" },
      sets,
      drawAside(hand.picked, "to be rerolled"),
      drawAside(table.view.set_aside, "the Action’s, set aside"),
      drawAside(hand.lent, "your partner’s"),
      waiting && !hand.picked.length && h("li", dice(Array(hand.count).fill(0), "not yet rolled")),
    ),
    tip: rerolls.length > 0 &&
      !picking && [
        "Touch dice to ",
        term(table, "Reroll", "reroll"),
        hand.flash ? ` them: ${hand.rerolls_left} more in this Flash.` : " them.",
        showsRisk && " Risk is the chance that the House can destroy a set.",
      ],
    controls: picking ? drawReroll(table, hand, picked) : finish,
  };
}

/** @param {Heist} table @param {Choice} choice @param {DiceSet} pile */
function spends(table, choice, pile) {
  return makes(pile, choice.set, table.view.hand?.dice ?? []);
}

/** @param {Heist} table @param {Choice} choice @param {DiceSet} set */
function fights(table, choice, set) {
  if (choice.verb === "strike") return spends(table, choice, set);
  const threat = table.view.threats.find((each) => each.id === choice.threat);
  return choice.verb === "chip" && threat?.set[1] === set[1];
}

/**
 * @param {Heist} table @param {HandView} hand @param {DiceSet} set
 * @param {import("/static/types.js").Child} drawn @param {boolean} picking
 */
function drawGroup(table, hand, set, drawn, picking) {
  const kept = setOf(set);
  const keep = choicesOf(table, (c) => c.verb === "crime" && !c.rogue && sameSet(c.set, kept))[0];
  const crime = hand.sets.find((each) => sameSet(each.set, kept));
  if (keep && crime) table.offer(keep.move);
  const wanted = crime && stakeOf(table, crime);
  const uses = USES.map(([word, fits]) => {
    /** @param {Choice} choice */
    const involves = (choice) => fits(choice, set, table);
    const onclick = () => openSheet(table, { title: `${word}: ${inWords(set)}`, involves });
    const props = { key: word, onclick, disabled: picking };
    return choicesOf(table, involves).length > 0 && h("button.button.small.use", props, word);
  });
  return h(
    "li.group",
    { key: set[1] },
    drawn,
    keep &&
      crime &&
      h(
        "button.keep",
        { disabled: picking, onclick: () => table.play(keep.move) },
        h("span.kind", "Keep", h("span.unseen", ` ${inWords(kept)} as`)),
        h("span.title", crime.name),
        !table.view.bail && drawRisk(crime.risk),
        wanted && h("span.note", h("span.unseen", "counts for"), wanted),
        table.view.bail && h("span.risk.high", "one more to get rid of"),
      ),
    uses,
  );
}

/** @param {Heist} table @param {HandView} hand */
function drawFinish(table, hand) {
  // In the Bail a new Crime is one more to get rid of, so keeping them all is not offered.
  const plans = table.question === null || table.view.bail ? [] : hand.plans;
  return [
    drawMain(table),
    plans.map((plan) => !isMain(table, ...plan.moves) && drawPlan(table, plan)),
    others(table, "finish", "keep", "combine").map((choice) => drawChoice(table, choice)),
    others(table, "done").map((choice) => drawChoice(table, choice, ".quiet.small.aside")),
  ];
}

/** @param {Heist} table @param {Plan} plan */
function drawPlan(table, plan) {
  const props = { key: `${plan.moves}`, onclick: () => table.play(plan.moves) };
  return h("button.button.plan", props, planBody(plan, plan.effects));
}
