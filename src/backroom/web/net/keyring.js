/** The server's copy of this browser's tokens, which a cookie unlocks (docs/seats.md). */

import { toast } from "../ui/announce.js";
import { plural, reason } from "../ui/words.js";
import { call, Refusal } from "./api.js";
import { heldTables, keysOf, recall, remember, storeKeys, watchKeys } from "./storage.js";
import { addWins, heldWins } from "./wins.js";

/** @import { KeptTables } from "../types.js" */
/** @import { Keys } from "./storage.js" */

const PATH = "/api/keyring";
const AT_ONCE = 25; // tables in a request, whose size is limited
const MOST_WINS = 200;
const RETRY_MS = 15_000;
/** The tables that were forgotten here, until the server has forgotten them too. */
const FORGOTTEN = "forgotten";

/** @type {Promise<unknown>} */
let queue = Promise.resolve();
let waiting = false;
let retry = 0;
let following = false;

/** Whether this browser copies the games of another device. */
export function isFollowing() {
  return following;
}

/** Makes each copy hold all that the other does. If that fails, it is tried again later. */
export function syncKeys() {
  if (!waiting && navigator.cookieEnabled) {
    waiting = true;
    clearTimeout(retry);
    queue = queue.then(async () => {
      waiting = false;
      await exchange({}).catch((error) => {
        const { status } = error instanceof Refusal ? error : { status: 400 };
        if (status === 0 || status === 429 || status >= 500) retry = setTimeout(syncKeys, RETRY_MS);
      });
    });
  }
  return queue;
}

/** Before a table opens. It waits for the server only if no seat there is known. @param {string} id */
export async function restoreKeys(id) {
  await followLink();
  const done = syncKeys();
  if (!Object.keys(keysOf(id).seats).length) await done;
}

/** If the address bar has a private link, copies its games, now and from now on. */
export async function followLink() {
  const link = new URLSearchParams(location.hash.slice(1)).get("games");
  if (!link) return;
  const [before, wins] = [heldTables().length, heldWins().length];
  try {
    await inTurn(() => exchange({ follow: link }));
    const count = heldTables().length - before;
    const brought = count ? plural(count, "game") : heldWins().length > wins && "your wins";
    toast(brought ? `The link brought ${brought}.` : "The link has no new games.");
  } catch (error) {
    toast(reason(error), "error");
    if (![404, 422].includes(Object(error).status)) return; // the link stays, for a reload
  }
  history.replaceState(null, "", location.pathname);
}

export function unfollow() {
  return inTurn(() => exchange({ unfollow: true }));
}

/** @param {boolean} replace @returns {Promise<import("../types.js").Invite>} */
export function privateLink(replace) {
  return inTurn(() => exchange({}).then(() => call(`${PATH}/link`, { body: { replace } })));
}

/** Deletes the server's copy, and only then calls `forget`. @param {() => void} forget */
export function deleteKeyring(forget) {
  return inTurn(async () => {
    await call(PATH, { method: "DELETE" });
    following = false;
    forget();
  });
}

/** @template T @param {() => Promise<T>} work */
function inTurn(work) {
  const done = queue.then(work);
  queue = done.catch(() => {});
  return done;
}

/** @param {object} extra more of the first request's body */
async function exchange(extra) {
  const forget = forgotten();
  const wins = heldWins().slice(0, MOST_WINS);
  const won = wins.length ? { wins } : {};
  /** @type {KeptTables} */
  let kept = await call(PATH, { body: { ...extra, forget, ...won } });
  const left = forgotten().filter((id) => !forget.includes(id));
  if (forget.length) remember(FORGOTTEN, left.length ? left : null);
  const before = new Map(heldTables().map((id) => [id, tokensOf(keysOf(id))]));
  const news = [...before].filter(([id, keys]) => !isSame(keys, kept.tables[id]));
  for (let at = 0; at < news.length; at += AT_ONCE) {
    const tables = Object.fromEntries(news.slice(at, at + AT_ONCE));
    kept = await call(PATH, { body: { tables, ...won } });
  }
  following = kept.following;
  addWins(kept.wins);
  adopt(kept.tables, before);
}

/** Takes the server's copy, but for tables that changed here while it was on its way.
 * @param {KeptTables["tables"]} tables @param {Map<string, object>} before */
function adopt(tables, before) {
  const [held, gone] = [heldTables(), forgotten()];
  let changed = false;
  for (const [id, keys] of Object.entries(tables)) {
    const own = held.includes(id) ? tokensOf(keysOf(id)) : undefined;
    if (gone.includes(id) || !isSame(own, before.get(id)) || isSame(own, keys)) continue;
    const cleared = { host: undefined, former: undefined, asking: undefined };
    storeKeys(id, /** @type {Keys} */ ({ ...keysOf(id), ...cleared, ...keys }));
    changed = true;
  }
  if (changed) dispatchEvent(new Event("storage")); // as when another tab takes a seat
}

/** @returns {string[]} */
function forgotten() {
  return recall(FORGOTTEN, []);
}

/** What the server keeps of a table's keys, in the form that it sends them. @param {Keys} keys */
function tokensOf({ seats, host, invite, former = [], asking = {}, shared, read }) {
  return {
    seats,
    host,
    invite,
    former: former.length ? former : undefined,
    asking: Object.keys(asking).length ? asking : undefined,
    shared,
    read,
  };
}

/** @param {object | undefined} one @param {object | undefined} other */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}

watchKeys((id, before, after) => {
  if (!after) remember(FORGOTTEN, [...new Set([...forgotten(), id])]);
  // Reading the table talk is not worth a request: it goes with the next.
  if (!after || !isSame(tokensOf({ ...before, read: 0 }), tokensOf({ ...after, read: 0 }))) {
    syncKeys();
  }
});
