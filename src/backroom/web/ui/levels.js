/** The computer's levels, as a menu offers them. */

/** @type {Record<string, string>} */
const MANNERS = {
  random: "Plays any legal move.",
  easy: "Makes a beginner’s mistakes.",
  normal: "Plays soundly, and at once.",
  hard: "Thinks ahead, for about a second a move. It sees no more than you would.",
};

/** Any other is a bot that the server has installed. @param {string} level */
export function mannerOf(level) {
  return Object.hasOwn(MANNERS, level) ? MANNERS[level] : "A bot that was added to this server.";
}
