/** Names for places, kinds and players, and terms that explain themselves. */

import { capital, term as termOf } from "/static/kit.js";

/** @import { Child } from "/static/types.js" */
/** @import { Shuffle } from "./types.js" */

export const COLUMNS = ["who", "what", "where"];
export const LEVELS = ["uptown", "midtown", "downtown"];

/** "the Who", or "Uptown". @param {string} name */
export function place(name) {
  return COLUMNS.includes(name) ? `the ${capital(name)}` : capital(name);
}

/** @param {string} kind */
export function kindName(kind) {
  return kind === "change" ? "Scene Change" : capital(kind);
}

/** @param {Shuffle} table @param {string} name @param {Child} [label] */
export function term({ guide }, name, label) {
  return termOf(guide.terms, name, label);
}

/** A seat's character, as the story names it. @param {Shuffle} table @param {string} seat */
export function characterOf({ view }, seat) {
  return view.players.find((each) => each.seat === seat)?.name ?? "Somebody";
}
