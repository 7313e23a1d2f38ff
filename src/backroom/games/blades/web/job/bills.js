/** The payoff and the heat: the GM's switches, and the sum that everyone sees. */

import { h, moveButton, signed } from "/static/kit.js";
import { answerButton, movesOf } from "../pieces.js";
import { formButton, Terms } from "./controls.js";

/** @import { Child } from "/static/types.js" */
/** @import { Blades, JobStatus, JobSum } from "../types.js" */

const TAKES = Object.entries({
  0: "Nothing",
  2: "Minor",
  4: "Small",
  6: "Standard",
  8: "Big",
  10: "Major",
}).map(([value, text]) => ({ value, label: [h("b", value), " ", text] }));
const WAR = -3;

/** @param {Blades} table */
export function drawPayoff(table) {
  const terms = Terms.of(table, "payoff");
  const switches = terms && [
    terms.chips("coin", TAKES),
    terms.toggles("How it went", ["won", "quiet", ...terms.named("gift_")]),
    h("div.job-pair", terms.select("target"), terms.select("boss")),
    terms.value("boss") !== "none" && terms.toggles("The tithe", ["withheld"]),
    h("div.row", formButton(table, "payoff-status", "Change their status", ".small")),
    h(
      "details",
      h("summary", "Exact numbers, claims and hold"),
      h(
        "div.stack",
        h(
          "div.row",
          terms.stepper("coin", "Coin"),
          terms.stepper("tier"),
          terms.stepper("more_rep"),
        ),
        terms.select("claim"),
        terms.toggles("Its other aims", ["weakens", "lair"]),
      ),
    ),
  ];
  return drawBill(table, switches);
}

/** @param {Blades} table */
export function drawHeat(table) {
  const terms = Terms.of(table, "heat");
  const factors = ["high_profile", "hostile_turf", "killing", ...(terms?.named("gift_") ?? [])];
  const switches = terms && [
    terms.chips("exposure"),
    terms.toggles("What adds to it", factors),
    terms.stepper("more_heat"),
  ];
  return drawBill(table, switches);
}

/** @param {Blades} table @param {Child} switches */
function drawBill(table, switches) {
  const bill = table.view.job?.bill;
  if (!bill) return null;
  return h(
    "div.job-bill",
    { class: { alone: !switches } },
    switches && h("div.stack", switches),
    h(
      "div.stack",
      h(
        "div.paper.job-ledger",
        { role: "group", "aria-label": "The sum" },
        bill.sums.map(drawSum),
        bill.statuses.length > 0 && h("ul", bill.statuses.map(drawStatus)),
        bill.notes.map((note) => h("p", note)),
      ),
      h(
        "div.row",
        movesOf(table, "settle", "tithe").map(({ text }) => answerButton(table, text, ".big")),
        moveButton(table, "skip", { classes: ".quiet.small" }),
      ),
    ),
  );
}

/** @param {JobSum} sum */
function drawSum({ name, parts, total, after }) {
  return h(
    "div",
    { key: name },
    h(
      "table",
      h(
        "tbody",
        parts.map(([source, amount], at) =>
          h("tr", h("th", { scope: "row" }, source), h("td", at ? signed(amount) : amount)),
        ),
      ),
      h("tfoot", h("tr", h("th", { scope: "row" }, name), h("td", total))),
    ),
    h("small", after),
  );
}

/** @param {JobStatus} status */
function drawStatus({ key, name, before, after }) {
  /** @param {number} status */
  const shown = (status) => (status ? signed(status) : "0");
  return h(
    "li",
    { key },
    `Status with ${name}: ${shown(before)} → `,
    h("b", shown(after)),
    after === WAR && before !== WAR && h("b.peril", " This means war."),
  );
}
