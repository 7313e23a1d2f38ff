/** The end: the story that went to print, and everyone's agendas. */

import { h, listOf } from "/static/kit.js";
import { drawAgenda } from "./agendas.js";
import { characterOf } from "./words.js";

/** @import { Shuffle } from "./types.js" */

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
    h("h3", "What everyone was after"),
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
  ];
}
