/** Small things that every part of the table draws: tokens, gauges, prompts and choosers. */

import { glossed, h, listOf, term } from "/static/kit.js";
import { icon, portrait } from "./art.js";
import { draft } from "./draft.js";

/** @import { Child } from "/static/types.js" */
/** @import { Game, Guide, Hero, Personality } from "./types.js" */

/** For `moveButton`: the move that play leads to. */
export const MAIN = { classes: ".primary", next: true };

/** For `moveButton`: highlights the move if the server has chosen it.
 * @param {Game} table @param {string} text */
export function mainIf({ view }, text) {
  return view.main[0] === text ? MAIN : {};
}

/** A text whose terms explain themselves. "Down" is too common a word to be one of them.
 * @param {Guide} guide @param {string} text */
export function gloss({ terms: { Down: _, ...terms } }, text) {
  return glossed(terms, text, { anyCase: true });
}

/** A token from the bag. @param {string} colour @param {number} [key] */
export function token(colour, key) {
  return h("span.token", { key, "data-colour": colour }, icon(colour));
}

/** @param {Guide} guide @param {number[]} counts */
export function colours(guide, counts) {
  return counts.flatMap((count, at) => Array.from({ length: count }, () => guide.tokens[at]));
}

/** @param {Guide} guide @param {number[]} counts */
export function tokensInWords(guide, counts) {
  return listOf(counts.flatMap((count, at) => (count ? `${count} ${guide.tokens[at]}` : [])));
}

/** @param {string[]} drawn their colours */
export function tokenRow(drawn) {
  const props = { role: "img", "aria-label": listOf(drawn) || "none" };
  return h(
    "span.tokens",
    props,
    drawn.map((colour) => h("span", { key: colour }, token(colour))),
  );
}

/** A personality token, or the mark that gives one. @param {Personality} colour @param {Child} [label] */
export function mark(colour, label = colour) {
  return h("span.mark", { "data-colour": colour }, icon(colour), label);
}

/** One for each colour, with its number. @param {Personality[]} colours */
export function marksOf(colours) {
  return [...new Set(colours.toSorted())].map((colour) => {
    const count = colours.filter((each) => each === colour).length;
    return mark(colour, count > 1 ? `${count} ${colour}` : colour);
  });
}

/** @param {Guide} guide @param {"Shields" | "Focus"} name @param {number} now @param {number} most */
export function gauge(guide, name, now, most) {
  const pips = Array.from({ length: most }, (_, at) =>
    h("span", { class: { full: at < now } }, icon(name === "Focus" ? "focus" : "shield")),
  );
  const label = [h("span.label", name, " ", h("b", now), h("span.unseen", ` of ${most}`)), pips];
  return term(guide.terms, name, label, `.gauge.${name.toLowerCase()}`);
}

/** What follows the verb, in each listed move that begins with it.
 * @param {Game} table @param {string} verb */
export function listed(table, verb) {
  const start = `${verb} `;
  return table.moves.flatMap(({ text }) =>
    text.startsWith(start) ? text.slice(start.length) : [],
  );
}

/** @param {Child} content */
export function heading(content) {
  return h("h2.prompt", { tabindex: -1, "data-focus": "rest" }, content);
}

/** The prompt, and for a seat that is not asked, who is. @param {Game} table */
export function promptOf({ view, question, seat, nameOf }) {
  const others = question === null ? view.waiting.filter((each) => each !== seat) : [];
  return others.length ? `${view.prompt} Waiting for ${listOf(others.map(nameOf))}.` : view.prompt;
}

/** One of a few, such as a slot or a speaker.
 * @template T
 * @param {string} name @param {T[]} values @param {T} chosen
 * @param {(value: T) => Child} label @param {(value: T) => void} choose */
export function chooser(name, values, chosen, label, choose) {
  return h(
    "div.chooser",
    { role: "group", "aria-label": name },
    values.map((value) =>
      h("button", { "aria-pressed": value === chosen, onclick: () => choose(value) }, label(value)),
    ),
  );
}

/** A choice among heroes, by their portraits.
 * @param {Game} table @param {string} name @param {Hero[]} heroes @param {Hero} chosen */
export function heroChooser({ guide }, name, heroes, chosen) {
  const label = (/** @type {Hero} */ hero) => [portrait(guide, hero.key), hero.name];
  return h(
    "div.row",
    h("span.soft", name),
    chooser(name, heroes, chosen, label, ({ key }) => draft.set({ hero: key })),
  );
}
