/** Moving a scoundrel's coin: to the stash and back, to a teammate, or to the crew. */

import { h } from "/static/kit.js";
import { openDraft } from "../chip-form.js";
import { scoundrelAt } from "../pieces.js";

/** @import { Blades } from "../types.js" */

/** @param {Blades} table */
export function openCoin(table) {
  openDraft(table, "coin", {
    yes: "Move it",
    draw: (draft) => {
      const sheet = scoundrelAt(table.now(), table.seat)?.sheet;
      return [
        sheet && h("p", `${sheet.name} has ${sheet.coin} coin, and a stash of ${sheet.stash}.`),
        draft.draw("use", "coin"),
        draft.value("use") === "spend" && draft.draw("on"),
      ];
    },
  });
}
