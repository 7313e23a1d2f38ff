/** The activity that a scoundrel has chosen: its dice and odds, its result, and what follows. */

import { dice, h, moveButton } from "/static/kit.js";
import { chips } from "../chip-form.js";
import { answerButton, button, diceWords, movesOf, scoundrelAt, shiftWords } from "../pieces.js";
import { drawOdds, drawPool } from "../roll.js";
import { formButton } from "./dialogs.js";

/** @import { ActivityUnderWay, Blades } from "../types.js" */

/** @param {Blades} table @param {ActivityUnderWay} activity */
export function drawUnderWay(table, activity) {
  if (activity.faces.length) return drawResult(table, activity);
  const { pool, shifts, outcomes, chance, payment, stage } = activity;
  const rolled = pool.length > 0;
  const { suggested } = table.view;
  return [
    h(
      "div.roll",
      h(
        "div.tray",
        rolled
          ? [
              h("h3.eyebrow", `Downtime roll: ${diceWords(activity.dice)}`),
              drawPool(table, activity),
            ]
          : h("p.certain", outcomes[0]?.text),
        shifts.length > 0 && h("small", `Result level: ${shiftWords(shifts)}`),
        chance && h("p.at-stake", chance),
        payment && h("small", `It takes ${payment}.`),
        h(
          "div.row.throw-it",
          stage === "typing"
            ? [
                button("Type in the dice", () => table.openForm("activity-dice"), ".primary.big"),
                moveButton(table, "roll", { classes: ".small" }),
              ]
            : [
                suggested !== "roll" && suggested && answerButton(table, suggested),
                answerButton(table, "roll", ".big.roll-it"),
                suggested !== "back" && moveButton(table, "back", { classes: ".quiet.small" }),
              ],
        ),
      ),
      rolled && drawOdds(outcomes),
    ),
    drawBonuses(table, activity),
    drawAction(table, activity),
    h(
      "div.row",
      movesOf(table, "pay-with", "power")
        .filter(({ text }) => text !== suggested)
        .map(({ text }) => moveButton(table, text, { classes: ".small" })),
      formButton(table, "activity-bonus", { classes: ".quiet.small" }),
    ),
  ];
}

/** @param {Blades} table @param {ActivityUnderWay} activity */
function drawBonuses(table, { bonuses }) {
  const drawn = bonuses.map(({ key, label, on, then }) => {
    const text = `${on ? "drop" : "add"} ${key}`;
    if (!table.offer(text) || text === table.view.suggested) return null;
    return h(
      "button.chip.bonus",
      { key, "aria-pressed": on, onclick: () => table.play(text) },
      h("span", label, h("small.soft", `${on ? "Without it" : "With it"}: ${then}`)),
    );
  });
  return drawn.some(Boolean) && h("div.bonuses", drawn);
}

/** @param {Blades} table @param {ActivityUnderWay} activity */
function drawAction(table, { action }) {
  const others = movesOf(table, "with");
  if (!action || !others.length) return null;
  for (const { text } of others) table.offer(text);
  const ratings = scoundrelAt(table, table.seat)?.actions ?? [];
  const keys = table.guide.downtime?.actions ?? [];
  const choices = ratings.map(([name, dots], at) => ({
    value: keys[at],
    label: `${name} ${dots}`,
  }));
  return chips("with", "The action that fits how you do it", choices, action, (key) =>
    table.play(`with ${key}`),
  );
}

/** @param {Blades} table @param {ActivityUnderWay} activity */
function drawResult(table, { title, faces, stage, dice: pool }) {
  return h(
    "div.tray.activity-result",
    h("h3.eyebrow", title),
    dice(faces),
    pool <= 0 && h("small", "With no dice in the pool, the worse one counts."),
    h(
      "div.choices",
      { class: { wordy: stage === "overindulged" } },
      table.moves.map(({ text }) => answerButton(table, text, ".choice")),
    ),
  );
}
