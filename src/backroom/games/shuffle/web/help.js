/** How to play, beyond the primer. */

import { glossary, glossed, h } from "/static/kit.js";
import { icon } from "./art.js";
import { chip, difficultyMark } from "./cards.js";
import { kindName } from "./words.js";

/** @import { Child } from "/static/types.js" */
/** @import { Shuffle } from "./types.js" */

const TURN = [
  "Use an Ability, if you like. Then you draw.",
  "Make one play: a card from your hand, or a Scene Change.",
];
const CITY =
  "A column’s title card must go before its scenes can move. After that, each scene that leaves Midtown uncovers the next. If a Midtown stack runs out, or a card orders it, the Big Shuffle deals the city again.";
const TERMS = ["Ability", "Scene Change", "Title card", "Big Shuffle"];

/** @param {Shuffle} table */
export function howToPlay(table) {
  const { cards, terms } = table.guide;
  const all = Object.entries(cards);
  const names = all.map(([, card]) => card.name);
  const kinds = [...new Set(all.map(([, card]) => card.kind))];
  const marked = Object.fromEntries(TERMS.map((name) => [name, terms[name]]));
  /** @param {Child} mark @param {Child} meaning */
  const entry = (mark, meaning) => [h("dt", mark), h("dd", meaning)];
  /** @param {string} kind @returns {[Child, Child]} */
  const deck = (kind) => [
    kindName(kind),
    h(
      "div.chips",
      all.map(([key, card]) => card.kind === kind && chip(table, key)),
    ),
  ];
  return h(
    "div.stack.help",
    h("h3", "A turn"),
    h(
      "ol.steps",
      TURN.map((step) => h("li", glossed(marked, step))),
    ),
    h("p", glossed(marked, CITY, { anyCase: true })),
    h("h3", "The marks"),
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
      all.some(([, card]) => card.expansion) &&
        entry(h("span.expansion", icon("shield")), "A card from the expansion, Above The Law."),
    ),
    h(
      "p.hint",
      "Touch a lit card to play it, any other to read it, and a dotted word for its meaning.",
    ),
    glossary(
      "Every term",
      Object.entries(terms).filter(([name]) => !names.includes(name)),
    ),
    glossary("Every card", kinds.map(deck)),
  );
}
