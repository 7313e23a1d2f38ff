/** What has just been done, read from the log so that the board can show it. */

import { capital, h, listOf } from "/static/kit.js";
import { readableSlip } from "./cards.js";
import { drawTally } from "./tally.js";
import { place } from "./words.js";

/** @import { LogEvent } from "/static/types.js" */
/** @import { Plan, Shuffle } from "./types.js" */

const UNTOLD = ["goon", "narration", "agendas", "reshuffle"];
const CAUSES = ["play", "goon", "reveal", "patrol_fires", "trigger"];
const INTERRUPTIONS = ["discard", "lose_loot", "target"];
const LINES_SHOWN = 4;
const LOOK_BACK = 500; // events: far more than a round has

/** Each play, attempt or pass, with all that came of it. @param {LogEvent[]} events */
export function deedsIn(events) {
  /** @type {LogEvent[][]} */
  const deeds = [];
  let open = false;
  for (const event of events) {
    const { kind, data } = event;
    const opens =
      ["attempt", "pass", "skip_turn"].includes(kind) ||
      (kind === "play" && data.what !== "reaction");
    if (opens) deeds.push([]);
    open = opens || (open && kind !== "turn");
    if (open) deeds.at(-1)?.push(event);
  }
  return deeds;
}

/** @param {Shuffle} table @param {string} [seat] whose, if not anyone's */
function lastDeed({ events }, seat) {
  const recent = events.slice(-LOOK_BACK);
  return deedsIn(recent).findLast(([first]) => !seat || first.data.seat === seat) ?? [];
}

/** The stacks with a new top card since the last turn began, as "who midtown".
 * @param {Shuffle} table */
export function changedPiles({ events }) {
  const turns = events.flatMap(({ kind }, at) => (kind === "turn" ? [at] : []));
  const recent = events.slice(turns.at(-2) ?? 0);
  const landings = recent.filter(({ kind }) => kind === "scene" || kind === "scene_moved");
  return new Set(landings.map(({ data }) => `${data.column} ${data.to ?? data.level}`));
}

/** A seat's latest deed in a few words. @param {Shuffle} table @param {string} seat */
export function deedOf(table, seat) {
  const deed = lastDeed(table, seat);
  return deed.length ? capital(deedInWords(deed)) : "";
}

/** Words to follow the player's name. In `full`, with the reason and the result,
 * for a reader whose character is `own`. @param {LogEvent[]} deed */
export function deedInWords([first, ...after], { full = false, own = "" } = {}) {
  if (first.kind === "pass") return "lay low";
  if (first.kind === "skip_turn") return "missed a turn";
  /** @param {string} wanted */
  const find = (wanted) => after.find(({ kind }) => kind === wanted)?.data;
  const { name, whom, to, column } = first.data;
  const reaction = full && find("play") ? ` by ${find("play")?.name}` : "";
  const stopped = find("cancelled") ? `, but was stopped${reaction}` : "";
  const [moved, result, patrol] = [find("scene_moved"), find("result"), find("patrol")];
  const shown = find("scene") && `, revealing ${find("scene")?.name}`;
  const sequel = (full && (find("big_shuffle") ? ", and set off the Big Shuffle" : shown)) || "";
  if (first.kind === "play") {
    const aim = whom ? ` on ${whom === own ? "you" : whom}` : "";
    const post = patrol && patrol.name === name ? ` at ${place(String(patrol.place))}` : "";
    const shift = full && moved ? ` to move ${moved.name} to ${place(String(moved.to))}` : "";
    return `played ${name}${aim}${post}${shift}${sequel}${stopped}`;
  }
  const what = name ? `${name} to ${place(String(to))}` : place(String(column));
  const [verb, done] = name ? ["move", "moved"] : ["uncover", "uncovered"];
  if (result?.success) return `${done} ${what}${sequel}`;
  if (result) return `failed to ${verb} ${what}${full ? whyFailed(result, after, own) : ""}`;
  if (find("big_shuffle")) return "turned up a card that set off the Big Shuffle";
  return stopped ? `tried to ${verb} ${what}${stopped}` : `is trying to ${verb} ${what}`;
}

/** @param {LogEvent["data"]} result @param {LogEvent[]} events @param {string} own */
function whyFailed({ total, difficulty }, events, own) {
  const hostile = events.filter(({ kind, data }) => kind === "goon" && Number(data.points) < 0);
  const hirers = [
    ...new Set(hostile.map(({ data }) => (data.who === own ? "you" : String(data.who)))),
  ];
  const short = `, ${Number(difficulty) - Number(total)} short`;
  return hirers.length ? `${short} after goons from ${listOf(hirers)}` : short;
}

/** The card whose effect has broken into an attempt with a question. @param {Shuffle} table */
export function drawCause(table) {
  if (!INTERRUPTIONS.includes(table.view.step)) return null;
  const event = table.events.findLast(({ kind }) => CAUSES.includes(kind));
  const cards = Object.entries(table.guide.cards);
  const [key] = cards.find(([, { name }]) => name === event?.data.name) ?? [];
  return event && key && h("div.deed.cause", h("p", event.text), readableSlip(table, key));
}

/** @param {Shuffle} table */
export function drawLastDeed(table) {
  const [first, ...after] = lastDeed(table);
  if (!first) return null;
  const settled = after.findIndex(({ kind }) => kind === "result");
  const result = after[settled]?.data;
  const shuffled = after.some(({ kind }) => kind === "big_shuffle");
  const untold = [...UNTOLD, shuffled && "scene"];
  const lines = after
    .slice(settled + 1)
    .filter(({ kind }) => !untold.includes(kind))
    .slice(-LINES_SHOWN);
  return h(
    "div.deed",
    { key: first.n, tabindex: 0, role: "group", "aria-label": "Just now" }, // it may scroll
    h("h3.eyebrow", "Just now"),
    h("p", first.text),
    first.kind === "play" && readableSlip(table, String(first.data.card)),
    result &&
      drawTally(
        table,
        {
          lines: /** @type {Plan["lines"]} */ (result.lines),
          total: Number(result.total),
          difficulty: Number(result.difficulty),
        },
        result.success ? "Success" : "Failed",
      ),
    shuffled && h("p.headline", "The Big Shuffle!"),
    lines.map((event) => h("p.soft", { key: event.n }, event.text)),
  );
}
