/** The turn timer's lengths, as a menu offers them and as a clock reads. */

import { select } from "./fields.js";
import { plural } from "./words.js";

const [MINUTE, HOUR, DAY] = [60, 3600, 86400];
const LENGTHS = [0, 30, MINUTE, 2 * MINUTE, 5 * MINUTE, 15 * MINUTE, HOUR, DAY, 3 * DAY];
const OVER_DAYS = [0, 4 * HOUR, 12 * HOUR, DAY, 2 * DAY, 3 * DAY, 7 * DAY];

/** @param {number} seconds */
export function lengthOf(seconds) {
  if (seconds % DAY === 0) return plural(seconds / DAY, "day");
  if (seconds % HOUR === 0) return plural(seconds / HOUR, "hour");
  return seconds % MINUTE === 0 ? plural(seconds / MINUTE, "minute") : plural(seconds, "second");
}

/** "1:05", "3 h 20 min" or "2 d 4 h". @param {number} seconds */
export function clockOf(seconds) {
  /** @param {number} unit @param {number} [within] */
  const count = (unit, within = Infinity) => Math.floor((seconds % within) / unit);
  if (seconds >= DAY) return `${count(DAY)} d ${count(HOUR, DAY)} h`;
  if (seconds > HOUR) return `${count(HOUR)} h ${count(MINUTE, HOUR)} min`;
  return `${count(MINUTE)}:${String(seconds % MINUTE).padStart(2, "0")}`;
}

/** @param {number} seconds @param {(seconds: number) => unknown} set */
export function timerSelect(seconds, set, overDays = false) {
  const lengths = [...new Set([...(overDays ? OVER_DAYS : LENGTHS), seconds])].sort(
    (a, b) => a - b,
  );
  return select(
    "Turn timer",
    lengths.map((each) => [each, each ? `${lengthOf(each)} a move` : "None"]),
    seconds,
    (chosen) => set(Number(chosen)),
    seconds ? "If it runs out, the computer stands in until the player comes back." : "",
  );
}
