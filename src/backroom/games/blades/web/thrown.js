/** The dice as they fell, and what came of them. On a phone the story is out of sight. */

import { die, h } from "/static/kit.js";
import { shiftWords } from "./pieces.js";

/** @import { Blades, JobThrow, Throw } from "./types.js" */

/** @type {Record<string, string>} */
const KINDS = {
  action: "Action",
  effect: "Effect",
  fortune: "Fortune",
  resistance: "Resistance",
  cohort: "Cohort",
  incarceration: "Prison",
  quick: "Quick roll",
};
const UNTOLD = [
  "refusal",
  "danger",
  "joined",
  "backup",
  "note",
  "obstacle",
  "ending",
  "narration",
  "setback",
  "clock",
  "cast",
  "call",
  "offer",
  "adjustment",
];
const OF_AN_ATTEMPT = ["action", "effect", "fortune"];
const MOST_LINES = 7;

/** @param {Blades} table */
export function drawThrown({ view, events }) {
  const { thrown } = view;
  const alone = thrown.length > 0 && !OF_AN_ATTEMPT.includes(thrown[0].kind);
  const start = events.findLastIndex(
    ({ n, kind, data }) =>
      kind === "attempt" || data.how === "gave_up" || (alone && n === thrown[0].n),
  );
  if (!thrown.length && events[start]?.kind !== "left") return null;
  const since = events.slice(Math.max(start, 0));
  const told = since.filter(({ kind, data }) => !data.faces && !UNTOLD.includes(kind));
  const [first, ...rest] = told;
  // An attempt that is still going on is named over the question.
  const lines =
    first?.kind === "attempt"
      ? [...(view.attempt ? [] : [first]), ...rest.slice(-MOST_LINES)]
      : told.slice(-MOST_LINES);
  return h(
    "div.thrown",
    { role: "group", "aria-label": "Just now" },
    thrown.length > 0 && h("ul.throws", thrown.map(drawThrow)),
    lines.length > 0 &&
      h(
        "ol.aftermath",
        lines.map(({ n, kind, text }) => h("li", { key: n, "data-kind": kind }, text)),
      ),
  );
}

/** @param {Throw | JobThrow} each @param {number} place
 * @param {{ who: string }[]} all */
export function drawThrow(
  { n, who, kind, faces, counting, worse, result, label, shifts },
  place,
  all,
) {
  const said = `${faces.join(", ")}. The ${faces[counting[0]]} counts.`;
  return h(
    "li.throw",
    { key: n, "data-result": result },
    h("span.eyebrow", KINDS[kind] ?? kind, who !== all[place - 1]?.who && ` · ${who}`),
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
    h(
      "strong",
      label,
      worse && h("small", "No dice: the worse of two"),
      shifts.length > 0 && h("small", shiftWords(shifts)),
    ),
  );
}
