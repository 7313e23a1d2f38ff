/** The decks, and what is public about them. */

import { h, openDialog, plural, signed } from "/static/kit.js";
import { chip } from "./cards.js";
import { term } from "./words.js";

/** @import { Shuffle } from "./types.js" */

/** @param {Shuffle} table */
export function drawDecks(table) {
  return h(
    "div.decks",
    h("strong", `Round ${table.view.round}`),
    h("span", `Noir deck: ${table.view.deck}`),
    drawPile(table, "Discards", "discards"),
    drawPile(table, "Scene Change deck", "changes"),
    term(table, "Big Shuffle"),
  );
}

/** @param {Record<string, number>} pile */
function sizeOf(pile) {
  return Object.values(pile).reduce((sum, copies) => sum + copies, 0);
}

/** @param {Shuffle} table @param {string} title @param {"discards" | "changes"} name */
function drawPile(table, title, name) {
  /** @param {[string, number]} entry */
  const line = ([key, copies]) => {
    const { modifier, shuffles } = table.guide.cards[key];
    const worth = shuffles ? "Big Shuffle" : modifier !== undefined && signed(modifier);
    return h("li.row", `${copies} ×`, chip(table, key), worth);
  };
  const draw = () => {
    const pile = table.now().view[name];
    return h(
      "div.stack",
      h("p.soft", `${plural(sizeOf(pile), "card")}, in no order. Anyone could count them.`),
      h("ul.columns", Object.entries(pile).map(line)),
    );
  };
  const onclick = () => openDialog({ title, draw });
  return h("button.term", { onclick }, `${title}: ${sizeOf(table.view[name])}`);
}
