/** A roll around a score: its dice, and the exact odds of each result. */

import { die, h, signed } from "/static/kit.js";
import { diceWords, shiftWords, times } from "../pieces.js";
import { drawOdds } from "../roll.js";

/** @import { Child } from "/static/types.js" */
/** @import { JobRoll } from "../types.js" */

/** @param {string} title @param {JobRoll} roll @param {Child} buttons */
export function drawTray(title, { pool, dice, shifts, odds }, buttons) {
  const parts = pool.map(([source, count], at) =>
    h(
      "li",
      { key: `${at} ${source}`, class: { lost: count < 0 } },
      h("span.dice", count ? times(Math.abs(count), () => die(0, { class: "ready" })) : die(0)),
      h("small", source, " ", h("b", at ? signed(count) : count)),
    ),
  );
  return h(
    "div.roll",
    h(
      "div.tray",
      h("h3.eyebrow", `${title}: ${diceWords(dice)}`),
      h("ul.pool", parts),
      dice <= 0 && h("p.hint", "No dice: two are thrown, and the worse one counts."),
      shifts.length > 0 && h("small", `Result level: ${shiftWords(shifts)}`),
      h("div.row.throw-it", buttons),
    ),
    drawOdds(odds),
  );
}
