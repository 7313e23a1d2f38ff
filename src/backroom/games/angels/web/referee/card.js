/** The behaviour card: the lines on its red and its yellow side. */

import { capital, h } from "/static/kit.js";
import { flag, select, stepper } from "./controls.js";
import { MOST } from "./draft.js";
import { edit, state } from "./store.js";
import { enemyToken, icon } from "./tokens.js";

/** @import { Line, Side } from "./types.js" */

const ACTIONS = {
  move: "Move",
  attack: "Attack",
  open: "Open a door",
  scatter: "Scatter tokens",
  jam: "Drain focus",
};
const TARGETS = {
  nearest: "nearest",
  second_nearest: "second nearest",
  farthest: "farthest",
  fewest_shields: "fewest shields",
  most_shields: "most shields",
  most_damaged: "most damaged",
  least_damaged: "least damaged",
  last_to_act: "last to act",
};
/** @type {Record<Line["do"], Line>} */
const FRESH = {
  move: { do: "move", steps: 3, range: 1 },
  attack: { do: "attack", range: 1, damage: 1 },
  open: { do: "open", range: 1 },
  scatter: { do: "scatter", range: 1 },
  jam: { do: "jam", range: 1, damage: 1 },
};
/** Below 0, a line takes from an enemy's own number. @type {[number, number]} */
const SPAN = [-9, 64];

/** @param {Side} side @param {Line} line @param {number} index */
function drawLine(side, line, index) {
  /** @param {(lines: Line[]) => unknown} change */
  const alter = (change) => edit((draft) => change(draft.card[side]));
  /** @param {Partial<Line>} change */
  const set = (change) => alter((lines) => Object.assign(lines[index], change));
  const moves = line.do === "move";
  const hits = line.do === "attack" || line.do === "jam";
  /** @type {Record<string, string>} */
  const targets = hits ? { ...TARGETS, all: "all in range" } : TARGETS;
  const raise = () => alter((lines) => lines.splice(index - 1, 0, ...lines.splice(index, 1)));
  const remove = () => alter((lines) => lines.splice(index, 1));
  return h(
    "div.line",
    { role: "group", "aria-label": `${capital(side)} line ${index + 1}` },
    h(
      "div.verb",
      select("Action", line.do, ACTIONS, (to) =>
        alter((lines) => lines.splice(index, 1, { ...FRESH[to] })),
      ),
      (moves || hits) &&
        select("Target", line.target ?? "nearest", targets, (target) => set({ target })),
    ),
    h(
      "div.fields",
      moves && stepper("Steps", line.steps, SPAN, (steps) => set({ steps })),
      stepper(moves ? "Stop at range" : "Range", line.range, SPAN, (range) => set({ range })),
      hits &&
        stepper(line.do === "jam" ? "Focus" : "Damage", line.damage, SPAN, (damage) =>
          set({ damage }),
        ),
      line.do === "attack" &&
        flag("Unblockable", line.unblockable, (unblockable) => set({ unblockable })),
    ),
    h(
      "div.order",
      h("button", { "aria-label": "Remove this line", onclick: remove }, "×"),
      index > 0 && h("button", { "aria-label": "Move this line up", onclick: raise }, "↑"),
    ),
  );
}

/** @param {Side} side */
function drawSide(side) {
  const lines = state.draft.card[side];
  const next = lines.some((line) => line.do === "move") ? FRESH.attack : FRESH.move;
  const add = () => edit((draft) => draft.card[side].push({ ...next }));
  return h(
    "div.side.stack",
    { class: side },
    h(
      "div.heading",
      icon(enemyToken({ colour: side })),
      h("h3", `${capital(side)} side`),
      state.answer?.side === side && h("span.badge", "acts now"),
    ),
    lines.map((line, index) => drawLine(side, line, index)),
    lines.length < MOST.lines && h("button.button.small", { onclick: add }, `Add a ${side} line`),
  );
}

export function drawCard() {
  return h(
    "section.panel.stack.card",
    { "aria-label": "Behaviour card" },
    h("h2", "Behaviour card"),
    h("div.sides", drawSide("red"), drawSide("yellow")),
  );
}
