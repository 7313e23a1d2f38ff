/** Flashbacks, and whatever else may be done beside the question that stands. */

import { draftOf, h, moveButton } from "/static/kit.js";
import { chips, Draft, openDraft, sending } from "../chip-form.js";
import { drawActions } from "../declare.js";
import { answerButton, button, formOf, movesOf } from "../pieces.js";
import { formButton } from "./controls.js";

/** @import { Blades } from "../types.js" */

const PRICES = ["Easy to arrange", "Tricky, or unlikely", "Elaborate", "Far-fetched"];

/** @param {Blades} table */
export function drawPricing(table) {
  const form = formOf(table, "flashback-price");
  if (!form) return null;
  for (const { text } of movesOf(table, "price")) table.offer(text);
  const stored = draftOf(table, "flashback-price");
  const draft = new Draft(form, stored);
  const then = draft.value("then");
  /** @param {string} name @param {string[]} labels */
  const numbers = (name, labels) => {
    const choices = labels.map((label, value) => ({ value: String(value), label }));
    const choose = (/** @type {string} */ value) => draft.set(name, value);
    return chips(name, draft.field(name)?.label, choices, String(draft.value(name)), choose);
  };
  const stresses = [...PRICES.map((text, n) => `${n}: ${text.toLowerCase()}`), "4", "5"];
  const submit = () => table.submit("flashback-price", draft.values());
  const ruleOut = table.offer("rule-out");
  return h(
    "form.stack",
    { onsubmit: sending(() => stored.send(table, submit)) },
    then === "activity"
      ? h("p.soft", "An activity costs 1 coin or 1 rep, and no stress.")
      : numbers("stress", stresses),
    draft.draw("then"),
    then === "fortune" && numbers("dice", [..."0123456"]),
    h(
      "div.row",
      h("button.button.primary.big", { type: "submit", "data-focus": "next" }, "Name the price"),
      h("button.button", { type: "button", onclick: () => table.play("rule-out") }, ruleOut?.label),
    ),
  );
}

/** @param {Blades} table */
export function drawPaying(table) {
  const actions = movesOf(table, "act");
  for (const { text } of actions) table.offer(text);
  return [
    actions.length > 0 && drawActions(table, (key) => table.play(`act ${key}`)),
    h("div.row", answerButton(table, "accept"), moveButton(table, "drop")),
  ];
}

/** @param {Blades} table */
export function drawAsides(table) {
  if (formOf(table, "flashback")) table.offer("flashback");
  const buttons = [
    formButton(table, "flashback", "Ask the GM", ".small"),
    table.view.stage !== "floor" && drawRollAside(table),
    formButton(table, "give-up", "Put it to the table"),
    formButton(table, "engagement-result", "Overrule it"),
    formButton(table, "move-on", "Move on"),
  ].filter(Boolean);
  return buttons.length > 0 && h("div.row", buttons);
}

/** In downtime only activities are limited. @param {Blades} table */
function drawRollAside(table) {
  const open = () =>
    openDraft(table, "declare", {
      yes: "Ask the GM for a call",
      draw: (draft) => draft.draw("goal", "action", "purpose"),
    });
  return formOf(table, "declare") && button("Make an ordinary roll", open, ".quiet.small");
}
