/** The last round in a few lines, which stay in sight while this seat is asked. */

import { h } from "/static/kit.js";
import { deedInWords, deedsIn } from "./recent-events.js";
import { characterOf, place } from "./words.js";

/** @import { LogEvent } from "/static/types.js" */
/** @import { Shuffle } from "./types.js" */

/** @typedef {{ n: number, who: string, words: string, personal?: boolean }} Entry */

/** The events of this turn, and of one turn for each player before it. @param {Shuffle} table */
function lastRound({ events, view }) {
  const turns = events.flatMap(({ kind }, at) => (kind === "turn" ? [at] : []));
  return events.slice(turns.at(-1 - view.players.length) ?? turns[0] ?? events.length);
}

/** A theft, a look, a loss or a moved Patrol, in words that follow the name of its seat.
 * @param {LogEvent} event @param {string} own this seat's character */
function intrusion({ kind, data }, own) {
  const mine = data.whom === own;
  if (kind === "steal_card" || kind === "steal") {
    return `stole ${data.name ?? "a card"} from ${mine ? "you" : data.whom}`;
  }
  if (kind === "swap_hands") return `swapped hands with ${mine ? "you" : data.whom}`;
  if (kind === "patrol" && data.origin) return `moved ${data.name} to ${place(String(data.place))}`;
  if (kind === "lock") return `locked ${data.name}`;
  if (kind === "will_skip") return "had to give up a turn";
  if (kind === "see_hand" || kind === "see_agenda") {
    return mine && `looked at your ${kind === "see_hand" ? "hand" : "agenda"}`;
  }
  if (data.who !== own) return false;
  if (kind === "informant") return `have a new informant, ${data.name}`;
  return kind === "lose_loot" && `no longer have ${data.name}`;
}

/** Thefts by or from this seat come first, and then the rest, newest first.
 * @param {Shuffle} table @returns {Entry[]} */
function entries(table) {
  const own = table.seat ? characterOf(table, table.seat) : "";
  const events = lastRound(table);
  /** @param {LogEvent} event @param {string} words @returns {Entry} */
  const entry = ({ n, kind, data }, words) => ({
    n,
    who: data.who === own ? "You" : String(data.who),
    words,
    personal: /^(steal|swap|will_skip)/.test(kind) && [data.who, data.whom].includes(own),
  });
  const { attempt, reacting } = table.view;
  const deeds = deedsIn(events).slice(0, attempt || reacting ? -1 : undefined); // it is on show
  const all = [
    ...deeds.map((deed) => entry(deed[0], deedInWords(deed, { full: true, own }))),
    ...events.flatMap((event) => {
      const words = intrusion(event, own);
      return words ? [entry(event, words)] : [];
    }),
  ];
  return all.sort((a, b) => Number(b.personal) - Number(a.personal) || b.n - a.n);
}

/** @param {Shuffle} table */
export function drawDigest(table) {
  const lines = entries(table).map(({ n, who, words, personal }) =>
    h("li", { key: n, class: { personal } }, h("b", who), ` ${words}.`),
  );
  const scrolls = { tabindex: 0, role: "group", "aria-label": "The last round, newest first" };
  return lines.length > 0 && h("div.digest", scrolls, h("ul", lines));
}
