/** What this browser remembers: its tokens, unsent drafts, and a few preferences. */

import { toast } from "../ui/announce.js";
import { PREFIX as PATH } from "./urls.js";

/**
 * @typedef {object} Keys the tokens held for one table
 * @property {Record<string, string>} seats
 * @property {string} [host]
 * @property {string} [invite]
 * @property {number} [read] the last line of table talk that was read
 * @property {boolean} [shared] several people have held seats on this device (net/sharing.js)
 * @property {string[]} [former] the tokens of seats that were taken away, which can still open a seal
 * @property {Record<string, string>} [asking] by request's id, the token that works once a seat is granted
 * @property {string} [game] its name, so that the next visit can fetch its page at once
 * @property {string[]} [dismissed] the notices of seals that were put off
 */

/** Servers under different paths of one site share its storage. */
const PREFIX = PATH ? `backroom${PATH}:` : "backroom.";
const TABLE = "table.";
const DRAFT = "draft.";

/** Stands in where storage is blocked or full, for as long as the page is open.
 * @type {Map<string, string>} */
const unsaved = new Map();
let warned = false;
/** @type {(id: string, before: Keys, after: Keys | null) => void} */
let keysChanged = () => {};

/** Tells of each change of a table's keys. `after` is null if it is forgotten.
 * @param {typeof keysChanged} listener */
export function watchKeys(listener) {
  keysChanged = listener;
}

/** @template T @param {string} name @param {T} fallback @returns {T} */
export function recall(name, fallback) {
  const key = PREFIX + name;
  try {
    const text = unsaved.get(key) ?? sessionStorage.getItem(key) ?? localStorage.getItem(key);
    return JSON.parse(text ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/** Null forgets. Returns whether it will outlast the tab.
 * @param {string} name @param {unknown} value */
export function remember(name, value) {
  const key = PREFIX + name;
  const text = value === null ? null : JSON.stringify(value);
  unsaved.delete(key);
  write(() => sessionStorage, key, null);
  if (write(() => localStorage, key, text)) return true;
  // The tab's storage has a quota of its own, and lasts through a reload.
  if (text && !write(() => sessionStorage, key, text)) unsaved.set(key, text);
  return false;
}

/** @param {() => Storage} storage naming a blocked one throws
 * @param {string} key @param {string | null} text */
function write(storage, key, text) {
  try {
    if (text === null) storage().removeItem(key);
    else storage().setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** Whether a reload would lose what was remembered. @param {string} name */
export function isOnlyInMemory(name) {
  return unsaved.has(PREFIX + name);
}

/** Whether a reload would lose anything. */
export function hasUnsaved() {
  return unsaved.size > 0;
}

/** The rest of each remembered name that begins so. @param {string} start */
export function namesAfter(start) {
  const keys = [...unsaved.keys()];
  try {
    keys.push(...Object.keys(sessionStorage), ...Object.keys(localStorage));
  } catch {
    // Storage is blocked, so all that there is lies in `unsaved`.
  }
  const found = [...new Set(keys)].filter((key) => key.startsWith(PREFIX + start));
  return found.map((key) => key.slice((PREFIX + start).length));
}

/** @param {string} id @returns {Keys} */
export function keysOf(id) {
  return recall(TABLE + id, { seats: {} });
}

/** Reads afresh before it writes, since another tab may hold the same table.
 * @param {string} id @param {(keys: Keys) => void} change */
export function changeKeys(id, change) {
  const [before, keys] = [keysOf(id), keysOf(id)];
  change(keys);
  const stored = storeKeys(id, keys);
  keysChanged(id, before, keys);
  if (!stored && !warned && (keys.host || Object.keys(keys.seats).length)) {
    warned = true;
    toast(
      "This browser’s storage is full or blocked, so it may forget this table. To be sure of coming back, keep the link under “Continue on another device” in the menu.",
      "error",
    );
  }
  return stored;
}

/** Tells no listener. A seat's drafts go with its token. @param {string} id @param {Keys} keys */
export function storeKeys(id, keys) {
  for (const token of Object.values(keysOf(id).seats)) {
    if (!Object.values(keys.seats).includes(token)) forgetAll(draftName(id, token, ""));
  }
  return remember(TABLE + id, keys);
}

/** @param {string} id */
export function forgetTable(id) {
  const before = keysOf(id);
  remember(TABLE + id, null);
  forgetAll(`${DRAFT}${id} `);
  keysChanged(id, before, null);
}

/** Every table, the person's name and wins, and the server's key. What games keep, such as sheets, stays. */
export function forgetEverything() {
  for (const id of heldTables()) forgetAll(`${DRAFT}${id} `);
  forgetAll(TABLE);
  for (const name of ["name", "key", "wins"]) remember(name, null);
}

/** @param {string} start */
function forgetAll(start) {
  for (const rest of namesAfter(start)) remember(start + rest, null);
}

export function heldTables() {
  return namesAfter(TABLE);
}

/** The name that a draft is remembered under.
 * @param {string} id the table's, if any @param {string} token the seat's, if any @param {string} name */
export function draftName(id, token, name) {
  return `${DRAFT}${id} ${token} ${name}`;
}

addEventListener("beforeunload", (event) => {
  if ([...unsaved.keys()].some((key) => key.startsWith(PREFIX + DRAFT))) event.preventDefault();
});
