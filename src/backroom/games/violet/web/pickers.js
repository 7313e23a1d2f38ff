/** Moves that come in families, from a trait or a rich House, drawn so that each takes one line. */

import { die, h } from "/static/kit.js";
import { labelOf, openSheet, take } from "./choices.js";

/** @import { Child } from "/static/types.js" */
/** @import { Choice, Heist } from "./types.js" */

/** Captions, by verb, for moves that differ only in a face. */
const BY_FACE = {
  fix: "Fix a die on",
  name: "Name a face",
  cash: "Count the whole roll as",
  odds: "Count the odd dice as",
  evens: "Count the even dice as",
};
/** The same for a number of dice. */
const BY_COUNT = { split: "Split off a set of", bribe: "Dice for the House, and for you" };
/** Titles of the sheets that hold the rest. */
const BY_SHEET = {
  scrap: "Scrap a Crime for its dice",
  sneak: "Sacrifice a Crime to weaken every Threat",
  wild: "Add wild dice to a set",
  borrow: "Borrow a crewmate’s pool",
  revive: "Complete a missed Objective",
};

/** @param {Heist} table */
export function drawPickers(table) {
  return [
    Object.entries(BY_FACE).map(([verb, caption]) =>
      drawPicker(table, take(table, verb), caption, ({ number }) => die(number ?? 0)),
    ),
    Object.entries(BY_COUNT).map(([verb, caption]) =>
      drawPicker(table, take(table, verb), caption, ({ number }) => h("span.slot", number)),
    ),
    Object.entries(BY_SHEET).map(([verb, title]) => drawFolded(table, verb, title)),
  ];
}

/** @param {Heist} table @param {Choice[]} choices @param {string} caption
 * @param {(choice: Choice) => Child} drawPiece */
export function drawPicker(table, choices, caption, drawPiece) {
  const buttons = choices.map((choice) => {
    const props = { "aria-label": labelOf(table, choice), onclick: () => table.play(choice.move) };
    return h("button.die-button", { key: choice.move, ...props }, drawPiece(choice));
  });
  return buttons.length > 0 && h("div.row.chase", caption, h("span.dice", buttons));
}

/** @param {Heist} table @param {string} verb @param {string} title */
function drawFolded(table, verb, title) {
  const onclick = () => openSheet(table, { title, involves: (choice) => choice.verb === verb });
  return take(table, verb).length > 0 && h("button.button", { key: verb, onclick }, `${title}…`);
}
