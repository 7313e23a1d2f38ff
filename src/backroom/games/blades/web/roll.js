/** A roll before it is thrown: its dice and where they came from, its odds, and what can be added. */

import { capital, die, h, moveButton, percent, plural, signed } from "/static/kit.js";
import { drawAbilities, isAbility } from "./abilities.js";
import { effectWords } from "./approaches.js";
import {
  answerButton,
  diceWords,
  fact,
  movesOf,
  nameAt,
  positionTag,
  shiftWords,
  term,
  times,
} from "./pieces.js";
import { drawStepIn } from "./teamwork.js";

/** @import { Child } from "/static/types.js" */
/** @import { Blades, Odds, Pool, Resistance, Roll } from "./types.js" */

const TITLES = {
  action: "Action roll",
  effect: "Effect roll",
  fortune: "Fortune roll",
  resist: "Resistance",
};
/** The term that explains a source of dice whose words are not themselves one.
 * @type {[RegExp, string][]} */
const SOURCES = [
  [/’s backup$/, "Backup"],
  [/’s help$/, "Assist"],
  [/^Pushing/, "Push"],
  [/harm$/, "Harm"],
  [/^Scale/, "Scale"],
  [/^(Insight|Prowess|Resolve)$/, "Attribute"],
];

/** @param {Blades} table @param {Roll} roll @param {Child} [lesson] */
export function drawRoll(table, roll, lesson) {
  const mine = table.view.stage === "prepare";
  const byEffect = roll.kind === "effect" || roll.kind === "resist";
  return [
    drawStakes(table, roll),
    h(
      "div.roll",
      h(
        "div.tray",
        h("h3.eyebrow", term(table, TITLES[roll.kind]), `: ${diceWords(roll.dice)}`),
        drawPool(table, roll, byEffect),
        drawShifts(roll.shifts),
        roll.group?.map((each) => [
          h(
            "h3.eyebrow",
            each.cohort ?? `${nameAt(table, each.seat)} follows`,
            `: ${diceWords(each.dice)}`,
          ),
          drawPool(table, each),
          drawShifts(each.shifts),
        ]),
        roll.abilities?.map((text) => h("small.in-force", text)),
        roll.costs.length > 0 && h("small.owed", h("b", "It costs: "), roll.costs.join("; ")),
        mine && drawAbilities(table),
        drawStepIn(table, "backup"),
        mine && drawThrow(table),
      ),
      lesson,
      drawOdds(roll.odds, roll.success),
    ),
    mine && drawExtras(table),
  ];
}

/** @param {Roll["shifts"]} shifts */
function drawShifts(shifts) {
  return shifts.length > 0 && h("small", `Result level: ${shiftWords(shifts)}`);
}

/** @param {Blades} table @param {Roll} roll */
function drawStakes(
  table,
  { position, position_shifts, danger, effect, level, ticks, level_shifts },
) {
  if (!position) return null;
  const name = capital(position);
  const marked = [
    typeof ticks === "number" && plural(ticks, "segment"),
    shiftWords(level_shifts ?? []),
  ];
  return h(
    "div.stakes",
    fact(
      term(table, "Position"),
      positionTag(position, term(table, name)),
      position_shifts?.map(([source]) => source).join(", "),
    ),
    level && fact(term(table, "Effect"), capital(level), marked.filter(Boolean).join("; ")),
    effect &&
      fact(
        term(table, "Effect roll", "If it works"),
        effectWords(effect),
        shiftWords(effect.shifts),
      ),
    danger && fact(term(table, "Danger"), danger.name, capital(danger.text)),
  );
}

/** @param {Blades} table @param {Pool} pool @param {boolean} [byEffect] its rating is an effect's */
export function drawPool(table, { pool, dice }, byEffect = false) {
  const parts = pool.map(([source, count], at) => {
    const name =
      byEffect && at === 0
        ? `${source} (effect)`
        : (SOURCES.find(([pattern]) => pattern.test(source))?.[1] ?? source);
    return h(
      "li",
      {
        key: `${source} ${pool.slice(0, at).filter(([x]) => x === source).length}`,
        class: { lost: count < 0 },
      },
      h("span.dice", count ? times(Math.abs(count), () => die(0, { class: "ready" })) : die(0)),
      h("small", term(table, name, source), " ", h("b", at ? signed(count) : count)),
    );
  });
  return [
    h("ul.pool", parts),
    dice <= 0 && h("p.hint", term(table, "No dice"), ": two are thrown, and the worse one counts."),
  ];
}

