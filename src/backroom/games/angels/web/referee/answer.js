/** The answer in words, with what bears on it each turn: whose side is up, and who acted last. */

import { capital, h, listOf } from "/static/kit.js";
import { choices, toggle } from "./controls.js";
import { actLast } from "./edits.js";
import { apply, edit, refresh, state } from "./store.js";
import { enemyToken, icon } from "./tokens.js";

/** @import { Activation, Outcome, Side } from "./types.js" */

/** @param {Side} side */
function sideButton(side) {
  const label = [icon(enemyToken({ colour: side })), capital(side)];
  return toggle(label, state.draft.side === side, () => edit((x) => Object.assign(x, { side })));
}

function drawActed() {
  const { heroes, acted } = state.draft;
  const nobody = () => edit((draft) => Object.assign(draft, { acted: [] }));
  return choices("Acted last", [
    heroes.map(({ name }) => toggle(name, acted[0] === name, () => edit((x) => actLast(x, name)))),
    toggle("Nobody", !acted.length, nobody),
    acted.length > 2 && h("small", `Before that: ${acted.slice(1).join(", then ")}`),
  ]);
}

/** Only the table can tell whether a damage card finds a slot. @param {Outcome["draws"][0]} draw */
function drawFall({ hero, risky }) {
  const index = state.draft.heroes.findIndex(({ name }) => name === hero);
  const now = state.draft.heroes[index]?.falls_on;
  /** @param {number} card @param {number} n */
  const button = (card, n) => {
    const set = () =>
      edit((draft) => Object.assign(draft.heroes[index], { falls_on: now === card ? 0 : card }));
    return toggle(
      `Knock ${hero} out${risky.length > 1 ? ` on card ${n + 1}` : ""}`,
      now === card,
      set,
    );
  };
  return (
    index >= 0 &&
    choices(risky.length > 1 ? "If a card has no slot" : "If it has no slot", risky.map(button))
  );
}

/** @param {Outcome} line */
function drawOutcome({ text, route, targets, reason, ties, draws }) {
  return h(
    "div.outcome",
    h("p", { class: { idle: !targets.length } }, text),
    reason && h("p.why", h("b", `Why ${listOf(targets)}? `), `${capital(reason)}.`),
    route.length > 2 && h("p.why", h("b", "Route "), route.join(" → ")),
    ties.map((tie) => h("p.tie", h("span.badge", "Tie"), " ", tie)),
    draws.map(drawFall),
  );
}

/** @param {Activation} turn */
function drawTurn(turn) {
  return h(
    "li.turn",
    { key: turn.enemy, class: turn.colour },
    icon(enemyToken(turn)),
    h("div", turn.lines.map(drawOutcome)),
  );
}

export function drawAnswerPanel() {
  const { answer, problem, busy, draft } = state;
  const turns = answer?.turns.filter(({ lines }) => lines.length) ?? [];
  return h(
    "section.panel.stack.answer",
    { "aria-label": "The enemies’ turn" },
    h("h2", { tabindex: -1, "data-focus": "rest" }, "The enemies’ turn"),
    h(
      "div.stack.givens",
      choices("Side to act", [sideButton("red"), sideButton("yellow")]),
      draft.heroes.length > 0 && drawActed(),
    ),
    h(
      "div.stack",
      { "aria-live": "polite", "aria-busy": busy },
      turns.length > 0 && h("ol.turns", turns.map(drawTurn)),
      answer?.notes.map((note) => h("p.hint", note)),
      problem && [h("p.problem", problem), h("button.button", { onclick: refresh }, "Ask again")],
    ),
    answer &&
      answer.turns.length > 0 && [
        h("button.button.primary.big", { onclick: apply }, "Apply, and flip the card"),
        h("small", "Enemies move, shields and damage cards are counted, and doors open."),
      ],
  );
}
