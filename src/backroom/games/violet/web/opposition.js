/** The opposition's dice on the table, and where it aims them. */

import { die, h } from "/static/kit.js";
import { can, choicesOf, drawChoice, openSheet } from "./choices.js";
import { drawMain, others } from "./main-button.js";
import { drawPicker } from "./pickers.js";
import {
  crimeOf,
  drawAside,
  drawSet,
  grouped,
  inWords,
  makes,
  portrait,
  rogueOf,
} from "./pieces.js";

/** @import { Attack, Choice, Heist, TurnView } from "./types.js" */

const ROLLS = ["house_roll", "threat_roll"];

/** @param {Heist} table @param {TurnView} turn */
export function drawTurn(table, turn) {
  const roll = table.events.findLast((event) => ROLLS.includes(event.kind))?.n;
  const groups = grouped(turn.dice).map((set) => {
    /** @param {Choice} choice */
    const involves = (choice) => makes(set, choice.set, turn.dice);
    const usable = choicesOf(table, (choice) => involves(choice) && table.offer(choice.move));
    const onclick = () => openSheet(table, { title: `Use ${inWords(set)}`, involves });
    const props = { "aria-label": `Use ${inWords(set)}`, onclick };
    const faces = Array.from({ length: set[0] }, () => die(set[1], { class: "thrown" }));
    return h(
      "li.group",
      { key: `${roll} ${set[1]}` },
      h("span.dice", { role: "img", "aria-label": inWords(set) }, faces),
      usable.length > 0 && h("button.button.small.use", props, "Use"),
    );
  });
  return h(
    "ul.tray.house-dice",
    { "aria-label": "The opposition’s dice" },
    groups,
    can(table, "fix") && drawAside(turn.fixed, "fixed"),
    drawAside(turn.remainder, "remainder"),
  );
}

/** @param {Heist} table @param {Attack} attack */
export function drawAttack(table, { set, victim, crime: id }) {
  const crime = crimeOf(table, id);
  const name = rogueOf(table, victim)?.name ?? "";
  return h(
    "div.tray.attack",
    h("span.house-dice", drawSet(set)),
    h("span.arrow", { role: "img", "aria-label": "aimed at" }),
    crime
      ? h("span.card.crime.crew-dice.aimed", h("span.title", crime.name), drawSet(crime.set))
      : h("span.row", portrait(table, name), h("strong", name)),
  );
}

/** Above a Flash's dice: the attack that it cut into, or how that was stopped.
 * @param {Heist} table */
export function drawPending(table) {
  const { attack, hand } = table.view;
  if (!attack) return hand?.averted && h("p.pending.averted", hand.averted);
  const hides = choicesOf(table, (choice) => choice.answers && choice.verb === "crime").length > 0;
  return h(
    "div.pending",
    h("p.eyebrow", "Still under attack"),
    drawAttack(table, attack),
    hides && h("p.tip", `Any Crime kept for ${rogueOf(table, attack.victim)?.name} stops it.`),
  );
}

/** @param {Heist} table */
export function drawBuyOff(table) {
  const bonuses = others(table, "pay").filter((choice) => choice.set);
  return [
    drawMain(table),
    bonuses.length > 0 &&
      h(
        "div.ransom.payout",
        drawPicker(table, bonuses, "Pay a Bonus", ({ set }) => set && h("span.card", drawSet(set))),
      ),
    others(table, "pay", "accept").map((choice) => !choice.set && drawChoice(table, choice)),
  ];
}
