/**
 * An enemy phase arrives in one state, unless a damage card asks for its slot. It is shown a beat
 * at a time, on a copy of the view before it, and the true view takes over when the last beat ends.
 */

import { redraw } from "/static/kit.js";
import { lastNumber } from "./log.js";

/** @import { LogEvent } from "/static/types.js" */
/** @import { Game } from "./types.js" */
/** @typedef {Game["view"]} View */

export const STEP_MS = 170;

/** How long each kind of event is dwelt on, besides the walking. @type {Record<string, number>} */
const BEATS = {
  move: 250,
  pushed: 400,
  hit: 900,
  explosion: 800,
  caught: 900,
  success: 1400,
  bust: 1600,
  stopped: 1400,
  spawn: 600,
  enemy_phase: 900,
  enemy_move: 900,
  enemy_attack: 1500,
  enemy_opens: 1200,
  enemy_scatters: 1200,
  enemy_jams: 1200,
  stunned: 1000,
  ally_hit: 1500,
  harmed: 1100,
  healed: 1000,
  shoved: 600,
  advances: 400,
  status: 700,
  wound: 1000,
  down: 1500,
};

const calm = matchMedia("(prefers-reduced-motion: reduce)");

/** States still to be shown, each with its events still to be played.
 * @type {{ view: View, events: LogEvent[] }[]} */
let queue = [];
/** @type {View | null} */
let shown = null;
let heard = 0;
let epoch = 0;
let timer = 0;

export const playback = {
  /** The event being dwelt on. @type {LogEvent | null} */
  beat: null,
  /** While a scene is being read. */
  paused: false,
  /** The events whose motion is to be drawn now. @type {LogEvent[]} */
  fresh: [],
  /** Where each piece last was, even if it has gone. @type {Map<string, string>} */
  squares: new Map(),
};

/** The table as far as it has been played back. Nothing can be done at it until it has caught up.
 * @param {Game} table @returns {Game} */
export function played(table) {
  const { view, events, info } = table;
  const last = lastNumber(events);
  const skipping = info.seats.some((seat) => seat.name === table.seat && seat.skipping);
  if (!shown || skipping || table.past || info.epoch !== epoch || last < heard) stop();
  else if (last > heard)
    hear(
      view,
      events.filter(({ n }) => n > heard),
    );
  [heard, epoch] = [last, table.past ? -1 : info.epoch]; // nor is the way back played out
  const { beat } = playback;
  if (!beat || !shown) shown = view;
  for (const { id, at } of figuresOf(shown)) playback.squares.set(id, at);
  if (!beat) return table;
  const told = eventsShown(table);
  return { ...table, view: shown, events: told, moves: [], question: null, offer: () => undefined };
}

/** @param {Game} table */
export function eventsShown({ events }) {
  const { beat } = playback;
  return beat ? events.filter((event) => event.n <= beat.n) : events;
}

export function skip() {
  stop();
  redraw();
}

function stop() {
  clearTimeout(timer);
  queue = [];
  Object.assign(playback, { beat: null, fresh: [] });
}

/** @param {View} view @param {LogEvent[]} events */
function hear(view, events) {
  if (calm.matches) stop();
  else if (playback.beat) queue.push({ view, events });
  else if (events.some(({ kind }) => kind.startsWith("enemy_"))) {
    queue.push({ view, events });
    advance();
  } else playback.fresh = events;
}

/** @param {number} wait */
function dwell(wait) {
  timer = setTimeout(() => {
    if (playback.paused) return dwell(wait);
    advance();
    redraw();
  }, wait);
}

function advance() {
  for (let next = queue[0]; next && shown; next = queue[0]) {
    const event = next.events.shift();
    if (!event) {
      shown = next.view;
      queue.shift();
      continue;
    }
    shown = after(shown, event, next.view);
    if (!(event.kind in BEATS)) continue;
    Object.assign(playback, { beat: event, fresh: [event] });
    const steps = Math.max(0, routeOf(event).length - 1);
    dwell(BEATS[event.kind] + STEP_MS * steps);
    return;
  }
  stop();
}

/** @param {LogEvent} event */
export function routeOf({ data }) {
  return /** @type {string[]} */ (data.route ?? []);
}

/** @param {View} view */
function figuresOf({ heroes, mission }) {
  return [
    ...heroes.map(({ key, at }) => ({ id: key, at: at ?? "" })),
    ...(mission?.enemies ?? []),
    ...(mission?.allies ?? []),
    ...(mission?.things ?? []),
  ];
}

/** Copies what an event reports into the view. Whatever it leaves out comes with the `end` view.
 * @param {View} before @param {LogEvent} event @param {View} end */
function after(before, event, end) {
  const view = structuredClone(before);
  const { mission } = view;
  if (!mission || !end.mission) return view;
  const { kind, data } = event;
  const hero = view.heroes.find(({ key }) => key === data.hero);
  const enemy = mission.enemies.find(({ id }) => id === data.enemy);
  const named = data.piece ?? data.ally;
  const piece = [...mission.enemies, ...mission.allies].find(({ id }) => id === named);
  const mover = piece ?? view.heroes.find(({ key }) => key === named) ?? enemy ?? hero;
  if (piece && (kind === "ally_hit" || kind === "healed")) piece.health = Number(data.left);
  if (mover && kind === "status") {
    const others = mover.statuses.filter(({ name }) => name !== data.status);
    const changed = { name: String(data.status), count: Number(data.left), text: "" };
    mover.statuses = changed.count ? [changed, ...others] : others;
  }
  if (mover && data.route) mover.at = routeOf(event).at(-1) ?? mover.at;
  if (hero && (kind === "enemy_attack" || kind === "caught" || kind === "harmed")) {
    hero.shields = Math.max(0, hero.shields - Number(data.shields));
  }
  if (hero && kind === "down") hero.down = true;
  if (hero && kind === "stands") hero.down = false;
  if (hero && kind === "turn") view.active = hero.key;
  if (kind === "round") for (const each of view.heroes) each.ready = true;
  if (enemy && kind === "hit") enemy.health = Number(data.left);
  mission.enemies = mission.enemies.filter(({ health }) => health > 0);
  mission.allies = mission.allies.filter(({ health }) => health > 0);
  const arrival = end.mission.enemies.find(({ id }) => id === data.enemy);
  if (kind === "spawn" && arrival) mission.enemies.push({ ...arrival, at: String(data.at) });
  if (["success", "explosion", "enemy_opens", "removed"].includes(kind)) {
    const remaining = end.mission.things.map(({ id }) => id);
    mission.things = mission.things.filter(({ id }) => remaining.includes(id));
  }
  if (kind === "enemy_phase") {
    const { behaviour, turns, triggers, stage, goal, things } = end.mission;
    const opened = mission.things.filter(
      (thing) => thing.beyond && !things.some(({ id }) => id === thing.id),
    );
    Object.assign(mission, { behaviour, turns, triggers, stage, goal });
    mission.things = [...things, ...opened];
    // The `end` view cannot say who has acted: a new round may have begun by then.
    for (const each of view.heroes) if (each.key === view.active) each.ready = false;
    view.active = null;
  }
  return view;
}
