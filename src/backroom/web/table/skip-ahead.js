/** Skipping the pauses between the computer's moves, until the player's next decision. */

import { toast } from "../ui/announce.js";
import { h } from "../ui/dom.js";
import { listOf } from "../ui/words.js";
import { othersAt } from "./presence-list.js";
import { attempt } from "./session.js";

/** @import { Table } from "../types.js" */
/** @import { Session } from "./session.js" */

/** Whether there are pauses to skip, and nobody on this device has a decision to make.
 * @param {Session} session @param {Table} table */
function canSkip(session, { info, result }) {
  const paced = info.begun && !result && info.pace > 0;
  const bots = info.seats.some(({ bot, away }) => bot || away);
  const idle = [...session.seats.values()].every(({ state }) => state?.question === null);
  return paced && bots && idle && !info.proposal;
}

/** It speaks for every seat on this device, since they share the screen.
 * @param {Session} session @param {Table} table */
export function drawSkipButton(session, table) {
  const present = table.info.seats.filter(({ person, away }) => person && !away);
  const own = present.filter(({ name }) => session.seats.has(name));
  if (!own.length || !canSkip(session, table)) return null;
  const on = own.every(({ skipping }) => skipping);
  const agreed = present.filter(({ skipping }) => skipping).length;
  const onclick = async () => {
    const sent = own.map(({ name }) => session.seats.get(name)?.send({ action: "skip", on: !on }));
    const others = othersAt(session, table).filter(({ away, skipping }) => !away && !skipping);
    if (!(await attempt(Promise.all(sent))) || on || !others.length) return;
    const names = listOf(others.map(({ name }) => table.nameOf(name)));
    toast(`The pace stays until ${names} ${others.length > 1 ? "skip" : "skips"} ahead too.`);
  };
  return h(
    "button.button.small.skip-ahead",
    { "aria-pressed": on, onclick },
    h("span", "Skip", h("span.long", " ahead")),
    agreed > 0 && agreed < present.length && ` ${agreed}/${present.length}`,
  );
}
