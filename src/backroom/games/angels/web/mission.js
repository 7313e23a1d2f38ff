/** What stands around the map: the goal, the turn track, the behaviour card and the bag. */

import { capital, h, listOf, plural, term } from "/static/kit.js";
import { emblem, icon } from "./art.js";
import { since } from "./log.js";
import { gloss, token } from "./widgets.js";

/** @import { Game, Mission, CardSide } from "./types.js" */

const LONGEST_TRACK = 24;

/** @param {Game} table @param {Mission} mission */
export function drawGoal(table, mission) {
  const { number, name, stage, goal } = mission;
  const { difficulty } = table.view;
  const level = difficulty === "normal" ? "" : ` (${difficulty})`;
  return h(
    "section.glass.orders",
    { "aria-label": "The mission" },
    h(
      "div",
      h("p.eyebrow", `Mission ${number}${level} · ${name} · ${stage.name}`),
      h("p.goal", icon("goal"), h("span", goal.text)),
      goal.either.length > 0 &&
        h(
          "ul.either",
          goal.either.map((text, at) => h("li", h("b", at ? "Or " : "Either "), text)),
        ),
    ),
    drawTurns(table, mission),
    drawTip(table, mission),
  );
}

/** @param {Game} table @param {Mission} mission */
export function drawTip({ guide }, { stage }) {
  return stage.tip && h("p.tip", h("b", "Tip: "), gloss(guide, stage.tip));
}

/** @param {Game} table @param {Mission} mission */
function drawTurns({ guide, events }, { turns, triggers, goal }) {
  const first = Number(since(events, "stage")[0]?.data.turns ?? 0);
  const length = Math.min(LONGEST_TRACK, Math.max(turns, first));
  const cells = Array.from({ length }, (_, at) => length - at).map((left) => {
    const trigger = triggers.includes(left);
    return h("i", { class: { past: left > turns, now: left === turns, trigger } }, trigger && "!");
  });
  const warning = triggers.length
    ? `Something happens at ${listOf(triggers.toReversed().map(String))}`
    : "";
  return h(
    "div.turns",
    { class: { short: turns <= 2 && !goal.survive } },
    h(
      "p",
      term(
        guide.terms,
        "Turn track",
        h("b", `${plural(turns, "turn")} ${goal.survive ? "to hold" : "left"}`),
      ),
      h("small", warning),
    ),
    h("div.cells", { "aria-hidden": true }, cells),
  );
}

/** @param {Game} table @param {Mission} mission */
export function drawIntel(table, mission) {
  const [{ guide }, { behaviour, bag }] = [table, mission];
  /** @param {CardSide} side @param {string} title */
  const side = ({ side: colour, lines }, title) =>
    h(
      "div.side",
      { "data-colour": colour, class: { hidden: !lines } },
      h("p.named", emblem(colour), h("strong", `${capital(colour)} ${title}`)),
      lines
        ? h(
            "ol",
            lines.map((line) => h("li", gloss(guide, line))),
          )
        : h("p.soft", "Their orders are face down."),
    );
  const flips = behaviour?.next.side !== behaviour?.showing.side;
  return h(
    "section.glass.intel",
    { "aria-label": "The bag and the enemy" },
    drawTip(table, mission),
    h(
      "div.row.spread",
      h("h3.eyebrow", term(guide.terms, "Bag")),
      h(
        "p.bag",
        guide.tokens.map((colour, at) =>
          h("span", token(colour), bag[at], h("span.unseen", ` ${colour} `)),
        ),
      ),
    ),
    behaviour && [
      h("h3.eyebrow", term(guide.terms, "Behaviour card", "Behaviour"), ` · ${behaviour.name}`),
      side(behaviour.next, "acts next"),
      flips && side(behaviour.showing, "is face up"),
    ],
    drawRules(table, mission),
  );
}

/** What acts besides the behaviour card: kinds of enemy, allies, places and the mission itself.
 * @param {Game} table @param {Mission} mission */
function drawRules({ guide }, { enemies, allies, places, things, rules, stage }) {
  const holders = [...enemies, ...allies, ...places, ...things, { name: stage.name, rules }];
  const texts = new Map(
    holders.flatMap((x) => (x.rules.length ? [[x.name, x.rules.join(" ")]] : [])),
  );
  return (
    texts.size > 0 && [
      h("h3.eyebrow", "Special rules"),
      h(
        "ul.special",
        [...texts].map(([name, text]) => h("li", h("strong", `${name}. `), gloss(guide, text))),
      ),
    ]
  );
}
