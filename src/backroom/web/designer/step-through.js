/** Opens a finished game as a table, at its review, from the seat that won it. */

import { call, request } from "../net/api.js";
import { recall, remember } from "../net/storage.js";
import { toast } from "../ui/announce.js";
import { reason } from "../ui/words.js";

/** @import { OpenedTable, State } from "../types.js" */

let opening = false;

/** @param {string} path of a save */
export async function stepThrough(path) {
  if (opening) return;
  opening = true;
  try {
    const { enter } = await import("../net/open-table.js");
    const body = await (await request(path)).blob();
    /** @type {OpenedTable} */
    const made = await call("/api/imports", { body, key: recall("key", "") });
    const [table, token] = [`/api/tables/${made.id}`, made.host_token];
    /** @type {State} */
    const { result } = await call(table, { token });
    const own = result?.winners[0] ?? made.seats[0];
    // A table shows its lobby until every seat is taken.
    for (const seat of made.seats.filter((each) => each !== own)) {
      await call(`${table}/host`, { token, body: { action: "bot", seat, level: "normal" } });
    }
    remember("review", made.id);
    await enter(made, { [own]: "The loophole" });
  } catch (error) {
    opening = false;
    toast(reason(error), "error");
  }
}
