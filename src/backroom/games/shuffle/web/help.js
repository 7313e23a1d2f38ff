/** How to play. */

import { h } from "/static/kit.js";
import { icon } from "./art.js";
import { chip, difficultyMark } from "./cards.js";
import { kindName } from "./words.js";

/** @import { Child } from "/static/types.js" */
/** @import { Shuffle } from "./types.js" */

/** @param {Shuffle} table */
export function howToPlay(table) {
  const { how_to_play, cards, terms } = table.guide;
  const all = Object.entries(cards);
  const names = all.map(([, card]) => card.name);
  const kinds = [...new Set(all.map(([, card]) => card.kind))];
  /** @param {Child} mark @param {Child} meaning */
  const entry = (mark, meaning) => [h("dt", mark), h("dd", meaning)];
  /** @param {string} kind */
  const deck = (kind) =>
    entry(
      kindName(kind),
      h(
        "div.chips",
        all.map(([key, card]) => card.kind === kind && chip(table, key)),
      ),
    );
  return h(
    "div.stack",
    h(
      "ol.primer",
      how_to_play.map((step) => h("li", step)),
    ),
    h(
      "dl.glossary",
      entry(
        h("span.stamp", icon("wanted"), "Wanted"),
        "A scene on one of your agendas. Only you see the mark.",
      ),
      entry(
        [difficultyMark("up", 2), " ", difficultyMark("down", 4)],
        "The difficulty of moving a scene up, and down.",
      ),
      entry([icon("cards"), " 5"], "The number of cards in a stack or a hand."),
      entry(h("span.expansion", icon("shield")), "A card from the expansion, Above The Law."),
    ),
    h(
      "p.hint",
      "Touch a lit card to play it, any other to read it, and a dotted word for its meaning.",
    ),
    h(
      "details",
      h("summary", "Every term"),
      h(
        "dl.glossary",
        Object.entries(terms).map(([name, text]) => !names.includes(name) && entry(name, text)),
      ),
    ),
    h("details", h("summary", "Every card"), h("dl.glossary", kinds.map(deck))),
  );
}
