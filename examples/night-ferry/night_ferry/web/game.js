import { dice, h } from "/static/kit.js";

/**
 * @typedef {{ prompt: string, crates: number[], scores: Record<string, number>, tide: ?number }} View
 * @typedef {import("/static/types.js").Table<View, { how_to_play: string[] }>} Table
 */

export const secrets = true;

/** @param {Table} table */
export function draw(table) {
  const { prompt, crates, scores, tide } = table.view;
  const buttons = table.moves.map(({ text, label }) =>
    h("button.button.primary", { "data-focus": "next", onclick: () => table.play(text) }, label),
  );
  const tallies = Object.entries(scores).map(([seat, n]) => h("li", `${table.nameOf(seat)}: ${n}`));
  return h(
    "section.panel.stack",
    h("h2", { tabindex: -1, "data-focus": "rest" }, prompt),
    dice(crates),
    h("div.row", buttons),
    tide && h("p", `Your tide is ${tide}. It counts for the player on your right.`),
    h("ul", tallies),
  );
}

/** @param {Table} table */
export function howToPlay(table) {
  return h(
    "div.stack",
    table.guide.how_to_play.map((line) => h("p", line)),
  );
}
