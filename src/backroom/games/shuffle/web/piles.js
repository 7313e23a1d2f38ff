/** The decks, and what is public about them. */

import { h, listOf, openDialog, plural, signed } from "/static/kit.js";
import { chip } from "./cards.js";
import { characterOf, term } from "./words.js";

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

/** The Scene Change cards that this seat has seen on top, and who else has looked.
 * @param {Shuffle} table */
export function drawUpcoming(table) {
  const { upcoming, peeks } = table.view;
  const others = Object.keys(peeks).filter((seat) => seat !== table.seat);
  const names = listOf(others.map((seat) => characterOf(table, seat)));
  return [
    upcoming.length > 0 &&
      h(
        "div.chips.upcoming",
        `Next Scene Change${upcoming.length > 1 ? "s" : ""}:`,
        upcoming.map(({ key }, at) =>
          h("span", { key: at }, chip(table, key, ` (${worth(table, key)})`)),
        ),
      ),
    others.length > 0 &&
      h(
        "p.odds",
        `${names} ${others.length > 1 ? "have" : "has"} seen the next Scene Change card.`,
      ),
  ];
}

/** @param {Shuffle} table @param {string} key */
function worth({ guide }, key) {
  const { modifier, shuffles } = guide.cards[key];
  return shuffles ? "Big Shuffle" : modifier !== undefined && signed(modifier);
}

/** @param {Record<string, number>} pile */
function sizeOf(pile) {
  return Object.values(pile).reduce((sum, copies) => sum + copies, 0);
}

/** @param {Shuffle} table @param {string} title @param {"discards" | "changes"} name */
function drawPile(table, title, name) {
  /** @param {[string, number]} entry */
  const line = ([key, copies]) => h("li.row", `${copies} ×`, chip(table, key), worth(table, key));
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
