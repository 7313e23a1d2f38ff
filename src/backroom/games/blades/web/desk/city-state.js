/** The city as it stands: the guide's factions under the view's changes, and whose each clock is. */

/** @import { Blades, Clock, FactionEntry, FactionNow } from "../types.js" */
/** @typedef {FactionNow & { entry?: FactionEntry }} Faction */

/** @param {Blades} table @returns {Faction[]} */
export function factionsOf({ view, guide }) {
  if (!view.desk || !guide.desk) return [];
  /** @type {Map<string, Faction>} */
  const all = new Map(guide.desk.factions.map((x) => [x.start.key, { ...x.start, entry: x }]));
  for (const now of view.desk.factions) all.set(now.key, { ...all.get(now.key), ...now });
  for (const key of view.desk.removed) all.delete(key);
  return [...all.values()];
}

/** With the goals that the GM has yet to touch. @param {Blades} table @returns {Clock[]} */
export function hiddenClocks({ view: { secrets } }) {
  const goals = (secrets?.desk?.goals ?? []).map((goal) => ({ ...goal, ticks: 0, danger: false }));
  return [...(secrets?.clocks ?? []), ...goals];
}

/** @param {Blades} table @param {string} id a clock's */
export function groupOf({ view }, id) {
  const secret = view.secrets?.desk;
  const goal = () => secret?.goals.find((each) => each.id === id)?.group;
  return view.desk?.groups[id] ?? secret?.groups[id] ?? goal() ?? "";
}

/** Each group's clocks that this seat sees, by the group's name. @param {Blades} table */
export function clocksByGroup(table) {
  const all = [
    ...table.view.clocks.map((clock) => ({ clock, hidden: false })),
    ...hiddenClocks(table).map((clock) => ({ clock, hidden: true })),
  ];
  return groupBy(all, ({ clock }) => groupOf(table, clock.id));
}

/** @template T @param {T[]} items @param {(item: T) => string} keyOf */
export function groupBy(items, keyOf) {
  /** @type {Map<string, T[]>} */
  const groups = new Map();
  for (const item of items) {
    const key = keyOf(item);
    groups.set(key, [...(groups.get(key) ?? []), item]);
  }
  return groups;
}
