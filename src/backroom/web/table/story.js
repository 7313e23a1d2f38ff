/** The log, told as a story, and its recap. Only its end is drawn, until the reader goes back. */

import { download } from "../net/api.js";
import { h } from "../ui/dom.js";
import { inputOf } from "../ui/fields.js";
import { redraw } from "../ui/render.js";
import { plainLine } from "../ui/story-lines.js";
import { attempt } from "./session.js";
import { StorySearch } from "./story-search.js";

/** @import { Child, GameModule, LogEvent, Table } from "../types.js" */
/** @import { Session } from "./session.js" */

const LINES_AT_ONCE = 200;
const NEAR_TOP_PX = 200;

/** An event never changes, so each is drawn once. @type {WeakMap<LogEvent, Child>} */
const lines = new WeakMap();

/** What one reader has done with the story. */
class Reading {
  /** While the reader is scrolled back, the first line stays put. @type {number | null} */
  first = null;
  fetching = false;

  /** @param {string} key @param {Session} session */
  constructor(key, session) {
    this.key = key;
    this.search = new StorySearch(session);
  }

  /** @param {LogEvent[]} events */
  shown(events) {
    const pinned = (this.first ?? Infinity) - (events[0]?.n ?? 0);
    const start = Math.max(0, Math.min(pinned, events.length - LINES_AT_ONCE));
    return events.slice(start);
  }

  /** @param {Table} table @param {number} first */
  async goBack(table, first) {
    if (this.fetching) return;
    this.fetching = true;
    redraw();
    const wanted = Math.max(1, first - LINES_AT_ONCE);
    if (await attempt(table.fetchEvents(wanted - 1))) this.first = wanted;
    this.fetching = false;
    redraw();
  }
}

/** @type {Reading | null} */
let current = null;

/** Nothing that one seat has searched for or found is shown to another.
 * @param {Session} session @param {Table} table */
function readingOf(session, { seat, past, info }) {
  const key = [seat, session.shown?.restores, past && info.log_length].join();
  if (current?.key !== key) current = new Reading(key, session);
  return current;
}

/** @param {Session} session @param {Table} table @param {GameModule} game */
export function drawStory(session, table, game) {
  /** @param {LogEvent} event */
  const line = (event) => {
    if (!lines.has(event)) {
      const props = { key: event.n, "data-kind": event.kind };
      lines.set(event, h("li", props, game.drawEvent?.(event) ?? plainLine(event)));
    }
    return lines.get(event);
  };
  const reading = readingOf(session, table);
  const { search } = reading;
  const searchable = !table.past && table.info.log_length > LINES_AT_ONCE;
  const onclick = () => downloadRecap(session);
  return h(
    "aside.story",
    { "aria-label": "The story" },
    h(
      "div.row.spread",
      h("h2.eyebrow", searchable ? "The story" : "The story so far"),
      h(
        "span.story-buttons",
        searchable && search.drawButton(),
        h("button.button.quiet.small", { onclick }, "Recap"),
      ),
    ),
    search.drawBox(),
    search.drawFound(line) ??
      drawPages(reading, table, reading.shown(game.eventsShown?.(table) ?? table.events), line),
    !table.past && game.drawStoryTools?.(table),
  );
}

/** @param {Reading} reading @param {Table} table @param {LogEvent[]} events @param {(event: LogEvent) => Child} line */
function drawPages(reading, table, events, line) {
  const first = events[0]?.n ?? 1;
  const onclick = () => reading.goBack(table, first);
  /** The box is reversed, so `scrollTop` runs from 0 at the newest line to below 0. @param {Event} event */
  const onscroll = (event) => {
    const { scrollTop, scrollHeight, clientHeight } = inputOf(event);
    reading.first = scrollTop < -1 ? first : null;
    const nearTop = scrollHeight - clientHeight + scrollTop < NEAR_TOP_PX;
    if (reading.first && first > 1 && nearTop) onclick();
  };
  const label = reading.fetching ? "Fetching…" : "Show earlier lines";
  return h(
    "div.pages",
    { tabindex: 0, role: "group", "aria-label": "The story so far", onscroll },
    events.length ? h("ol", events.map(line)) : h("p.soft", "Nothing has happened yet."),
    first > 1 && h("button.button.quiet.small.earlier", { onclick }, label),
  );
}

/** @param {Session} session */
export function downloadRecap(session) {
  return attempt(download(`${session.path}/recap`, session.readerToken));
}
