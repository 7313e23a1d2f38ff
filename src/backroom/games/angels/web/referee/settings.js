/** The map's size and sight rule, and ways to start afresh. */

import { h, openDialog, redraw, toast } from "/static/kit.js";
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

export function offerNewMap() {
  const size = { width: state.draft.board.width, height: state.draft.board.height };
  /** @param {string} label @param {"width" | "height"} way */
  const field = (label, way) =>
    stepper(label, size[way], [1, MOST.side], (count) => {
      size[way] = count;
      redraw();
    });
  openDialog({
    title: "A new map",
    draw: (close) => {
      const onclick = () => {
        edit((draft) => clear(draft, size));
        Object.assign(state, { tool: "wall", chosen: null });
        redraw();
        close();
      };
      return [
        h(
          "div.stack",
          h("p", "It starts empty. The behaviour card stays, and Undo brings the old map back."),
          h("div.fields", field("Columns", "width"), field("Rows", "height")),
        ),
        h("div.row.end", h("button.button.primary", { onclick }, "Start drawing")),
      ];
    },
  });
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
      h("button.button.small", { onclick: () => loadOrSay(EXAMPLE) }, "Load the example"),
    ),
  );
}
