/** Small things that are drawn all over the table. */

import { dice, glossed as gloss, h, percent, pictureUrl, term as termOf } from "/static/kit.js";

/** @import { Child } from "/static/types.js" */
/** @import { CrimeView, DiceSet, Heist, NewCrime } from "./types.js" */

const WIDTHS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
const WIDEST = 6;
const PORTRAITS = 12; // side by side in portraits.svg

/** @param {DiceSet} set */
export function inWords([width, pips]) {
  return `${WIDTHS[width] ?? width} ${pips}${width === 1 ? "" : "s"}`;
}

/** @param {DiceSet} set */
export function drawSet(set) {
  return dice(Array(set[0]).fill(set[1]), inWords(set));
}

/** Dice that lie on the felt apart from the rest. @param {number[]} faces @param {string} caption */
export function drawAside(faces, caption) {
  return faces.length > 0 && h("li.group", { key: caption }, dice(faces), h("small", caption));
}

/** A row of a loadout. @param {Heist} table @param {number} slot @param {string} trait @param {Child} more */
export function drawSlot(table, slot, trait, more) {
  const text = h("div", h("strong", trait), h("p.soft", table.guide.terms[trait]));
  return h("li", { key: trait }, h("span.slot", slot), text, more);
}

/** @param {number} chance */
export function drawRisk(chance) {
  return h("span.risk", { class: { high: chance >= 0.5 } }, `${percent(chance)} risk`);
}

/** Faces as groups that match, the best first. @param {number[]} faces @returns {DiceSet[]} */
export function grouped(faces) {
  return [...new Set(faces)]
    .map((pips) => /** @type {DiceSet} */ ([faces.filter((face) => face === pips).length, pips]))
    .sort((a, b) => b[0] - a[0] || b[1] - a[1]);
}

/** @param {DiceSet | undefined} a @param {DiceSet} b */
export function sameSet(a, b) {
  return a?.[0] === b[0] && a[1] === b[1];
}

/** The set that these dice make of their own face. @param {DiceSet} pile @returns {DiceSet} */
export function setOf([width, pips]) {
  return [Math.min(width, WIDEST), pips];
}

/** Whether the set comes out of this pile of the roll. Seven alike make six of any face.
 * @param {DiceSet} pile @param {DiceSet | undefined} set @param {number[]} roll */
export function makes(pile, set, roll) {
  if (sameSet(set, setOf(pile))) return true;
  const natural = grouped(roll).some((each) => sameSet(set, setOf(each)));
  return pile[0] > WIDEST && set?.[0] === WIDEST && !natural;
}

/** @param {Heist} table @param {string} name @param {Child} [label] @param {string} [classes] */
export function term(table, name, label, classes) {
  return termOf(table.guide.terms, name, label, classes);
}

/** @param {Heist} table @param {string} text */
export function glossed(table, text) {
  return gloss(table.guide.terms, text);
}

/** The gallery's Rogues have a face each, and any other name picks one.
 * @param {Heist} table @param {string} name */
export function portrait(table, name) {
  const known = table.guide.gallery.findIndex((each) => each.name === name);
  const src = pictureUrl(table.guide.gallery[known]?.picture);
  if (src) return h("img.portrait", { src, alt: "", draggable: "false" });
  const sum = [...name].reduce((total, letter) => total + letter.charCodeAt(0), 0);
  return h("span.portrait", { style: { "--face": (known < 0 ? sum : known) % PORTRAITS } });
}

/** @param {Heist} table @param {string | null | undefined} id */
export function rogueOf(table, id) {
  return table.view.rogues.find((rogue) => rogue.id === id);
}

/** @param {Heist} table @param {string | null | undefined} id */
export function crimeOf(table, id) {
  return table.view.rogues.flatMap((rogue) => rogue.crimes).find((crime) => crime.id === id);
}

/** @param {Heist} table @param {string} id a Crime's */
export function ownerOf(table, id) {
  return table.view.rogues.find((rogue) => rogue.crimes.some((crime) => crime.id === id));
}

/** The name of the Objective that it counts for. @param {Heist} table @param {CrimeView | NewCrime} crime */
export function stakeOf(table, crime) {
  return table.view.objectives.find((each) => each.id === crime.counts_for)?.name;
}

/** @param {Heist} table @param {string | null | undefined} id */
export function threatOf(table, id) {
  return table.view.threats.find((threat) => threat.id === id);
}
