/** What this browser remembers: its tokens, and a few preferences. */

/**
 * @typedef {object} Keys the tokens held for one table
 * @property {Record<string, string>} seats
 * @property {string} [host]
 * @property {string} [invite]
 * @property {number} [read] the last line of table talk that was read
 */

const PREFIX = "backroom.";
const TABLE = "table.";

/** Stands in where storage is blocked or full, for as long as the page is open.
 * @type {Map<string, string>} */
const unsaved = new Map();

/** @template T @param {string} name @param {T} fallback @returns {T} */
export function recall(name, fallback) {
  try {
    const text = unsaved.get(name) ?? localStorage.getItem(PREFIX + name);
    return JSON.parse(text ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** Null forgets. Returns whether it will outlast the page.
 * @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    if (value === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, JSON.stringify(value));
    return false;
  }
}

/** @param {string} id @returns {Keys} */
export function keysOf(id) {
  return recall(TABLE + id, { seats: {} });
}

/** Reads afresh before it writes, since another tab may hold the same table.
 * @param {string} id @param {(keys: Keys) => void} change */
export function changeKeys(id, change) {
  const keys = keysOf(id);
  change(keys);
  return remember(TABLE + id, keys);
}

/** @param {string} id */
export function forgetTable(id) {
  remember(TABLE + id, null);
}

export function heldTables() {
  try {
    const names = Object.keys(localStorage).filter((name) => name.startsWith(PREFIX + TABLE));
    return names.map((name) => name.slice((PREFIX + TABLE).length));
  } catch {
    return [];
  }
}
