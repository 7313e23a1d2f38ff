/** How to play. */

import { h } from "/static/kit.js";
import { drawSet, glossed } from "./pieces.js";

/** @import { Heist } from "./types.js" */

/** The game in three pictures. @param {Heist} table */
export function drawPrimer(table) {
  /** @param {string} title @param {import("/static/types.js").Child} picture @param {string} text */
  const step = (title, picture, text) =>
    h("li", h("div.row", picture), h("strong", title), h("p", glossed(table, text)));
  return h(
    "ol.primer",
    step(
      "Roll, and keep what matches",
      h("span.crew-dice", drawSet([3, 4])),
      "Each set becomes a Crime, and Crimes meet the Objectives.",
    ),
    step(
      "The House answers",
      h("span.house-dice", drawSet([3, 5])),
      "With as many dice and as high a face, it destroys a Crime and may send a Threat.",
    ),
    step(
      "Do the job, and get out",
      h("span.bolt", { "aria-hidden": true }),
      "Flash when it goes wrong. Finish the Caper, then Bail with nothing left to trace.",
    ),
  );
}

/** @param {Heist} table */
export function howToPlay(table) {
  const { how_to_play: steps, terms, traits } = table.guide;
  /** @param {string} title @param {[string, string][]} entries */
  const glossary = (title, entries) =>
    h(
      "details",
      h("summary", title),
      h(
        "dl.glossary",
        entries.map(([name, text]) => [h("dt", name), h("dd", text)]),
      ),
    );
  return h(
    "div.stack",
    drawPrimer(table),
    h(
      "ol.steps",
      steps.map((step) => h("li", glossed(table, step))),
    ),
    h(
      "p.hint",
      "Touch any card to act on it or rename it, and any dotted word to have it explained.",
    ),
    glossary(
      "Every term",
      Object.entries(terms).filter(([name]) => !(name in traits)),
    ),
    glossary("Every trait", Object.entries(traits)),
  );
}
