/** How to play. */

import { dice, h } from "/static/kit.js";
import { face, marks, positionTag } from "./pieces.js";

/** @import { Child } from "/static/types.js" */
/** @import { Blades } from "./types.js" */

/** @param {Blades} table */
export function howToPlay({ guide, view }) {
  /** @param {Child} picture @param {string} title @param {string} name */
  const picture = (picture, title, name) =>
    h("li", h("div.picture", picture), h("strong", title), h("small", guide.terms[name]));
  const stress = marks("boxes", 2, view.stress_boxes, "A stress track");
  return h(
    "div.stack",
    h(
      "ol.primer",
      picture(dice([2, 6, 4]), "Roll for it", "Action roll"),
      picture(face({ ticks: 4, segments: 6 }), "Fill the clock", "Clock"),
      picture(stress, "Pay in stress", "Stress"),
    ),
    guide.how_to_play.map((step) => h("p.prose", step)),
    h(
      "div.outcomes",
      Object.entries(guide.outcomes).map(([position, rows]) =>
        h(
          "div",
          h("h3", positionTag(position)),
          h(
            "dl",
            rows.map(([label, text]) => [h("dt", label), h("dd", text)]),
          ),
        ),
      ),
    ),
    h("p.hint", "Touch any dotted word to have it explained, and any name to see that sheet."),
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
