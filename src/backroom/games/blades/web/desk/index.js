/** What the page draws of the GM's desk. */

/** @import { Child } from "/static/types.js" */
/** @import { Blades, Panel } from "../types.js" */

/** @type {Record<string, (table: Blades) => Child>} */
export const stages = {};

/** @type {Panel[]} */
export const panels = [];

/** @type {string[]} */
export const placedForms = [];

/** Drawn under whatever is being asked. @param {Blades} _table @returns {Child} */
export function drawExtras(_table) {
  return null;
}
