/** A scoundrel's action and effect ratings, as the sheet, its editor and the cards draw them. */

import { h } from "/static/kit.js";
import { dots, term } from "./pieces.js";

/** @import { Child } from "/static/types.js" */
/** @import { Blades, Rating } from "./types.js" */

/** @param {Blades} table @returns {[string, Rating[]][]} */
export function byAttribute({ guide }) {
  const attributes = [...new Set(guide.actions.map((action) => action.attribute ?? ""))];
  return attributes.map((each) => [each, guide.actions.filter((x) => x.attribute === each)]);
}

/** The ratings that have a dot, best first. @param {Rating[]} all @param {Record<string, number>} has */
export function drawBest(all, has) {
  const best = all.filter(({ key }) => has[key]).toSorted((a, b) => has[b.key] - has[a.key]);
  return h(
    "span.best",
    best.map(({ key, name }) => h("span", name, " ", dots(has[key], has[key]))),
  );
}

/** Every rating, in its column. The sheet and its editor draw the dots differently.
 * @param {Blades} table @param {(kind: "action" | "effect", rating: Rating) => Child} drawDots
 * @param {Record<string, number>} [attributes]
 * @param {(attribute: string) => Child} [drawXp] under each attribute's actions */
export function drawRatings(table, drawDots, attributes = {}, drawXp) {
  /** @param {Child} title @param {"action" | "effect"} kind @param {Rating[]} ratings @param {Child} [foot] */
  const column = (title, kind, ratings, foot) =>
    h(
      `div.${kind}-ratings`,
      h("h3.eyebrow", title),
      h(
        "ul",
        ratings.map((each) => {
          const name = kind === "effect" ? `${each.name} (effect)` : each.name;
          return h("li", h("span", term(table, name, each.name)), drawDots(kind, each));
        }),
      ),
      foot,
    );
  const { effects } = table.guide;
  return h(
    "div.ratings",
    byAttribute(table).map(([name, actions]) => {
      const rated = name in attributes && term(table, "Attribute", `${name} ${attributes[name]}`);
      return column(rated || name, "action", actions, drawXp?.(name));
    }),
    effects.length > 0 && column(term(table, "Effect roll", "Effects"), "effect", effects),
  );
}
