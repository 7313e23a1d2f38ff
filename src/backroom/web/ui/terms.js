/** A game's own words, each of which explains itself. */

import { h } from "./dom.js";
import { explain } from "./explain.js";

/** @import { Child } from "../types.js" */
/** @typedef {Record<string, string>} Terms meanings, by name */

/** @param {Terms} terms @param {string} name @param {Child} [label] @param {string} [classes] */
export function term(terms, name, label = name, classes = undefined) {
  return Object.hasOwn(terms, name) ? explain(label, name, terms[name], classes) : label;
}

/** A text in which each term is marked where it first stands, plurals too.
 * @param {Terms} terms @param {string} text @param {{ anyCase?: boolean }} [options]
 * @returns {Child[]} */
export function glossed(terms, text, { anyCase = false } = {}) {
  const names = Object.keys(terms).filter((name) => /^\w[\w -]*$/.test(name));
  if (!names.length) return [text];
  names.sort((a, b) => b.length - a.length);
  const unmarked = new Map(names.map((name) => [name.toLowerCase(), name]));
  const pattern = `\\b((${names.join("|")})(?:e?s|['’]s)?)\\b([.,;:]?)`;
  /** @type {Child[]} */
  const parts = [];
  let end = 0;
  for (const found of text.matchAll(new RegExp(pattern, anyCase ? "gi" : "g"))) {
    const [whole, word, stem, stop] = found;
    const name = unmarked.get(stem.toLowerCase());
    if (!name) continue;
    unmarked.delete(stem.toLowerCase());
    // A term is a button, after which a line could otherwise break before a comma.
    parts.push(text.slice(end, found.index), h("span.unbroken", term(terms, name, word), stop));
    end = found.index + whole.length;
  }
  return [...parts, text.slice(end)];
}

/** A list to look things up in, folded away. @param {string} title @param {[Child, Child][]} entries */
export function glossary(title, entries) {
  return h(
    "details",
    h("summary", title),
    h(
      "dl.glossary",
      entries.map(([name, text]) => [h("dt", name), h("dd", text)]),
    ),
  );
}
