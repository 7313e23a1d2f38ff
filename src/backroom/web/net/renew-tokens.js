/** Giving this browser's seats new tokens, so that every copy of the old ones stops working. */

import { reason } from "../ui/words.js";
import { call, isGone } from "./api.js";
import { holdSeat, keepFormer } from "./open-table.js";
import { isShared } from "./sharing.js";
import { changeKeys, heldTables, keysOf } from "./storage.js";

/** @import { SealPart } from "../types.js" */

/** At each table that a private link gives. Resolves to the reasons for any that failed. */
export async function renewTokens() {
  const problems = [];
  for (const id of heldTables().filter((each) => !isShared(each))) {
    try {
      for (const [seat, token] of Object.entries(keysOf(id).seats)) {
        await renewSeat(id, seat, token);
      }
      await renewHost(id);
    } catch (error) {
      problems.push(reason(error));
    }
  }
  dispatchEvent(new Event("storage")); // an open table reconnects
  return problems;
}

/** Whether the table still takes the token. @param {string} id @param {string} token */
async function works(id, token) {
  try {
    return Boolean(await call(`/api/tables/${id}/summary`, { token }));
  } catch (error) {
    if (isGone(error)) return false;
    throw error;
  }
}

/** Asks for the seat, and grants that as its holder.
 * @param {string} id @param {string} seat @param {string} old */
async function renewSeat(id, seat, old) {
  if (!(await works(id, old))) return;
  const path = `/api/tables/${id}`;
  const token = (await call(path, { token: old })).table.invite;
  const made = await call(`${path}/requests`, { token, body: { kind: "seat", seat } });
  changeKeys(id, (keys) => {
    keys.asking = { ...keys.asking, [made.id]: made.token }; // in case the answer is lost
  });
  await call(`${path}/requests/${made.id}`, { token: old, body: { answer: "agree" } });
  changeKeys(id, (keys) => {
    delete keys.asking?.[made.id];
    holdSeat(keys, seat, made.token);
  });
  /** @type {SealPart[]} */
  const parts = await call(`${path}/seals`, { token: old }).catch((error) => {
    if (isGone(error)) return [];
    throw error;
  });
  for (const seal of parts.filter(({ role }) => role === "author")) {
    await call(`${path}/seals/${seal.id}`, { token: old, body: { answer: "agree" } });
  }
}

/** Hands the role over to this device's own seat. @param {string} id */
async function renewHost(id) {
  const { host, seats } = keysOf(id);
  if (!host || !(await works(id, host))) return;
  const [[seat, token] = []] = Object.entries(seats);
  if (!token) {
    throw new Error(
      `To replace a host link without a seat, run: backroom tables --host-link ${id}`,
    );
  }
  const path = `/api/tables/${id}/requests`;
  const made = await call(path, { token: host, body: { kind: "host", seat } });
  const result = await call(`${path}/${made.id}`, { token, body: { answer: "agree" } });
  changeKeys(id, (keys) => {
    keys.host = result.host_token;
    keepFormer(keys, host);
  });
}
