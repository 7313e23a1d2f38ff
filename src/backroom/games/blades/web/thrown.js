/** The dice as they fell, and what came of them. On a phone the story is out of sight. */

import { die, h } from "/static/kit.js";

/** @import { Blades, Throw } from "./types.js" */

const KINDS = {
  action: "Action",
  effect: "Effect",
  fortune: "Fortune",
  resistance: "Resistance",
  quick: "Quick roll",
};
const UNTOLD = [
  "refusal",
  "note",
  "obstacle",
  "ending",
  "narration",
  "correction",
  "clock",
  "cast",
  "call",
  "offer",
];
const MOST_LINES = 4;

/** @param {Blades} table */
export function drawThrown({ view, events }) {
  const { thrown } = view;
  if (!thrown.length) return null;
  const lines = events
    .filter(({ n, kind, data }) => n > thrown[0].n && !data.faces && !UNTOLD.includes(kind))
    .slice(-MOST_LINES);
  return h(
    "div.thrown",
    { role: "group", "aria-label": "Just now" },
    h("ul.throws", thrown.map(drawThrow)),
    lines.length > 0 &&
      h(
        "ol.aftermath",
        lines.map(({ n, kind, text }) => h("li", { key: n, "data-kind": kind }, text)),
      ),
  );
}

/** @param {Throw} each @param {number} place @param {Throw[]} all */
function drawThrow({ n, who, kind, faces, counting, worse, result, label }, place, all) {
  const said = `${faces.join(", ")}. The ${faces[counting[0]]} counts.`;
  return h(
    "li.throw",
    { key: n, "data-result": result },
    h("span.eyebrow", KINDS[kind], who !== all[place - 1]?.who && ` · ${who}`),
    h(
      "span.dice",
      { role: "img", "aria-label": said },
      faces.map((face, at) =>
        h(
          "span.fallen",
          { class: { counts: counting.includes(at) }, style: { "--at": at } },
          die(face),
        ),
      ),
    ),
    h("strong", label, worse && h("small", "No dice: the worse of two")),
  );
}
