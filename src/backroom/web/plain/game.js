/** For a game with no page of its own: its prompt, to which the shell adds a button for each move. */

import { h } from "/static/kit.js";

/** @param {import("/static/types.js").Table} table */
export function draw({ view }) {
  return h("h2.panel", { tabindex: -1, "data-focus": "rest" }, view.prompt);
}
