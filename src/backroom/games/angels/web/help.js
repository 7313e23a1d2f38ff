/** How to play: in a minute, and the rest. */

import { capital, glossary, h } from "/static/kit.js";
import { drawFace } from "./action.js";
import { emblem, icon, portrait } from "./art.js";
import { drawCard } from "./cards.js";
import { gloss, token, tokenRow } from "./widgets.js";

/** @import { Child } from "/static/types.js" */
/** @import { Game } from "./types.js" */

const FINER_POINTS = [
  "In a round every hero takes one turn, in any order that you like.",
  "In place of a card, an action can be Concentrate, for the focus that buys rerolls, or Rest, which brings your cards back sooner. Every turn ends with a free Rest.",
  "A hero with no slot for a damage card goes down, and spends a turn getting up.",
  "In a campaign, a decision can earn a mark, which pays for a boost in later missions. A failed mission leaves a scar.",
];

/** @param {Game} table */
export function primer({ guide }) {
  const crew = Object.keys(guide.heroes).slice(0, 2);
  return [
    {
      picture: [crew.map((key) => portrait(guide, key)), icon("goal")],
      title: "Win together",
      text: "A mission sets your crew one goal after another. Meet them all to win. You lose if the turns run out, or every hero is down.",
    },
    {
      picture: ["move", "attack", "interact"].map((kind) =>
        h("span.card", { "data-kind": kind }, icon(kind)),
      ),
      title: "Take two actions",
      text: "On a hero’s turn, play cards to move, attack or open things. Dice make them stronger. Most cards then cool down for a while.",
    },
    {
      picture: ["blue", "blue", "white"].map((colour) => token(colour)),
      title: "Push your luck",
      text: "Three tokens of one colour from the bag open a door or console. White is wild, but a second white loses what you drew.",
    },
    {
      picture: [emblem("red", 0), emblem("yellow", 1)],
      title: "The enemy answers",
      text: "After each hero, the red or the yellow enemies act. Their hits strip your shields, and then get in the way of your cards.",
    },
  ];
}

/** @param {Game} table */
export function howToPlay({ guide }) {
  const [key, { personal }] = Object.entries(guide.heroes)[0];
  /** @param {Child} picture @param {string} text */
  const entry = (picture, text) => h("li", h("span.row", picture), h("p", gloss(guide, text)));
  return h(
    "div.stack.help",
    h("h3", "Finer points"),
    h(
      "ol.steps",
      FINER_POINTS.map((step) => h("li", gloss(guide, step))),
    ),
    h("h3", "Reading the table"),
    h(
      "ul.manifest.legend",
      entry(
        drawCard(guide.cards[personal[0]], {}),
        "A card shows its cooldown on the left and its dice on the right. Pick one to see on the map where it reaches and with what odds. Nothing is spent until you play it.",
      ),
      entry(portrait(guide, key), "A hero, with their shields in the corner."),
      entry(
        [emblem("red", 0), emblem("yellow", 1), emblem("orange", 2)],
        "Red, yellow and orange enemies. R1 is red, with initiative 1, and ♥ is health. Touch one to learn why it did what it did.",
      ),
      entry([icon("console"), icon("crate"), icon("barrel")], "A console, a crate and a barrel."),
      entry(
        icon("lock"),
        "Doors are amber bars. One with a lock is sealed until the story opens it.",
      ),
      entry(icon("goal"), "Flags and dashed green frames show your goal."),
      entry(tokenRow(guide.tokens), "The bag’s tokens: red, blue, purple and wild white."),
    ),
    h("h3", "The die"),
    h(
      "ul.tray",
      Object.entries(guide.faces).map(([number, { name }]) =>
        h(
          "li.rolled",
          drawFace(guide, Number(number)),
          h("small", { "aria-hidden": true }, capital(name)),
        ),
      ),
    ),
    h(
      "p.hint",
      "On the map, the arrow keys move a cursor and Enter picks its square. Escape puts a card back. Any dotted word explains itself.",
    ),
    glossary("Every term", Object.entries(guide.terms)),
  );
}
