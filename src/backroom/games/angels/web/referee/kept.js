/** The maps that this browser keeps, newest first. One goes only when its owner forgets it. */

import { recall, remember } from "/static/kit.js";

/** @typedef {{ text: string, at?: number }} KeptMap `text` is from `textOf`, and `at` a time */

const MAPS = "angels.referee.maps";
/** Where Backroom once kept a single position. It joins the list at the next change. */
const SINGLE = "angels.referee";

/** @returns {KeptMap[]} */
export function keptMaps() {
  const maps = recall(MAPS, /** @type {KeptMap[]} */ ([]));
  const text = recall(SINGLE, "");
  return text && !maps.some((each) => each.text === text) ? [...maps, { text }] : maps;
}

/**
 * A map is known by its text, so two tabs that edit the same one each keep their own.
 * Gives whether the browser could store the list.
 * @param {string} before the text to drop, if any @param {string} after the text to keep, if any
 */
export function replaceKept(before, after) {
  const others = keptMaps().filter(({ text }) => text !== before && text !== after);
  const stored = remember(MAPS, after ? [{ text: after, at: Date.now() }, ...others] : others);
  if (stored) remember(SINGLE, null);
  return stored;
}
