/** The pace: how long the computer pauses before each move. The browser remembers the last choice. */

import { recall, remember } from "../net/storage.js";
import { select } from "./fields.js";

const USUAL_PACE = 1;

/** @type {[number, string][]} */
const PACES = [
  [0, "Instant"],
  [0.5, "Brisk"],
  [1, "Steady"],
  [2, "Slow"],
  [4, "Very slow"],
];

export function usualPace() {
  return recall("pace", USUAL_PACE);
}

/** @param {number} pace */
export function paceName(pace) {
  return PACES.find(([each]) => each === pace)?.[1] ?? `${pace} s`;
}

/** @param {number} pace @param {(pace: number) => unknown} [set] */
export function paceSelect(pace, set) {
  /** @type {[number, string][]} */
  const paces = PACES.some(([each]) => each === pace) ? PACES : [...PACES, [pace, paceName(pace)]];
  /** @param {string} chosen */
  const choose = (chosen) => {
    remember("pace", Number(chosen));
    set?.(Number(chosen));
  };
  const help = "How long it pauses before each move, so that you can follow.";
  return select("The computer’s pace", paces, pace, choose, help);
}

/** @param {boolean} on @param {(on: boolean) => unknown} set */
export function overDaysSelect(on, set) {
  /** @type {[string, string][]} */
  const choices = [
    ["sitting", "In one sitting"],
    ["days", "Over days"],
  ];
  const help = on
    ? "Bots never pause or wait. Small questions are answered by each player’s standing orders, which they can change."
    : "";
  return select("We play", choices, on ? "days" : "sitting", (x) => set(x === "days"), help);
}
