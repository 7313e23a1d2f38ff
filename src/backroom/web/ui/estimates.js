/** Estimated chances. They are rounded, hedged and blurred, so that none passes for exact odds. */

import { h } from "./dom.js";

/** As in bots/win_chance.py. */
const WIDEST_MARGIN = 0.2;

/** Whether there is an estimate, and it is close enough to act on.
 * @param {{ margin: number | null }} estimated */
export function isShown({ margin }) {
  return margin !== null && margin <= WIDEST_MARGIN;
}

/** To the nearest 5 points. @param {number} chance */
export function about(chance) {
  const rounded = 5 * Math.round(20 * chance);
  if (rounded === 0) return "under 5%";
  return rounded === 100 ? "over 95%" : `about ${rounded}%`;
}

/** @param {number} chance @param {number} margin */
export function estimate(chance, margin) {
  return `${about(chance)}, give or take ${5 * Math.max(1, Math.ceil(20 * margin))}`;
}

/** The low and high ends of an estimate. @param {number} chance @param {number} margin */
export function span(chance, margin) {
  return [Math.max(0, chance - margin), Math.min(1, chance + margin)];
}

/** A blurred mark on a scale from 0 to 100%, with the words beside it.
 * @param {number} chance @param {number} margin */
export function drawEstimate(chance, margin) {
  const [low, high] = span(chance, Math.max(0.05, margin));
  return h(
    "span.estimate",
    h("span.smudge", { "aria-hidden": true, style: { "--low": low, "--high": high } }),
    h("em", estimate(chance, margin)),
  );
}
