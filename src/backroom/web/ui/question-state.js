/** What a player has picked on this page for the current question, and not yet sent (docs/page.md). */

import { putOffReloadWhile } from "../net/upgrade.js";
import { redraw } from "./render.js";

/** @import { Table } from "../types.js" */

/** @type {((table: Table) => void)[]} */
const followers = [];

/**
 * An object that starts as a copy of `blank`, and does so again when the seat or its question changes.
 * @template {object} T
 * @template {Table} [GameTable=Table]
 * @param {T} blank
 * @param {object} [options]
 * @param {(table: GameTable) => unknown} [options.also] a change in this resets it too
 * @param {(old: T, table: GameTable) => Partial<T>} [options.keep] what outlasts such a reset
 * @returns {T & { set(changes: Partial<T>): void, reset(): void }}
 */
export function questionState(blank, { also, keep } = {}) {
  const state = {
    ...structuredClone(blank),
    /** @param {Partial<T>} changes */
    set(changes) {
      Object.assign(state, changes);
      picked = true;
      redraw();
    },
    reset() {
      state.set(structuredClone(blank));
      picked = false;
    },
  };
  let picked = false;
  putOffReloadWhile(() => picked);
  let last = "";
  followers.push((drawn) => {
    const table = /** @type {GameTable} */ (drawn);
    const now = JSON.stringify([table.seat, table.question, also?.(table)]);
    if (now === last) return;
    last = now;
    picked = false;
    Object.assign(state, structuredClone(blank), keep?.(state, table));
  });
  return state;
}

/** The shell calls this before each drawing of the board. @param {Table} table */
export function followQuestion(table) {
  for (const follow of followers) follow(table);
}
