/** The paragraphs, lists, tables and tracks that cards and sheets are made of. */

import { h } from "../ui/dom.js";

/** @import { Child, Sheet, Stat, Text, Track } from "../types.js" */

const MOST_PLACES = 60;

/** @param {Text} paragraph */
export function drawText({ text, label, style, colour }) {
  const props = { class: style === "story" ? "story-text" : style, "data-colour": colour };
  return h("p", props, label && h("strong", label, " "), text);
}

/** @param {Stat[]} stats */
export function drawStats(stats) {
  return h(
    "dl.stats",
    stats.map(({ label, value }) => h("div", h("dt", label), h("dd", value))),
  );
}

/** @param {Sheet["blocks"][number]} block @returns {Child} */
export function drawBlock(block) {
  switch (block.type) {
    case "text":
      return drawText(block);
    case "heading":
      return h("h4", block.text);
    case "items":
      return h(
        block.marker === "numbers" ? "ol" : "ul",
        { class: block.marker },
        block.items.map((item) => h("li", drawText(item))),
      );
    case "stats":
      return drawStats(block.stats);
    case "table":
      return h(
        "div.wide",
        { tabindex: 0 },
        h(
          "table",
          h(
            "tr",
            block.header.map((cell) => h(cell ? "th" : "td", cell)),
          ),
          block.rows.map((row) =>
            h(
              "tr",
              row.map((cell) => h("td", cell)),
            ),
          ),
        ),
      );
    case "tracks":
      return h(
        "div.tracks",
        block.tracks.map((track) => drawTrack(track, block.shape)),
      );
    case "blanks":
      return h(
        "div.blanks",
        block.labels.map((label) => h("p.aside", label)),
      );
  }
}

/** @param {number} size @param {number} filled */
function drawSegments(size, filled) {
  const rim = (/** @type {number} */ n) => {
    const angle = (2 * Math.PI * n) / size;
    return `${Math.sin(angle)} ${-Math.cos(angle)}`;
  };
  const segments = Array.from({ length: Math.min(size, MOST_PLACES) }, (_, n) =>
    h("path", { class: { filled: n < filled }, d: `M0 0L${rim(n)}A1 1 0 0 1 ${rim(n + 1)}z` }),
  );
  return [h("circle", { r: 1 }), segments];
}

/** @param {Track} track @param {string} shape */
function drawTrack({ label, size, filled, marks, note }, shape) {
  const places = Array.from({ length: Math.min(size, MOST_PLACES) }, (_, n) =>
    h("span", { class: { filled: n < filled } }, marks[n]),
  );
  const props = { role: "img", "aria-label": `${filled} of ${size}` };
  return h(
    "div.track",
    shape === "clock"
      ? h("svg.clock-face", { ...props, viewBox: "-1.1 -1.1 2.2 2.2" }, drawSegments(size, filled))
      : h("div.places", { ...props, class: shape }, places),
    h("div", h("strong", label), note && h("p.aside", note)),
  );
}
