/** Fetches a game's module, stylesheet and guide. */

import { call } from "../net/api.js";
import { keysOf, storeKeys } from "../net/storage.js";
import { reloadIfUpgraded } from "../net/upgrade.js";
import { fileUrl } from "../net/urls.js";
import * as PLAIN from "../plain/game.js";

/** @import { GameModule } from "../types.js" */

/** @typedef {{ game: GameModule, guide: unknown }} Loaded */

export class GameLoader {
  #id;
  /** @type {{ name: string, module: Promise<GameModule> } | null} */
  #game = null;
  /** @type {Promise<unknown> | null} */
  #earlyGuide = null;

  /** At a table that this browser has seen, it starts without waiting for the socket.
   * @param {string} id */
  constructor(id) {
    this.#id = id;
    const { game, seats, host, invite } = keysOf(id);
    if (!game) return;
    this.#module(game);
    const token = invite ?? Object.values(seats)[0] ?? host;
    if (token) this.#earlyGuide = this.#guide(token).catch(() => null);
  }

  /** A game whose module fails is drawn as a prompt and buttons.
   * @param {string} name @param {string} token @returns {Promise<Loaded>} */
  async load(name, token) {
    const loading = this.#module(name);
    const guide = (await this.#earlyGuide) ?? (await this.#guide(token));
    const keys = keysOf(this.#id);
    if (keys.invite && keys.game !== name) storeKeys(this.#id, { ...keys, game: name });
    const game = await loading;
    try {
      await game.prepare?.(guide);
      return { game, guide };
    } catch (error) {
      return { game: failed(error), guide };
    }
  }

  /** @param {string} name */
  #module(name) {
    if (this.#game?.name !== name) this.#game = { name, module: fetchGame(name) };
    return this.#game.module;
  }

  /** @param {string} token */
  #guide(token) {
    return call(`/api/tables/${this.#id}/guide`, { token });
  }
}

/** @param {string} name @returns {Promise<GameModule>} */
async function fetchGame(name) {
  const folder = `/games/${name}/`;
  const styled = addLink("stylesheet", `${folder}game.css`);
  // The server lists them, so that none has to wait for the module that imports it.
  const modules = JSON.parse(document.getElementById("game-modules")?.textContent ?? "{}");
  for (const path of modules[folder] ?? []) addLink("modulepreload", path);
  const game = await import(`/games/${name}/game.js`).catch(failed);
  await styled;
  return game.draw ? game : PLAIN;
}

/** @param {unknown} error */
function failed(error) {
  console.warn(error);
  reloadIfUpgraded(); // the files of this page's version are then gone
  return PLAIN;
}

/** @param {string} rel @param {string} path */
function addLink(rel, path) {
  return new Promise((resolve) => {
    const props = { rel, href: fileUrl(path), onload: resolve, onerror: resolve };
    document.head.append(Object.assign(document.createElement("link"), props));
  });
}
