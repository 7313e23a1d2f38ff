/** The map's size and sight rule, and ways to start afresh. */

import { h, toast } from "/static/kit.js";
import { flag, stepper } from "./controls.js";
import { MOST } from "./draft.js";
import { clear, resize } from "./edits.js";
import { EXAMPLE } from "./example.js";
import { edit, load, messageOf, state } from "./store.js";

/** @param {number} width @param {number} height */
function setSize(width, height) {
  const pieces = () => [state.draft.heroes, state.draft.enemies, state.draft.objects].flat().length;
  const before = pieces();
  edit((draft) => resize(draft, width, height));
  if (pieces() < before) toast("Pieces beyond the new edge were removed. Undo brings them back.");
}

/** @param {string} text */
export function loadOrSay(text) {
  load(text).catch((error) => toast(messageOf(error), "error"));
}

export function drawSettings() {
  const { board, corners } = state.draft;
  return h(
    "section.panel.stack.settings",
    { "aria-label": "Map" },
    h("h2", "Map"),
    h(
      "div.fields",
      stepper("Columns", board.width, [1, MOST.side], (width) => setSize(width, board.height)),
      stepper("Rows", board.height, [1, MOST.side], (height) => setSize(board.width, height)),
    ),
    flag("Sight may graze the end of a wall", corners === "pass", (on) =>
      edit((draft) => Object.assign(draft, { corners: on ? "pass" : "block" })),
    ),
    h(
      "div.row",
      h("button.button.small", { onclick: () => edit(clear) }, "Clear the map"),
      h("button.button.small", { onclick: () => loadOrSay(EXAMPLE) }, "Load the example"),
    ),
  );
}
