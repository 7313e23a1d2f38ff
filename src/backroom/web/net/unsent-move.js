/** A seat's move, kept in storage from the press until the server has answered it. */

import { draftName, recall, remember } from "./storage.js";

/** @import { LogEvent, State } from "../types.js" */
/** @typedef {{ run: string, state: State, events: LogEvent[] }} Position */
/**
 * @typedef {object} Kept
 * @property {string} id the request's, under which the server applies it only once
 * @property {object} body the move, with the number of its question
 * @property {string} run the server's, when the move was chosen
 * @property {number} event the number of the last event then
 * @property {number} checksum of what the player was looking at
 */

export class UnsentMove {
  #name;

  /** @param {string} tableId @param {string} token */
  constructor(tableId, token) {
    this.#name = draftName(tableId, token, "unsent move");
  }

  /** @returns {Kept | null} */
  get kept() {
    return recall(this.#name, null);
  }

  /** @param {string} id @param {object} body @param {Position} now */
  keep(id, body, now) {
    const event = now.events.at(-1)?.n ?? 0;
    remember(this.#name, { id, body, run: now.run, event, checksum: checksum(now, event) });
  }

  /** Another tab may have kept a later one, which stays. @param {string} id */
  forget(id) {
    if (this.kept?.id === id) remember(this.#name, null);
  }
}

/** One run of a server never gives two questions the same number, so it can judge the move itself.
 * Another may have been restored from a backup. @param {Kept} kept @param {Position} now */
export function isSafeToSend(kept, now) {
  return kept.run === now.run || kept.checksum === checksum(now, kept.event);
}

/** FNV-1a. A seat's moves can be secret, so they are not stored.
 * @param {Position} position @param {number} event */
function checksum({ state, events }, event) {
  const last = events.find(({ n }) => n === event);
  const seen = [state.table.epoch, state.question, state.view.prompt, state.moves, last];
  let sum = 0x811c9dc5;
  for (const letter of JSON.stringify(seen)) sum = Math.imul(sum ^ letter.charCodeAt(0), 0x1000193);
  return sum;
}
