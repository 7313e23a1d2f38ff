/** Which edges and squares a touch or a drag means. Points are measured in squares. */

import { nameOf } from "../grid.js";

/** @import { Edge } from "../grid.js" */
/** @import { Layout, Point, Stroke } from "./types.js" */

/** How far a finger may stray, or stop short. */
export const SLACK = 0.3;

/** @param {number} value @param {number} low @param {number} high */
export function clamp(value, low, high) {
  return Math.max(low, Math.min(high, value));
}

/** The whole numbers between two, within 0 to `count` - 1. @param {number} low @param {number} high @param {number} count */
function between(low, high, count) {
  return Array.from({ length: count }, (_, n) => n).filter((n) => low <= n && n <= high);
}

/** @param {Layout} layout @param {Point} point */
export function squareAt({ width, height }, [x, y]) {
  return nameOf(clamp(Math.floor(x), 0, width - 1), clamp(Math.floor(y), 0, height - 1));
}

/**
 * The edges at these places along one grid line. The rim has none.
 * @param {Layout} layout @param {boolean} upright @param {number} line @param {number[]} places
 * @returns {Edge[]}
 */
function edgesOn({ width, height }, upright, line, places) {
  if (line < 1 || line >= (upright ? width : height)) return [];
  return places.map((n) =>
    upright ? [nameOf(line - 1, n), nameOf(line, n)] : [nameOf(n, line - 1), nameOf(n, line)],
  );
}

/** How far a coordinate is from a grid line. @param {number} value */
export function offLine(value) {
  return Math.abs(value - Math.round(value));
}

/** @param {Layout} layout @param {Point} point */
export function nearestEdge(layout, [x, y]) {
  const upright = offLine(x) < offLine(y);
  const [across, along, count] = upright ? [x, y, layout.height] : [y, x, layout.width];
  return edgesOn(layout, upright, Math.round(across), [clamp(Math.floor(along), 0, count - 1)]);
}

/** A straight run, on the grid line where it began. @param {Layout} layout @param {Point} from @param {Point} to */
export function run(layout, from, to) {
  const upright = Math.abs(to[1] - from[1]) > Math.abs(to[0] - from[0]);
  const [along, count] = upright ? [1, layout.height] : [0, layout.width];
  const [low, high] = [from[along], to[along]].sort((a, b) => a - b);
  const places = between(low - 1 + SLACK, high - SLACK, count);
  return edgesOn(layout, upright, Math.round(from[1 - along]), places);
}

/** All that lies in a box. @param {Layout} layout @param {Point} from @param {Point} to @returns {Stroke} */
export function box(layout, from, to) {
  const [across, down] = [layout.width, layout.height].map((count, axis) => {
    const low = Math.min(from[axis], to[axis]) - SLACK;
    const high = Math.max(from[axis], to[axis]) + SLACK;
    return { lines: between(low, high, count), centres: between(low - 0.5, high - 0.5, count) };
  });
  return {
    squares: down.centres.flatMap((y) => across.centres.map((x) => nameOf(x, y))),
    edges: [
      ...across.lines.flatMap((x) => edgesOn(layout, true, x, down.centres)),
      ...down.lines.flatMap((y) => edgesOn(layout, false, y, across.centres)),
    ],
  };
}

/** @param {Point} point @returns {Point} */
export function centreOf([x, y]) {
  return [Math.floor(x) + 0.5, Math.floor(y) + 0.5];
}
