/** How events are drawn as lines of the story (docs/page.md). */

import { h } from "./dom.js";

/** @import { Child, LogEvent } from "../types.js" */
/** @typedef {(event: LogEvent) => Child} DrawEvent */

/** An event that the game does not draw: its text, or for narration the speaker and their words.
 * @type {DrawEvent} */
export function plainLine({ kind, text, data }) {
  const speaker = `${data.who}: `;
  if (kind !== "narration" || !text.startsWith(speaker)) return text;
  return [h("strong", String(data.who)), " ", h("q", text.slice(speaker.length))];
}

/** A game's `drawEvent`. What neither `byKind` nor `otherwise` draws is a plain line.
 * @param {Record<string, DrawEvent>} byKind @param {DrawEvent} [otherwise] @returns {DrawEvent} */
export function storyLines(byKind, otherwise) {
  return (event) => {
    const draw = Object.hasOwn(byKind, event.kind) ? byKind[event.kind] : otherwise;
    return draw?.(event) || plainLine(event);
  };
}

/** Draws `data.name` as a heading, over the text in `data[key]`.
 * @param {string} key @returns {DrawEvent} */
export function chapter(key) {
  return ({ data }) => [h("h3", String(data.name)), h("em", String(data[key]))];
}
