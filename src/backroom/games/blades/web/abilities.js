/** Special abilities on a roll, and the dice and levels that are added or taken by hand. */

import { h, moveButton } from "/static/kit.js";
import { openDraft } from "./chip-form.js";
import { button, formOf } from "./pieces.js";

/** @import { Blades } from "./types.js" */

/** Whether this move chooses an ability or takes one back. @param {string} text */
export function isAbility(text) {
  return /^(use|drop) /.test(text);
}

/** The abilities of which the player says whether they apply. @param {Blades} table */
export function drawAbilities(table) {
  const moves = table.moves.filter(({ text }) => isAbility(text));
  if (!moves.length) return null;
  return h(
    "div.on-offer",
    { role: "group", "aria-label": "Abilities" },
    h("h3.eyebrow", "Does an ability apply?"),
    moves.map(({ text }) => {
      const next = text === table.view.suggested;
      const state = next ? ".primary" : text.startsWith("drop") ? ".chosen" : "";
      return moveButton(table, text, { classes: `.small${state}`, next });
    }),
  );
}

/** @param {Blades} table */
export function drawAdjust(table) {
  const form = formOf(table, "adjust");
  return form && button(form.title, () => openAdjust(table), table.view.gm ? "" : ".quiet.small");
}

/** @param {Blades} table */
function openAdjust(table) {
  openDraft(table, "adjust", {
    yes: "Change the roll",
    draw: (draft) => {
      const change = String(draft.value("change"));
      return [
        draft.draw("change"),
        /^(dice|result)/.test(change) && draft.draw("who"),
        !change.startsWith("undo") && draft.draw("reason"),
      ];
    },
  });
}
