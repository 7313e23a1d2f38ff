/** The log, told as a story, and its recap. */

import { download } from "../net/api.js";
import { h } from "../ui/dom.js";
import { plainLine } from "../ui/story-lines.js";
import { attempt } from "./session.js";

/** @import { Child, GameModule, LogEvent, Table } from "../types.js" */
/** @import { Session } from "./session.js" */

/** An event never changes, so each is drawn once. @type {WeakMap<LogEvent, Child>} */
const lines = new WeakMap();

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
  const events = game.eventsShown?.(table) ?? table.events;
  const onclick = () => downloadRecap(session);
  return h(
    "aside.story",
    { "aria-label": "The story" },
    h(
      "div.row.spread",
      h("h2.eyebrow", "The story so far"),
      h("button.button.quiet.small", { onclick }, "Recap"),
    ),
    h(
      "div.pages",
      { tabindex: 0, role: "group", "aria-label": "The story so far" },
      events.length ? h("ol", events.map(line)) : h("p.soft", "Nothing has happened yet."),
    ),
    !table.past && game.drawStoryTools?.(table),
  );
}

/** @param {Session} session */
export function downloadRecap(session) {
  return attempt(download(`${session.path}/recap`, session.readerToken));
}
