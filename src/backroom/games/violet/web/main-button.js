/** The one highlighted button. The view says what it plays, and what comes of that. */

import { h, percent, plural } from "/static/kit.js";
import { explained, playAsked, take } from "./choices.js";
import { confirmFlash } from "./flash.js";
import { drawSet, portrait, rogueOf } from "./pieces.js";

/** @import { Child } from "/static/types.js" */
/** @import { Choice, Heist, Plan } from "./types.js" */

/** On a shared device, a crewmate's roll is put forward in place of waiting for it.
 * @param {Heist} table */
export function leadingSeat(table) {
  /** @param {Heist} seat @param {string} verb */
  const suggests = (seat, verb) => firstChoice(seat)?.verb === verb;
  if (!suggests(table, "wait")) return table;
  return table.held.find((seat) => suggests(seat, "act")) ?? table;
}

/** Whether the main button plays just these moves, so that they need no other.
 * @param {Heist} table @param {...string} moves */
export function isMain(table, ...moves) {
  const main = table.view.suggested?.moves ?? [];
  return leadingSeat(table).seat === table.seat && sameMoves(main, moves);
}

/** Takes the listed moves with these verbs, and gives those that still need a button.
 * @param {Heist} table @param {...string} verbs */
export function others(table, ...verbs) {
  return take(table, ...verbs).filter((choice) => !isMain(table, choice.move));
}

/** @param {Heist} table */
function firstChoice({ view, question }) {
  const move = question === null ? null : view.suggested?.moves[0];
  return view.choices.find((choice) => choice.move === move);
}

/** @param {Heist} shown */
export function drawMain(shown) {
  const table = leadingSeat(shown);
  const [first, suggested] = [firstChoice(table), table.view.suggested];
  if (!first || !suggested) return null;
  const { moves, label, effects } = suggested;
  if (moves.length === 1) table.offer(first.move);
  const onclick = () => {
    if (first.verb === "flash") return confirmFlash(table, first.rogue);
    return first.warning ? playAsked(table, first) : table.play(moves);
  };
  const props = { key: `${moves}`, "data-focus": "next", "data-moves": moves.join(","), onclick };
  if (first.verb === "act") return h("button.button.primary.big.roll", props, rollAs(table, first));
  const plan = table.view.hand?.plans.find((each) => sameMoves(each.moves, moves));
  if (plan) return h("button.button.primary.plan", props, planBody(plan, effects));
  return h("button.button.primary.main", props, explained(label, effects.join(" · ")));
}

/** The risks are shown where dice are left over, since they then differ from the cards' own.
 * @param {Plan} plan @param {string[]} effects @returns {Child} */
export function planBody({ crimes, remainder }, effects) {
  const title = remainder.length ? "Keep the matches" : "Keep every die";
  const odds = crimes.map(({ set, risk }) =>
    h("span.odds", drawSet(set), ` ${percent(risk)} risk`),
  );
  return [
    explained(`${title}: ${plural(crimes.length, "Crime")}`, effects.join(" · ")),
    remainder.length > 0 && h("span.row", odds),
  ];
}

/** @param {Heist} table @param {Choice} choice @returns {Child} */
export function rollAs(table, choice) {
  const { name = "", action_dice: dice = 0 } = rogueOf(table, choice.rogue) ?? {};
  return [portrait(table, name), `Roll ${plural(dice, "die", "dice")} as ${name}`];
}

/** In any order. @param {string[]} a @param {string[]} b */
function sameMoves(a, b) {
  return `${a.toSorted()}` === `${b.toSorted()}`;
}
