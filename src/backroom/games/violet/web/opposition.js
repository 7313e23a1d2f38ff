/** The opposition's dice on the table, and where it aims them. */

import { dice, die, h } from "/static/kit.js";
import { choicesOf, labelOf, openSheet, take } from "./choices.js";
import { crimeOf, drawSet, grouped, inWords, portrait, rogueOf, sameSet } from "./pieces.js";

/** @import { Choice, Heist, Turn, View } from "./types.js" */

const ROLLS = ["house_roll", "threat_roll"];

/** @param {Heist} table @param {Turn} turn */
export function drawTurn(table, turn) {
  const roll = table.events.findLast((event) => ROLLS.includes(event.kind))?.n;
  const groups = grouped(turn.dice).map((set) => {
    /** @param {Choice} choice */
    const involves = (choice) => sameSet(choice.set, set);
    const usable = choicesOf(table, (choice) => involves(choice) && table.offer(choice.move));
    const stands = (/** @type {Heist} */ now) => now.question === table.question;
    const onclick = () => openSheet(table, { title: `Use ${inWords(set)}`, involves, stands });
    const props = { "aria-label": `Use ${inWords(set)}`, "data-focus": "next", onclick };
    const faces = Array.from({ length: set[0] }, () => die(set[1], { class: "thrown" }));
    return h(
      "li.group",
      { key: `${roll} ${set[1]}` },
      h("span.dice", { role: "img", "aria-label": inWords(set) }, faces),
      usable.length > 0 && h("button.button.small.primary.use", props, "Use"),
    );
  });
  /** @param {number[]} faces @param {string} caption */
  const aside = (faces, caption) =>
    faces.length > 0 && h("li.group", { key: caption }, dice(faces), h("small", caption));
  return h(
    "ul.tray.house-dice",
    { "aria-label": "The opposition’s dice" },
    groups,
    choicesOf(table, (choice) => choice.verb === "fix").length > 0 && aside(turn.fixed, "fixed"),
    aside(turn.remainder, "remainder"),
  );
}

/** @param {Heist} table @param {NonNullable<View["attack"]>} attack */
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

/** Moves that differ only in a face, as a row of dice.
 * @param {Heist} table @param {string} verb @param {string} caption */
export function drawFacePicker(table, verb, caption) {
  const buttons = take(table, verb).map((choice) => {
    const props = { "aria-label": labelOf(table, choice), onclick: () => table.play(choice.move) };
    return h("button.die-button", props, die(choice.number ?? 0));
  });
  return buttons.length > 0 && h("div.row.chase", caption, h("span.dice", buttons));
}
