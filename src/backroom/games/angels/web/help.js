/** How to play. */

import { h } from "/static/kit.js";
import { drawFace } from "./action.js";
import { emblem, icon, portrait } from "./art.js";
import { capital, glossed, tokenRow } from "./bits.js";
import { drawCard } from "./cards.js";

/** @import { Child } from "/static/types.js" */
/** @import { Game } from "./types.js" */

/** @param {Game} table */
export function howToPlay({ guide }) {
  const [key, { personal }] = Object.entries(guide.heroes)[0];
  /** @param {Child} picture @param {string} text */
  const entry = (picture, text) => h("li", h("span.row", picture), h("p", glossed(guide, text)));
  return h(
    "div.stack",
    h(
      "ol.steps",
      guide.how_to_play.map((step) => h("li", glossed(guide, step))),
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
    h(
      "details",
      h("summary", "Every term"),
      h(
        "dl.glossary",
        Object.entries(guide.terms).map(([name, text]) => [h("dt", name), h("dd", text)]),
      ),
    ),
  );
}
