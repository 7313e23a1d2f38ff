/** Searching the whole story on the server, since the page holds only its end. */

import { call } from "../net/api.js";
import { h } from "../ui/dom.js";
import { inputOf } from "../ui/fields.js";
import { redraw } from "../ui/render.js";
import { plural } from "../ui/words.js";
import { attempt } from "./session.js";

/** @import { Child, LogEvent } from "../types.js" */
/** @import { Session } from "./session.js" */

/** As many as the server gives at once. */
const MOST_FOUND = 50;

export class StorySearch {
  #open = false;
  #typed = "";
  /** Newest first. @type {{ words: string, events: LogEvent[], more: boolean } | null} */
  #found = null;
  /** Counts requests, so that only the answer to the latest is shown. */
  #asked = 0;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
  }

  drawButton() {
    const onclick = () => {
      [this.#open, this.#typed, this.#found] = [!this.#open, "", null];
      this.#asked += 1;
      redraw();
    };
    return h("button.button.quiet.small", { onclick }, this.#open ? "Close" : "Search");
  }

  drawBox() {
    if (!this.#open) return null;
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (this.#typed.trim()) this.#find(this.#typed.trim(), []);
    };
    const box = {
      type: "search",
      "aria-label": "Words to find in the story",
      placeholder: "A name, or some words",
      value: this.#typed,
      oninput: (/** @type {Event} */ event) => {
        this.#typed = inputOf(event).value;
      },
      ref: (/** @type {HTMLElement} */ input) => queueMicrotask(() => input.focus()),
    };
    return h(
      "form.chat-say",
      {
        role: "search",
        onsubmit,
        onkeydown: (/** @type {Event} */ event) => event.stopPropagation(),
      },
      h("input", box),
      h("button.button.small", { type: "submit" }, "Find"),
    );
  }

  /** @param {(event: LogEvent) => Child} line */
  drawFound(line) {
    if (!this.#found) return null;
    const { words, events, more } = this.#found;
    const count = events.length ? plural(events.length, "line") : "No line";
    const onclick = () => this.#find(words, events);
    return [
      h("small", { role: "status" }, `${more ? "The latest " : ""}${count} with “${words}”`),
      h(
        "div.pages",
        { key: `found ${words}`, tabindex: 0, role: "group", "aria-label": "Lines found" },
        h("ol", events.toReversed().map(line)),
        more && h("button.button.quiet.small.earlier", { onclick }, "Find earlier lines"),
      ),
    ];
  }

  /** @param {string} words @param {LogEvent[]} later those already found */
  #find(words, later) {
    const { path, readerToken: token } = this.session;
    const query = new URLSearchParams({ words });
    const oldest = later.at(-1);
    if (oldest) query.set("until", String(oldest.n - 1));
    const asked = ++this.#asked;
    const show = (/** @type {LogEvent[]} */ events) => {
      if (asked !== this.#asked) return;
      this.#found = { words, events: [...later, ...events], more: events.length === MOST_FOUND };
      redraw();
    };
    attempt(call(`${path}/log/search?${query}`, { token }).then(show));
  }
}
