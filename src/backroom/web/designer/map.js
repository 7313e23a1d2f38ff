/** A map, with the letters and numbers that name its squares. One unit is one square. */

import { h } from "../ui/dom.js";
import { drawText } from "./blocks.js";

/** @import { Edge, Map as Grid } from "../types.js" */

/** From the top left corner of a square. */
const HATCHING = "m0 .33l.33-.33m.34 0l-.67.67m0 .33l1-1m0 .33l-.67.67m.34 0l.33-.33";

/** A, B ... Z, AA, AB. @param {number} x @returns {string} */
function column(x) {
  return (x >= 26 ? column(Math.floor(x / 26) - 1) : "") + String.fromCharCode(65 + (x % 26));
}

/** @template T @param {number} length @param {(n: number) => T} make */
function times(length, make) {
  return Array.from({ length }, (_, n) => make(n));
}

/** @param {Edge[]} edges @param {string} kind */
function path(edges, kind) {
  const own = edges.filter((edge) => edge.kind === kind);
  return own.map(({ x, y, side }) => `M${x} ${y}${side === "top" ? "h1" : "v1"}`).join("");
}

/** @param {Grid} map */
export function drawMap({ name, width, height, solid, edges, marks, legend }) {
  const grid = [
    ...times(width + 1, (x) => `M${x} 0v${height}`),
    ...times(height + 1, (y) => `M0 ${y}h${width}`),
  ];
  /** @param {string} spec @param {number} x @param {number} y @param {string | number} text */
  const label = (spec, x, y, text) => {
    const size = Math.min(0.34, 1.1 / String(text).length);
    return h(spec, { x, y, "font-size": size }, text);
  };
  return h(
    "article.paper.sheet",
    h("header", h("h3", name)),
    h(
      "svg.map",
      {
        viewBox: `-0.6 -0.6 ${width + 0.8} ${height + 0.8}`,
        role: "img",
        "aria-label": `A map of ${width} by ${height} squares`,
        style: { "max-width": `${(width + 0.8) * 3.4}rem` },
      },
      times(width, (x) => label("text.axis", x + 0.5, -0.32, column(x))),
      times(height, (y) => label("text.axis", -0.32, y + 0.5, y + 1)),
      h("path.solid", { d: solid.map(([x, y]) => `M${x} ${y}${HATCHING}`).join("") }),
      h("path.grid", { d: grid.join("") }),
      marks.map(({ x, y, label: text, colour }) =>
        h(
          "g",
          { "data-colour": colour },
          h("circle", { cx: x + 0.5, cy: y + 0.5, r: 0.38 }),
          label("text", x + 0.5, y + 0.5, text),
        ),
      ),
      h("path.wall", { d: path(edges, "wall") }),
      h("path.door-frame", { d: path(edges, "door") }),
      h("path.door-leaf", { d: path(edges, "door") }),
      edges.map(
        ({ x, y, side, label: text }) =>
          text &&
          label(
            "text.on-edge",
            x + (side === "top" ? 0.5 : 0),
            y + (side === "top" ? 0 : 0.5),
            text,
          ),
      ),
    ),
    h("div.legend", legend.map(drawText)),
  );
}
