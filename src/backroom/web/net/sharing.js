/** Whether several people use this device at a table. */

import { changeKeys, keysOf } from "./storage.js";

/** It stays shared when a seat leaves, as whoever holds it may be the one who left.
 * @param {string} id */
export function isShared(id) {
  const { seats, shared } = keysOf(id);
  return Boolean(shared) || Object.keys(seats).length > 1;
}

/** @param {string} id @param {boolean} shared */
export function markShared(id, shared) {
  if (Boolean(keysOf(id).shared) === shared) return;
  changeKeys(id, (keys) => {
    keys.shared = shared;
  });
}
