/** Fetches a game's module and stylesheet. */

import { fileUrl } from "../net/urls.js";
import * as PLAIN from "../plain/game.js";

/** @import { GameModule } from "../types.js" */

/** @type {Map<string, Promise<GameModule>>} */
const games = new Map();

/** A game whose module fails is drawn as a prompt and buttons. @param {string} name */
export function loadGame(name) {
  const game = games.get(name) ?? fetchGame(name);
  games.set(name, game);
  return game;
}

/** @param {string} name @returns {Promise<GameModule>} */
async function fetchGame(name) {
  const folder = `/games/${name}/`;
  const styled = addLink("stylesheet", `${folder}game.css`);
  // The server lists them, so that none has to wait for the module that imports it.
  const modules = JSON.parse(document.getElementById("game-modules")?.textContent ?? "{}");
  for (const path of modules[folder] ?? []) addLink("modulepreload", path);
  const game = await import(`/games/${name}/game.js`).catch((error) => console.warn(error));
  await styled;
  return game?.draw ? game : PLAIN;
}

/** @param {string} rel @param {string} path */
function addLink(rel, path) {
  return new Promise((resolve) => {
    const props = { rel, href: fileUrl(path), onload: resolve, onerror: resolve };
    document.head.append(Object.assign(document.createElement("link"), props));
  });
}
