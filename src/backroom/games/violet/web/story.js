/** The story's lines. */

import { chapter, dice, h, storyLines } from "/static/kit.js";

/** @import { Child, LogEvent } from "/static/types.js" */

const OPPOSITION = ["house_roll", "threat_roll", "bonus_objective", "twist", "no_twist"];

export const drawEvent = storyLines({ phase: chapter("scene") }, ({ kind, text, data }) => {
  const props = { class: OPPOSITION.includes(kind) && "house-dice" };
  return Boolean(data.faces) && h("span", props, withDice(text, data));
});

/** Draws the faces that a line spells out. Names may hold digits, so the search starts after them.
 * @param {string} text @param {LogEvent["data"]} data */
function withDice(text, data) {
  const threat = /** @type {{ name: string } | undefined} */ (data.threat);
  const names = [data.who, threat?.name].flatMap((name) => (name ? String(name) : []));
  let from = names.reduce((at, name) => Math.max(at, text.indexOf(name, at) + name.length), 0);
  /** @type {Child[]} */
  const parts = [text.slice(0, from)];
  for (const key of ["picked", "faces", "fixed", "remainder"]) {
    const faces = /** @type {number[]} */ (data[key] ?? []).toSorted((a, b) => b - a);
    const found = new RegExp(`\\b${faces.join(" ")}\\b(?! times)`).exec(text.slice(from));
    if (!faces.length || !found) continue;
    parts.push(text.slice(from, from + found.index), dice(faces));
    from += found.index + found[0].length;
  }
  return [parts, text.slice(from)];
}
