/** The map's size and sight rule, and ways to start afresh. */

import { h, openDialog, redraw, toast } from "/static/kit.js";
import { flag, stepper } from "./controls.js";
import { MOST } from "./draft.js";
import { clear, resize } from "./edits.js";
import { EXAMPLE } from "./example.js";
import { showMission } from "./sharing.js";
import { edit, load, messageOf, state } from "./store.js";

/** @import { Draft } from "./types.js" */

/** The draft that the last shrinking left, so that a run of them keeps one copy. @type {unknown} */
let shrunk = null;

/** @param {Draft} draft */
function countThings({ board, heroes, enemies, objects }) {
  return [board.walls, board.doors, board.solid, heroes, enemies, objects].flat().length;
}

/** @param {number} width @param {number} height */
function setSize(width, height) {
  const trial = structuredClone(state.draft);
  resize(trial, width, height);
  const cuts = countThings(trial) < countThings(state.draft);
  const copied = shrunk === state.draft;
  edit((draft) => resize(draft, width, height), { asNewMap: cuts && !copied });
  if (cuts || copied) shrunk = state.draft;
  if (cuts) toast("What lay beyond the new edge was removed. Undo brings it back.");
}

function loadExample() {
  load(EXAMPLE).catch((error) => toast(messageOf(error), "error"));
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
        edit((draft) => clear(draft, size), { asNewMap: true });
        Object.assign(state, { tool: "wall", chosen: null });
        redraw();
        close();
      };
      return [
        h(
          "div.stack",
          h(
            "p",
            "It starts empty. The behaviour card stays, and what you have drawn is kept under “Your other maps”.",
          ),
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
      h("button.button.small", { onclick: showMission }, "Copy as a mission"),
      h("button.button.small", { onclick: loadExample }, "Load the example"),
    ),
  );
}
