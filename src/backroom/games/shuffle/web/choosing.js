/** The thing that has been picked up, and the ways in which it can be played. */

import { h, listOf, percent } from "/static/kit.js";
import { icon } from "./art.js";
import { readableSlip } from "./cards.js";
import { drawBeneath } from "./city.js";
import { drop, optionsAt } from "./picking.js";
import { COLUMNS, capital, characterOf, LEVELS, place, signed } from "./words.js";

/** @import { Option, Shuffle, View } from "./types.js" */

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
      : [
          h("h3.eyebrow", "You have picked up"),
          key && readableSlip(table, key),
          drawUses(table, options),
        ],
    h("button.button.quiet.small", { onclick: drop }, "Put it back"),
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
  return h(
    "div.uses",
    options.map((option) =>
      h("button.button.primary", { onclick: () => table.play(option.text) }, words(option)),
    ),
  );
}

/** @param {Shuffle} table @param {string} name @param {string} level @param {Option[]} options */
function drawShifts(table, name, level, options) {
  const column = table.view.city[COLUMNS.indexOf(name)];
  const pile = column.levels[LEVELS.indexOf(level)];
  /** @param {Option} option */
  const drawShift = ({ text, args: [, , way] }) => {
    const prospect = table.view.prospects[text];
    const to = LEVELS[LEVELS.indexOf(level) + (way === "up" ? -1 : 1)];
    return h(
      "button.shift",
      { onclick: () => table.play(text) },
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
        "A Scene Change card is turned and added to what you have. The odds count that, and no rival’s goons.",
        first.odds.shuffle > 0 && ` It may be the Big Shuffle: ${percent(first.odds.shuffle)}.`,
      ),
  ];
}

/** @param {View["prospects"][string]} prospect */
function drawProspect({ difficulty, lines, total, odds, own_goons }) {
  const sources = listOf(lines.map(([source, points]) => `${source} ${signed(points)}`));
  return [
    odds && h("b.chance", percent(odds.success)),
    h("span", `Difficulty ${difficulty}. You have ${total}`, sources && ` (${sources})`, "."),
    typeof odds?.with_goons === "number" &&
      odds.with_goons > odds.success &&
      h("span", h("b", percent(odds.with_goons)), ` with your goons (${signed(own_goons)}).`),
  ];
}

/** A line of advice, for a question whose answers lie elsewhere on the table. @param {Shuffle} table */
export function whatToTouch({ view, moves }) {
  /** @param {...string} verbs */
  const any = (...verbs) => moves.some(({ text }) => verbs.includes(text.split(" ")[0]));
  if (any("goon")) return "Touch a lit goon in your hand to hire it, for or against.";
  if (view.step === "discard") return "Touch the card in your hand that you will give up.";
  const things = [
    any("attempt") && "a lit card in the city to try to move it (a Scene Change)",
    any("move") && "a lit card in the city",
    any("play", "react", "patrol") && "a lit card in your hand to play it",
    any("reassign", "remove") && "a posted Patrol",
  ].filter((each) => typeof each === "string");
  if (things.length) return `Touch ${listOf(things, "or")}.`;
  if (view.step === "hire") return "You hold no goon. Nobody else can tell.";
  return view.step === "react" && "You hold no Reaction to this. Nobody else can tell.";
}
