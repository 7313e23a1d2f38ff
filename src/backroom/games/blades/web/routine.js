/** Questions with one sensible answer, which the page gives for a player who sits alone. */

import { h, recall, redraw, remember } from "/static/kit.js";
import { inputOf } from "./chip-form.js";

/** @import { Blades } from "./types.js" */

const STOPS = "blades.stops-at-every-roll";

/** Another person may want to step in before a roll. @param {Blades} table */
function sitsAlone({ info, seat }) {
  return info.seats.every(({ name, bot, person }) => name === seat || (bot && !person));
}

/**
 * The same table, at which a move is followed by the routine ones that it leads to. Only a press
 * starts that, so a question that comes back after an undo or a reload waits for its answer.
 * @param {Blades} table @returns {Blades}
 */
export function skippingRoutine(table) {
  /** @type {Blades["play"]} */
  const play = async (move) => {
    if (!(await table.play(move))) return false;
    for (let now = table.now(); now.view.routine && sitsAlone(now); now = table.now()) {
      if (recall(STOPS, false) || !(await now.play(now.view.suggested ?? ""))) break;
    }
    return true;
  };
  return Object.create(table, { play: { value: play } });
}

/** @param {Blades} table */
export function drawStopSwitch(table) {
  if (table.question === null || !sitsAlone(table)) return null;
  const onchange = (/** @type {Event} */ event) => {
    remember(STOPS, inputOf(event).checked);
    redraw();
  };
  const box = h("input", { type: "checkbox", checked: recall(STOPS, false), onchange });
  return h("label.check.soft", box, "Stop before every roll");
}
