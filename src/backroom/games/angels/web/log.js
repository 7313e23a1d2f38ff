/** Looking things up in the log. */

/** @import { LogEvent } from "/static/types.js" */

const DEEDS = [
  "enemy_move",
  "enemy_attack",
  "enemy_opens",
  "enemy_scatters",
  "enemy_jams",
  "stunned",
  "ally_hit",
];

/** The page holds only the end of the log, so this is not its length. @param {LogEvent[]} events */
export function lastNumber(events) {
  return events.at(-1)?.n ?? 0;
}

/** From the last event of this kind on, or nothing. @param {LogEvent[]} events @param {string} kind */
export function since(events, kind) {
  const at = events.findLastIndex((event) => event.kind === kind);
  return at < 0 ? [] : events.slice(at);
}

/** What the enemies did in their last phase of this mission. @param {LogEvent[]} events */
export function lastPhase(events) {
  return since(since(events, "mission"), "enemy_phase").filter(({ kind }) => DEEDS.includes(kind));
}

/** What one enemy did when it last acted. @param {LogEvent[]} events @param {string} id */
export function lastDeeds(events, id) {
  const mission = since(events, "mission");
  const last = mission.findLastIndex(
    ({ kind, data }) => data.enemy === id && (kind === "spawn" || DEEDS.includes(kind)),
  );
  if (last < 0 || mission[last].kind === "spawn") return [];
  return lastPhase(mission.slice(0, last + 1)).filter(({ data }) => data.enemy === id);
}

/** The try at the bag that this event ended: on what, and the colours drawn.
 * @param {LogEvent[]} events @param {LogEvent} ending */
export function tryOf(events, ending) {
  const own = since(
    events.filter(({ n }) => n <= ending.n),
    "interact",
  );
  const drawn = own.flatMap(({ kind, data }) => (kind === "token" ? String(data.colour) : []));
  return { thing: String(own[0]?.data.thing), drawn };
}

/** What has happened since the mission ended, if it has. @param {LogEvent[]} events */
export function aftermathOf(events) {
  return since(since(events, "mission"), "mission_over");
}
