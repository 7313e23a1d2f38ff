/** Whether a server that has come back still has the game that the page was showing. */

/** @import { LogEvent, State } from "../types.js" */
/** @typedef {{ state: State, events: LogEvent[] }} Seen a state, with the end of its log */

/** @param {unknown} a @param {unknown} b */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/** A restored game that others have played on can reach any version, so the logs must agree too.
 * After an undo, or so much play that they do not overlap, the answer is no.
 * @param {Seen} before @param {Seen} after */
export function follows(before, after) {
  const [old, now] = [before.state, after.state];
  if (now.version < old.version || now.table.epoch !== old.table.epoch) return false;
  if (now.version === old.version && !same(now, old)) return false;
  const first = after.events[0]?.n ?? 1;
  const shared = before.events.filter(({ n }) => n >= first);
  if (first > 1 && !shared.length) return false;
  return shared.every((event) => same(event, after.events[event.n - first]));
}
