/** Whether a server that has come back still has the game that the page was showing. */

/** @import { LogEvent, State } from "../types.js" */
/** @typedef {{ state: State, events: LogEvent[] }} Seen a state, with its whole log */

/** @param {unknown} a @param {unknown} b */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** A restored game that others have played on can reach any version, so the logs must agree too.
 * After an undo they cannot be compared, and the answer is no.
 * @param {Seen} before @param {Seen} after */
export function follows(before, after) {
  const [old, now] = [before.state, after.state];
  if (now.version < old.version || now.table.epoch !== old.table.epoch) return false;
  if (now.version === old.version && !same(now, old)) return false;
  return before.events.every((event, n) => same(event, after.events[n]));
}
