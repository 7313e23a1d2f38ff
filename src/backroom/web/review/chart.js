/** The chance through a game, as a line in the band of its margin. It is also a slider. */

import { h } from "../ui/dom.js";
import { estimate, isShown, span } from "../ui/estimates.js";

/** @import { Moment, Review } from "../types.js" */
/** @typedef {Moment & { chance: number, margin: number }} Point */

/** @param {Review} review */
export function pointsOf({ moments }) {
  return /** @type {Point[]} */ (moments.filter(isShown));
}

/** @param {Point} point */
export function worded({ chance, margin }) {
  if (margin === 0 && (chance === 0 || chance === 1)) return chance ? "won" : "lost";
  return estimate(chance, margin);
}

/** The latest estimate by this position. @param {Review} review @param {number} position */
export function pointAt(review, position) {
  return pointsOf(review).findLast((point) => point.position <= position);
}

/** The drawing stretches to any width, so its words and dots are laid over it, undistorted.
 * @param {Review} review @param {number} at @param {(position: number) => void} go */
export function drawChart(review, at, go) {
  const { last, aim, turning_points: turns } = review;
  const points = pointsOf(review);
  const x = (/** @type {number} */ position) => (100 * position) / Math.max(1, last);
  /** @param {(point: Point) => number} height */
  const trace = (height) => points.map((each) => `${x(each.position)},${100 - 100 * height(each)}`);
  const [lows, highs] = [0, 1].map((end) => trace((each) => span(each.chance, each.margin)[end]));
  const current = pointAt(review, at);

  /** @param {PointerEvent} event */
  const point = (event) => {
    const plot = /** @type {HTMLElement} */ (event.currentTarget);
    if (event.type === "pointerdown") plot.setPointerCapture(event.pointerId);
    if (!plot.hasPointerCapture(event.pointerId)) return;
    const { left, width } = plot.getBoundingClientRect();
    go(Math.round((last * (event.clientX - left)) / width));
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const next = points.find(({ position }) => position > at)?.position ?? last;
    const previous = points.findLast(({ position }) => position < at)?.position ?? 0;
    /** @type {Record<string, number>} */
    const keys = { ArrowRight: at + 1, ArrowUp: at + 1, ArrowLeft: at - 1, ArrowDown: at - 1 };
    const target = { ...keys, PageUp: next, PageDown: previous, Home: 0, End: last }[event.key];
    if (target === undefined) return;
    event.preventDefault();
    go(target);
  };
  return h(
    "div.chart",
    h(
      "div.chart-scale",
      { "aria-hidden": true },
      ["100%", "50%", "0%"].map((n) => h("span", n)),
    ),
    h(
      "div.chart-plot",
      {
        role: "slider",
        tabindex: 0,
        "aria-label": `The estimated chance of ${aim}, step by step`,
        "aria-valuemin": 0,
        "aria-valuemax": last,
        "aria-valuenow": at,
        "aria-valuetext": `Step ${at} of ${last}${current ? `: ${worded(current)}` : ""}`,
        onpointerdown: point,
        onpointermove: point,
        onkeydown,
      },
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", "aria-hidden": true },
        turns.map(({ start, position }) =>
          h("rect.chart-turn", { x: x(start), width: x(position - start), y: 0, height: 100 }),
        ),
        h("line.chart-even", { x1: 0, x2: 100, y1: 50, y2: 50 }),
        h("polygon.chart-band", { points: [...highs, ...lows.reverse()].join(" ") }),
        h("polyline.chart-line", { points: trace((each) => each.chance).join(" ") }),
      ),
      h("span.chart-cursor", { style: { left: `${x(at)}%` } }),
      turns.map(({ position, after }, n) => {
        const style = { left: `${x(position)}%`, bottom: `${100 * after}%` };
        return h("span.turn-number", { style, "aria-hidden": true }, n + 1);
      }),
    ),
  );
}
