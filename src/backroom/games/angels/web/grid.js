/** The bare board in SVG, for the game and the referee alike. A square is 1 by 1. */

import { h } from "/static/kit.js";

/** @typedef {[string, string]} Edge the squares on its two sides, the upper or left one first */
/** @import { Layout } from "./types.js" */

/** Room for the names of columns and rows. */
export const MARGIN = 0.5;

/** @param {number} x */
function columnName(x) {
  return (
    (x >= 26 ? String.fromCharCode(64 + Math.floor(x / 26)) : "") +
    String.fromCharCode(65 + (x % 26))
  );
}

/** @param {number} x @param {number} y */
export function nameOf(x, y) {
  return `${columnName(x)}${y + 1}`;
}

/** "C4" is [2, 3]. @param {string} name @returns {[number, number]} */
export function placeOf(name) {
  const letters = name.replace(/\d/g, "");
  const column = [...letters].reduce((sum, letter) => 26 * sum + letter.charCodeAt(0) - 64, 0);
  return [column - 1, Number(name.slice(letters.length)) - 1];
}

/** @param {Layout} layout */
export function viewBox({ width, height }) {
  return `${-MARGIN} ${-MARGIN} ${width + MARGIN + 0.1} ${height + MARGIN + 0.1}`;
}

/** A path along an edge. @param {Edge} edge */
export function along([first, second]) {
  const [x, y] = placeOf(second);
  return `M${x} ${y}${placeOf(first)[0] === x ? "h1" : "v1"}`;
}

/** A path that covers these squares. @param {string[]} squares */
export function covering(squares) {
  return squares.map((name) => `M${placeOf(name).join(" ")}h1v1h-1z`).join("");
}

/** A path through the centres of these squares. @param {string[]} route */
export function through(route) {
  return `M${route.map((name) => placeOf(name).map((at) => at + 0.5)).join("L")}`;
}

/** Goes beneath the pieces. @param {Layout} layout */
export function drawFloor({ width, height }) {
  const [columns, rows] = [width, height].map((length) => Array.from({ length }, (_, at) => at));
  const lines = [
    ...columns.map((x) => `M${x} 0v${height}`),
    ...rows.map((y) => `M0 ${y}h${width}`),
  ];
  return h(
    "g",
    { "aria-hidden": true },
    h("rect.floor", { width, height }),
    h("path.lines", { d: lines.join("") }),
    columns.map((x) => h("text.rank", { x: x + 0.5, y: -MARGIN / 2 }, columnName(x))),
    rows.map((y) => h("text.rank", { x: -MARGIN / 2, y: y + 0.5 }, y + 1)),
  );
}

/** Goes above anything that tints the floor. Doors are the caller's to draw. @param {Layout} layout */
export function drawWalls({ width, height, solid, walls }) {
  return h(
    "g",
    { "aria-hidden": true },
    h("path.solid", { d: covering(solid) }),
    h("path.walls", { d: `M0 0h${width}v${height}h${-width}z${walls.map(along).join("")}` }),
  );
}
