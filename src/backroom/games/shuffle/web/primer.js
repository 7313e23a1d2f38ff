/** The game in a minute. It is drawn from the guide alone, so its pictures give nothing away. */

import { h } from "/static/kit.js";
import { icon, picture } from "./art.js";
import { difficultyMark } from "./cards.js";
import { COLUMNS } from "./words.js";

/** @import { Shuffle } from "./types.js" */

/** @param {Shuffle} table */
export function primer({ guide }) {
  const street = COLUMNS.map(() => h("span"));
  const midtown = COLUMNS.map(() => h("span.won", icon("wanted")));
  const source = guide.single_agenda ? "all from one agenda" : "from any of your agendas";
  return [
    {
      picture: h("div.sample.agenda", h("p.label", h("strong.name", "Agenda")), COLUMNS.map(icon)),
      title: "You have three agendas",
      text: "Each names three scenes: a Who, a What and a Where. One is your secret, and your neighbours share the others.",
    },
    {
      picture: h("div.sample.map", street, midtown, street),
      title: "Win in Midtown",
      text: `You win on your own turn when the city’s middle row shows three of your scenes, ${source}.`,
    },
    {
      picture: h(
        "div.sample.card",
        h("span.plate", picture({ name: "Somebody", kind: "scene", column: "who" })),
        h("span.ways", difficultyMark("up", 3), difficultyMark("down", 4)),
      ),
      title: "Move the scenes",
      text: "Each turn, play a card or try a Scene Change: a scene moves one row if your influence, plus a turned card, reaches its number.",
    },
    {
      picture: h(
        "div.sample.card",
        h("span.plate", picture({ name: "Goon", kind: "goon" }), h("b.corner", "±2")),
        h("strong.name", "Goon"),
      ),
      title: "Send in the goons",
      text: "Anyone may spend goons to help or wreck an attempt, so do not let on what you want.",
    },
  ];
}