/** An addition that is worth its price comes before the roll, as the main button.
 * @param {Blades} table */
function drawThrow(table) {
  const { suggested } = table.view;
  return h(
    "div.row.throw-it",
    suggested && suggested !== "roll" && !isAbility(suggested) && answerButton(table, suggested),
    answerButton(table, "roll", ".big.roll-it"),
    moveButton(table, "clear", { classes: ".quiet.small" }),
    moveButton(table, "withdraw", { classes: ".quiet.small" }),
  );
}

/** @param {Odds[]} rows @param {number} [success] */
export function drawOdds(rows, success) {
  /** @param {Odds} row */
  const drawRow = ({ label, chance, exact, text }) =>
    h(
      "tr",
      { key: label, class: { never: chance === 0 } },
      h("th", { scope: "row" }, label),
      h("td", text, h("span.meter", { style: { "--chance": chance } })),
      h("td", h("b", percent(chance)), chance > 0 && chance < 1 && h("small", exact)),
    );
  return h(
    "table.odds",
    h(
      "caption.eyebrow",
      "The exact odds",
      success !== undefined && [": ", h("b", `${percent(success)} to succeed`)],
    ),
    h("tbody", rows.map(drawRow)),
  );
}

/** @param {Blades} table */
function drawExtras(table) {
  const srd = table.view.edition === "srd";
  /** Under its heading, a bargain needs only its terms. @param {string} text */
  const terms = (text) => {
    const bargain = table.view.bargains.find(({ number }) => text === `bargain ${number}`);
    return (
      bargain && h("span", h("b", "+1d: "), bargain.name, bargain.price && ` (${bargain.price})`)
    );
  };
  /** @param {string} title @param {string} verb @param {...string} others */
  const group = (title, verb, ...others) => {
    const moves = movesOf(table, verb, ...others).filter(
      ({ text }) => text !== table.view.suggested,
    );
    if (!moves.length) return null;
    return h(
      "div.extra",
      { key: verb, "data-verb": verb },
      h("h3.eyebrow", term(table, title)),
      moves.map(({ text }) => moveButton(table, text, { classes: ".small", label: terms(text) })),
    );
  };
  return h(
    "div.extras",
    group(srd ? "Assist" : "Backup", "ask"),
    group("Push", "push"),
    group("Trade", "trade"),
    group("Group action", "lead", "cohort"),
    group("Devil’s Bargain", "bargain"),
  );
}

/** The danger that has come true. @param {Blades} table */
export function drawBlow(table) {
  const { blow } = table.view;
  if (!blow) return null;
  return h(
    "p.blow",
    h("span.eyebrow", term(table, "Danger"), ` for ${nameAt(table, blow.seat)}`),
    h("strong", blow.name),
    h("span", capital(blow.text)),
    blow.if_trauma && h("small", blow.if_trauma),
  );
}

/** The final edition: what resisting may cost, beside the choice of whether to.
 * @param {Blades} table @param {Resistance} resistance @param {Child} choices
 * @param {Child} lesson */
export function drawResistance(table, resistance, choices, lesson) {
  const { dice, trauma, odds, costs } = resistance;
  return h(
    "div.roll.resisting",
    h(
      "div.tray",
      h("h3.eyebrow", term(table, "Resistance"), `: ${diceWords(dice)}`),
      drawPool(table, resistance),
      costs.length > 0 && h("small.owed", h("b", "The odds include: "), costs.join("; ")),
      trauma > 0 &&
        h("p.hint", `${percent(trauma)} that it brings `, term(table, "Trauma", "trauma")),
      choices,
    ),
    lesson,
    drawOdds(odds),
  );
}
