/** What this browser's player has won: marks of the form `GAME/NAME/HOW`, which outlast their
 * tables. The keyring has a copy. */

import { recall, remember } from "./storage.js";

/** @returns {string[]} */
export function heldWins() {
  /** @type {unknown} */
  const held = recall("wins", []);
  return Array.isArray(held) ? held.filter((mark) => typeof mark === "string") : [];
}

/** Returns whether any was new. @param {string[]} marks */
export function addWins(marks) {
  if (!marks.length) return false;
  const held = heldWins();
  const all = [...new Set([...held, ...marks])];
  if (all.length > held.length) remember("wins", all);
  return all.length > held.length;
}

/** Where several people share the device, only what all of them have won is surely its owner's.
 * @param {string[][]} bySeat the marks of each seat that it holds at one table */
export function noteWins(bySeat) {
  const [first = []] = bySeat;
  return addWins(first.filter((mark) => bySeat.every((marks) => marks.includes(mark))));
}
