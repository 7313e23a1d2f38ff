/** What has just been done, read from the log so that the board can show it. */

import { h } from "/static/kit.js";
import { readableSlip } from "./cards.js";
import { drawTally } from "./tally.js";
import { place } from "./words.js";

/** @import { LogEvent } from "/static/types.js" */
/** @import { Plan, Shuffle } from "./types.js" */

const UNTOLD = ["goon", "narration", "agendas", "reshuffle"];
const CAUSES = ["play", "goon", "reveal", "patrol_fires", "trigger"];
const INTERRUPTIONS = ["discard", "lose_loot", "target"];
const LINES_SHOWN = 4;

/** The latest play, attempt or pass, and all that came of it.
 * @param {Shuffle} table @param {string} [seat] whose, if not anyone's */
function lastDeed({ events }, seat) {
  /** @param {LogEvent} event */
  const opens = ({ kind, data }) =>
    kind === "attempt" || kind === "pass" || (kind === "play" && data.what !== "reaction");
  const start = events.findLastIndex((x) => opens(x) && (!seat || x.data.seat === seat));
  if (start < 0) return [];
  const rest = events.slice(start + 1);
  const end = rest.findIndex((event) => event.kind === "turn" || opens(event));
  return [events[start], ...(end < 0 ? rest : rest.slice(0, end))];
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
  const [first, ...after] = lastDeed(table, seat);
  if (!first) return "";
  const { name, whom, to, column } = first.data;
  if (first.kind === "pass") return "Lay low";
  const stopped = after.some(({ kind }) => kind === "cancelled") ? ", but was stopped" : "";
  if (first.kind === "play") return `Played ${name}${whom ? ` on ${whom}` : ""}${stopped}`;
  const result = after.find(({ kind }) => kind === "result");
  const what = name ? `${name} to ${place(String(to))}` : place(String(column));
  const [verb, done] = name ? ["move", "Moved"] : ["uncover", "Uncovered"];
  if (result) return `${result.data.success ? done : `Failed to ${verb}`} ${what}`;
  if (after.some(({ kind }) => kind === "big_shuffle")) return "Set off the Big Shuffle";
  return stopped ? `Tried to ${verb} ${what}${stopped}` : `Is trying to ${verb} ${what}`;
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
