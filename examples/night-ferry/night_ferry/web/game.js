import { coach, dice, die, h, moveButton } from "/static/kit.js";

/**
 * @typedef {import("/static/types.js").BaseView & { crates: number[], scores: Record<string, number>, tide: ?number }} View
 * @typedef {import("/static/types.js").Table<View, { how_to_play: string[] }>} Table
 */

/** @param {Table} table */
export function draw(table) {
  const { prompt, crates, scores, tide } = table.view;
  const tallies = Object.entries(scores).map(([seat, n]) => h("li", `${table.nameOf(seat)}: ${n}`));
  return h(
    "section.panel.stack",
    { style: { "--die": "3rem" } },
    h("h2", { tabindex: -1, "data-focus": "rest" }, prompt),
    crates.length > 0 && dice(crates),
    coach(table, {
      sail: table.offer("sail") && "Sail now to keep these crates, or risk one more.",
    }),
    h(
      "div.row",
      moveButton(table, "load", { classes: ".primary", next: true }),
      moveButton(table, "sail"),
    ),
    tide && h("p", `Your tide is ${tide}. It counts for the player on your right.`),
    h("ul", tallies),
  );
}

/** @param {Table} table */
export function primer(table) {
  const titles = ["Mind the tide", "Load, then sail"];
  return table.guide.how_to_play.map((text, n) => ({
    picture: die(n + 1),
    title: titles[n],
    text,
  }));
}
