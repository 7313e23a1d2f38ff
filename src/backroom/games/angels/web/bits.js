/** Small things that every part of the table draws: terms, tokens, gauges, buttons. */

import { explain, h, listOf } from "/static/kit.js";
import { icon } from "./art.js";

/** @import { Child } from "/static/types.js" */
/** @import { Game, Guide, Personality, Tokens } from "./types.js" */

/** @param {Guide} guide @param {string} name @param {Child} [label] @param {string} [classes] */
export function term(guide, name, label = name, classes = undefined) {
  return explain(label, name, guide.terms[name], classes);
}

/** The text, with each term explaining itself where it first appears.
 * @param {Guide} guide @param {string} text @returns {Child} */
export function glossed(guide, text) {
  const names = Object.keys(guide.terms).filter((name) => name !== "Down");
  const left = new Map(names.map((name) => [name.toLowerCase(), name]));
  return text.split(new RegExp(`\\b((?:${names.join("|")})\\b[.,;:]?)`, "i")).map((piece) => {
    const word = piece.replace(/[.,;:]$/, "");
    const name = left.get(word.toLowerCase());
    left.delete(word.toLowerCase());
    // A term is a button, after which a line could otherwise break before a comma.
    return name ? h("span.unbroken", term(guide, name, word), piece.slice(word.length)) : piece;
  });
}

/** A token from the bag. @param {string} colour @param {number} [key] */
export function token(colour, key) {
  return h("span.token", { key, "data-colour": colour }, icon(colour));
}

/** @param {Guide} guide @param {Tokens} counts */
export function colours(guide, counts) {
  return counts.flatMap((count, at) => Array.from({ length: count }, () => guide.tokens[at]));
}

/** @param {Guide} guide @param {Tokens} counts */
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

/** @param {Guide} guide @param {"Shields" | "Focus"} name @param {number} now @param {number} most */
export function gauge(guide, name, now, most) {
  const pips = Array.from({ length: most }, (_, at) =>
    h("span", { class: { full: at < now } }, icon(name === "Focus" ? "focus" : "shield")),
  );
  const label = [h("span.label", name, " ", h("b", now), h("span.unseen", ` of ${most}`)), pips];
  return term(guide, name, label, `.gauge.${name.toLowerCase()}`);
}

/** A button for a move, if it is listed.
 * @param {Game} table @param {string} text @param {{ label?: Child, main?: boolean }} [options] */
export function moveButton(table, text, { label, main } = {}) {
  const move = table.offer(text);
  const props = { key: text, class: { primary: main }, "data-focus": main ? "next" : null };
  const onclick = () => table.play(text);
  return move && h("button.button", { ...props, onclick }, label ?? move.label);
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

/** @param {string} text */
export function capital(text) {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
