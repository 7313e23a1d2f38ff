/** The thing that has been picked up, and the ways in which it can be played. */

import { capital, h, listOf, moveButton, percent, signed } from "/static/kit.js";
import { icon } from "./art.js";
import { readableSlip } from "./cards.js";
import { drawBeneath } from "./city.js";
import { optionsAt } from "./picking.js";
import { COLUMNS, characterOf, LEVELS, place } from "./words.js";

/** @import { Option, Plan, Shuffle } from "./types.js" */

/** @type {Record<string, string>} */
const VERBS = {
  play: "Play it",
  react: "React with it",
  discard: "Discard it",
  remove: "Remove it",
};

/** @param {Shuffle} table @param {string} thing */
export function drawChoice(table, thing) {
  const [kind, name, level] = thing.split(" ");
  const options = optionsAt(table, thing);
  const key = kind === "post" ? table.view.patrols[name]?.key : name;
  /** @param {HTMLElement} panel */
  const ref = (panel) =>
    queueMicrotask(() => {
      const post = document.querySelector(".post.aim");
      (post instanceof HTMLElement ? post : panel).focus({ preventScroll: true });
      (post?.closest(".city") ?? panel).scrollIntoView({ block: "nearest" });
    });
  return h(
    "div.choice",
    { key: thing, tabindex: -1, role: "group", "aria-label": "Your choice", ref },
    kind === "pile"
      ? drawShifts(table, name, level, options)
      : [key && readableSlip(table, key), drawUses(table, options)],
  );
}

/** @param {Shuffle} table @param {Option[]} options */
function drawUses(table, options) {
  if (options.some(({ verb }) => verb === "patrol" || verb === "reassign")) {
    return h("p.hint", "Now touch a lit post: above a column, or beside a level.");
  }
  /** @param {Option} option */
  const words = ({ verb, args: [key, aim], label }) => {
    if (verb === "goon") {
      const strength = table.view.hand.find((card) => card.key === key)?.strength ?? 0;
      return `${capital(aim)} it: ${signed(aim === "for" ? strength : -strength)}`;
    }
    return aim ? `On ${characterOf(table, aim)}` : (VERBS[verb] ?? label);
  };
  /** A card's only use just confirms the choice of it. @param {Option} option */
  const drawUse = (option) => {
    const main = options.length === 1 || option.text === table.view.main_move;
    return moveButton(table, option.text, {
      label: words(option),
      classes: main ? ".primary" : "",
    });
  };
  return h("div.uses", options.map(drawUse));
}

/** @param {Shuffle} table @param {string} name @param {string} level @param {Option[]} options */
function drawShifts(table, name, level, options) {
  const column = table.view.city[COLUMNS.indexOf(name)];
  const pile = column.levels[LEVELS.indexOf(level)];
  /** @param {Option} option */
  const drawShift = ({ text, verb, args: [, , way] }) => {
    if (verb === "lock") return moveButton(table, text, { label: "Lock it", classes: ".primary" });
    const prospect = table.view.prospects[text];
    const to = LEVELS[LEVELS.indexOf(level) + (way === "up" ? -1 : 1)];
    return h(
      "button.shift",
      { class: { helps: prospect?.helps }, onclick: () => table.play(text) },
      h("strong", way ? [icon(way), `${capital(way)} to ${place(to)}`] : "Take the title off"),
      prospect && drawProspect(prospect),
    );
  };
  const first = table.view.prospects[options[0]?.text];
  return [
    pile.seen.length
      ? readableSlip(table, pile.seen[0].key)
      : h("h3", `The title card of ${place(name)}`),
    drawBeneath(table, column, pile),
    options.map(drawShift),
    first?.empties && h("p.hint", "It is the last in Midtown: moving it brings the Big Shuffle."),
    first?.patrols.map((patrol) => h("p.hint", h("b", `Patrol, ${patrol.name}: `), patrol.text)),
    first?.odds &&
      h(
        "p.odds",
        "The odds count the card that will be turned, but no rival’s goons.",
        first.odds.shuffle > 0 && ` It may be the Big Shuffle: ${percent(first.odds.shuffle)}.`,
      ),
  ];
}

/** @param {Plan} prospect */
function drawProspect({ difficulty, lines, total, odds, own_goons, stakes }) {
  const sources = listOf(lines.map(([source, points]) => `${source} ${signed(points)}`));
  return [
    odds && h("b.chance", percent(odds.success)),
    h("span", `Difficulty ${difficulty}. You have ${total}`, sources && ` (${sources})`, "."),
    typeof odds?.with_goons === "number" &&
      odds.with_goons > odds.success &&
      h("span", h("b", percent(odds.with_goons)), ` with your goons (${signed(own_goons)}).`),
    stakes && h("span", h("b", stakes)),
  ];
}
