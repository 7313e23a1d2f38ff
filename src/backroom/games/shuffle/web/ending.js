/** The end: the story that went to print, and everyone's agendas. */

import { h, listOf } from "/static/kit.js";
import { drawAgenda } from "./agendas.js";
import { characterOf } from "./words.js";

/** @import { Shuffle } from "./types.js" */

/** With less room the agendas are folded, so that "Play again" stays in sight. */
const ROOMY = "(min-width: 40rem)";

/** Which of the winner's agendas asked for each of Midtown's scenes.
 * @param {Shuffle} table @param {string} winner */
function reason(table, winner) {
  const { players, shared, city } = table.view;
  const held = [
    ...players.filter(({ seat }) => seat === winner),
    ...shared.filter(({ between }) => between.includes(winner)),
  ].flatMap(({ agenda }) => (agenda ? [table.guide.cards[agenda.key]] : []));
  const tops = city.flatMap(({ levels }) => levels[1].seen.slice(0, 1));
  const whole = held.find(({ scenes }) => tops.every(({ key }) => scenes?.includes(key)));
  const matches = tops.map(({ key, name }) => {
    const agenda = whole ?? held.find(({ scenes }) => scenes?.includes(key));
    return `${name} (${agenda?.name})`;
  });
  return `From ${characterOf(table, winner)}’s agendas: ${listOf(matches)}.`;
}

/** @param {Shuffle} table */
export function drawEnding(table) {
  const { view, result } = table;
  const scenes = view.city.map(({ levels }) => levels[1].seen[0]?.name);
  const won = Boolean(result?.winners.length);
  /** @param {string} seat */
  const name = (seat) =>
    `${characterOf(table, seat)}${result?.winners.includes(seat) ? " (winner)" : ""}`;
  return [
    won &&
      h(
        "div.newspaper",
        h("p.eyebrow", `${table.guide.name} · Late edition`),
        h(
          "p.marquee",
          scenes.map((scene) => h("span", scene, " ")),
        ),
      ),
    result?.winners.map((seat) => h("p.reason", reason(table, seat))),
    h(
      "details.motives",
      { open: matchMedia(ROOMY).matches },
      h("summary", "What everyone was after"),
      h(
        "div.revealed",
        view.players.map(
          ({ seat, agenda }) =>
            agenda && drawAgenda(table, agenda, `${table.nameOf(seat)}, as ${name(seat)}`),
        ),
        view.shared.map(
          ({ between, agenda }) =>
            agenda && drawAgenda(table, agenda, `Shared by ${listOf(between.map(name))}`),
        ),
      ),
    ),
  ];
}
