/** A Rogue's dice on the table, and keeping or spending the sets. */

import { dice, h, moveButton, percent, plural } from "/static/kit.js";
import { can, choicesOf, explained, labelOf, openSheet, take } from "./choices.js";
import {
  drawAside,
  drawRisk,
  drawSet,
  grouped,
  inWords,
  makes,
  sameSet,
  setOf,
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
const CLEARS = ["strike", "chip", "burn"];
/** Moves that are paid for with a Crime, and not with dice. */
const SACRIFICES = ["sacrifice", "weaken", "sneak"];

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
      drawAside(hand.lent, "your partner’s"),
      waiting && !hand.picked.length && h("li", dice(Array(hand.count).fill(0), "not yet rolled")),
    ),
    tip: rerolls.length > 0 &&
      !picking && [
        "Touch dice to ",
        term(table, "Reroll", "reroll"),
        " them.",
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
  const wanted = table.view.objectives.find(
    (each) => each.open && each.held < each.need && each.pips.includes(set[1]),
  );
  const uses = USES.map(([word, fits]) => {
    /** @param {Choice} choice */
    const involves = (choice) => fits(choice, set, table);
    const onclick = () => openSheet(table, { title: `${word}: ${inWords(set)}`, involves });
    const primary = table.view.bail
      ? word !== "Protect a Crime"
      : !hand.plans.length && !answerOf(table);
    const props = {
      key: word,
      class: { primary },
      "data-focus": primary ? "next" : null,
      onclick,
      disabled: picking,
    };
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
        wanted && h("span.note", h("span.unseen", "counts for"), wanted.name),
        table.view.bail && h("span.risk.high", "one more to get rid of"),
      ),
    uses,
  );
}

/** The move to put forward against the attack: one that spends dice before one that costs a Crime.
 * Where keeping any set would do, the cards and the plans already offer that.
 * @param {Heist} table @returns {Choice | undefined} */
function answerOf(table) {
  const answers = choicesOf(table, (choice) => choice.answers && choice.verb !== "crime");
  const free = answers.find((choice) => !SACRIFICES.includes(choice.verb));
  const keeps = choicesOf(table, (choice) => choice.answers && choice.verb === "crime");
  return free ?? (keeps.length ? undefined : answers[0]);
}

/** Whether ending the hand now would waste its dice. @param {Heist} table @param {HandView} hand */
function hasUse(table, hand) {
  const { bail } = table.view;
  if (!hand.flash) return Boolean(bail) && can(table, ...CLEARS);
  /** @param {Choice} choice */
  const idle = ({ verb }) =>
    verb === "done" || SACRIFICES.includes(verb) || (bail && verb === "crime");
  return choicesOf(table, (choice) => choice.answers || !idle(choice)).length > 0;
}

/** @param {Heist} table @param {HandView} hand */
function drawFinish(table, hand) {
  // In the Bail a new Crime is one more to get rid of, so keeping them all is not put forward.
  const plans = table.question === null || table.view.bail ? [] : hand.plans;
  const answer = answerOf(table);
  const ends = take(table, "done", "keep", "combine").map(({ move, verb }, at) => {
    const next = !plans.length && at === 0 && !(verb === "done" && hasUse(table, hand));
    return moveButton(table, move, { classes: next ? ".primary" : ".quiet.small.aside", next });
  });
  return [
    answer && drawAnswer(table, answer),
    plans.map((plan, at) => drawPlan(table, hand, plan, at === 0 && !answer)),
    ends,
  ];
}

/** @param {Heist} table @param {Choice} choice */
function drawAnswer(table, choice) {
  const label = explained(labelOf(table, choice), "Stops the attack");
  return moveButton(table, choice.move, { label, classes: ".primary", next: true });
}

/** @param {Heist} table @param {HandView} hand @param {Plan} plan @param {boolean} primary */
function drawPlan(table, hand, { moves, crimes, remainder }, primary) {
  const left = remainder.length ? plural(remainder.length, "die", "dice") : "nothing";
  const title = remainder.length ? "Keep the matches" : "Keep every die";
  return h(
    "button.button.plan",
    { class: { primary }, "data-focus": primary ? "next" : null, onclick: () => table.play(moves) },
    h("strong", `${title}: ${plural(crimes.length, "Crime")}`),
    remainder.length > 0 &&
      h(
        "span.row",
        crimes.map((crime) => h("span.odds", drawSet(crime.set), ` ${percent(crime.risk)} risk`)),
      ),
    hand.house_answers && h("span.cost", `Leaves ${left} to the House`),
  );
}
