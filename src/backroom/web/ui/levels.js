/** The computer's levels, as a menu offers them. */

/** @type {Record<string, string>} */
const MANNERS = {
  random: "Plays any legal move.",
  easy: "Makes a beginner’s mistakes.",
  normal: "Plays soundly, and at once.",
  hard: "Thinks ahead, for about a second a move. It sees no more than you would.",
};

/** @param {string} level */
export function mannerOf(level) {
  return MANNERS[level] ?? "";
}
