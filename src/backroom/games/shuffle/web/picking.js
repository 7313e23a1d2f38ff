/** Which thing on the table each listed move begins at, and the one that has been picked up. */

import { questionState } from "/static/kit.js";

/** @import { Option, Shuffle } from "./types.js" */

/** What has been picked up, and which of several alike. */
export const held = questionState({ thing: "", copy: 0 });
/** @type {Element | null} */
let origin = null;

/** @param {Shuffle} table @param {Option} option */
function thingOf({ view }, { verb, args }) {
  if (verb === "attempt" || verb === "move") {
    return `pile ${args[0]} ${args[1] === "title" ? "midtown" : args[1]}`;
  }
  if (verb === "lock") return `pile ${args[0]} ${args[1]}`;
  if (["accept", "option", "reveal", "settled"].includes(verb)) return "effect";
  if (verb === "reassign" || verb === "remove") return `post ${args[0]}`;
  if (verb === "discard") return view.step === "discard" ? `hand ${args[0]}` : "slips";
  if (["play", "goon", "react", "patrol"].includes(verb)) return `hand ${args[0]}`;
  if (["ability", "take", "be"].includes(verb)) return "slips";
  return ["pass", "skip", "nothing", "decline"].includes(verb) ? "decline" : verb;
}

/** The moves that begin at a thing, which the caller must offer.
 * @param {Shuffle} table @param {string} thing @returns {Option[]} */
export function optionsAt(table, thing) {
  const options = table.moves
    .map(({ text, label }) => {
      const [verb, ...args] = text.split(" ");
      return { text, label, verb, args };
    })
    .filter((option) => thingOf(table, option) === thing);
  for (const { text } of options) table.offer(text);
  return options;
}

/** @param {string} thing */
export function isPicked(thing, copy = 0) {
  return held.thing === thing && held.copy === copy;
}

/** Picks a thing up, or puts it back. @param {string} thing */
export function pick(thing, copy = 0) {
  if (isPicked(thing, copy)) return drop();
  origin = document.activeElement;
  held.set({ thing, copy });
}

export function drop() {
  if (origin instanceof HTMLElement) origin.focus({ preventScroll: true });
  origin = null;
  held.reset();
}

/** @param {KeyboardEvent} event */
export function dropOnEscape({ key }) {
  if (key === "Escape" && held.thing) drop();
}

/** The move that ends at a rival or a Patrol's place, with whatever is picked up.
 * @param {Shuffle} table @param {string} target */
export function aimAt(table, target) {
  return (
    optionsAt(table, held.thing).find(
      ({ verb, args }) => ["play", "patrol", "reassign"].includes(verb) && args[1] === target,
    ) ?? optionsAt(table, "target").find(({ args }) => args[0] === target)
  );
}
