/** This seat's three agendas, and where the scenes on them are. */

import { capital, h, openDialog } from "/static/kit.js";
import { icon } from "./art.js";
import { expansionMark, read } from "./cards.js";
import { COLUMNS, characterOf, term } from "./words.js";

/** @import { Child } from "/static/types.js" */
/** @import { Card, Shuffle } from "./types.js" */

/** @param {Shuffle} table */
export function drawAgendas(table) {
  const { goal, players, shared } = table.view;
  const own = players.find(({ seat }) => seat === table.seat)?.agenda;
  if (!goal || !own || table.result) return null;
  const met = goal.met.filter(Boolean).length;
  const neighbours = shared.map(({ between, agenda }) => {
    const other = between.find((seat) => seat !== table.seat) ?? "";
    const mine = agenda && between.includes(table.seat ?? "");
    return mine && drawAgenda(table, agenda, `With ${characterOf(table, other)}`);
  });
  /** @param {string} column @param {number} at */
  const lamp = (column, at) =>
    h(
      "li",
      { class: { met: goal.met[at] } },
      icon(goal.met[at] ? "tick" : column),
      capital(column),
      h("span.unseen", goal.met[at] ? ": in place" : ": missing"),
    );
  return h(
    "section.agendas",
    { "aria-label": "Your agendas" },
    h(
      "header",
      h("h3", term(table, "Agenda", "Your agendas"), `: ${met} of 3`),
      h("ul.lamps", COLUMNS.map(lamp)),
      h(
        "p.soft",
        goal.single
          ? "Win on your turn with all of one agenda on top in Midtown."
          : "Win on your turn with a Who, a What and a Where from any of these on top in Midtown.",
      ),
    ),
    drawAgenda(table, own, "Yours alone"),
    neighbours,
  );
}

/** Opens the agendas, for a screen on which they lie far below. @param {Shuffle} table */
export function drawAgendasButton(table) {
  const { goal } = table.view;
  const onclick = () => openDialog({ title: "Agendas", draw: () => drawAgendas(table.now()) });
  const met = goal?.met.filter(Boolean).length;
  return goal && h("button.badge.fold", { onclick }, `Agendas: ${met} of 3`);
}

/** @param {Shuffle} table @param {Card} agenda @param {Child} whose */
export function drawAgenda(table, { key, name }, whose) {
  const { cards } = table.guide;
  /** @param {string} scene @param {number} at */
  const line = (scene, at) => {
    const { active, words } = whereabouts(table, scene, at);
    return h(
      "button.clue",
      { class: { met: active }, onclick: () => read(table, scene, h("p", `${words}.`)) },
      icon(active ? "tick" : COLUMNS[at]),
      h("span", cards[scene].name),
      h("small", words),
    );
  };
  return h(
    "div.agenda",
    { key },
    h("p.label", h("strong.name", name, expansionMark(cards[key])), h("small", whose)),
    cards[key].scenes?.map(line),
  );
}

/** @param {Shuffle} table @param {string} key @param {number} column */
function whereabouts({ view }, key, column) {
  for (const { level, seen } of view.city[column].levels) {
    const depth = seen.findIndex((scene) => scene.key === key);
    if (depth < 0) continue;
    const active = level === "midtown" && depth === 0;
    return { active, words: `${capital(level)}${depth ? `, ${depth} deep` : ""}` };
  }
  return { active: false, words: "Unseen" };
}
