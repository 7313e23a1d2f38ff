/** Table talk: its lines, and how many are unread. */

import { call } from "../net/api.js";
import { changeKeys } from "../net/storage.js";
import { announce } from "../ui/announce.js";

/** @import { Line } from "../types.js" */
/** @import { Session } from "./session.js" */

const LINES_KEPT = 1000;
const LINES_AT_ONCE = 100;
const LINES_READ_OUT = 3;
const RETRY_MS = 3000;

export class Talk {
  /** @type {Line[]} */
  lines = [];
  /** What was said here, and has not yet been accepted. @type {Set<{ text: string }>} */
  unsent = new Set();
  /** Whether its dialog is open. */
  open = false;

  /** The number of the last line fetched. Null before the first state. @type {number | null} */
  #last = null;
  #read = 0;
  /** How many lines to hold, which grows when the reader asks for the earlier ones. */
  #wanted = LINES_AT_ONCE;
  #fetching = false;
  /** The server's run that the lines came from. */
  #run = "";

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.#read = session.keys.read ?? 0;
  }

  get unread() {
    return this.lines.filter((line) => line.n > this.#read && !this.isOwn(line)).length;
  }

  get hasEarlier() {
    return this.#wanted < LINES_KEPT && (this.lines[0]?.n ?? 1) > 1;
  }

  showEarlier() {
    if (this.#fetching) return;
    [this.#wanted, this.#last] = [LINES_KEPT, null];
    this.follow();
  }

  /** @param {Line} line */
  isOwn({ seat, name }) {
    const seats = this.session.seats.get(seat)?.state?.table.seats;
    return seats?.find((each) => each.name === seat)?.person === name;
  }

  markRead() {
    if (document.hidden || this.#read >= (this.#last ?? 0)) return;
    this.#read = this.#last ?? 0;
    changeKeys(this.session.id, (keys) => {
      keys.read = this.#read;
    });
    queueMicrotask(this.session.changed);
  }

  /** Fetches any lines that the state says there are. */
  async follow() {
    const { shown, path, changed } = this.session;
    if (!shown?.state || !shown.online || this.#fetching) return;
    const length = shown.state.table.chat_length;
    if (shown.run !== this.#run) {
      // Its database may have been restored from a backup.
      [this.#run, this.#last] = [shown.run, null];
      this.#read = Math.min(this.#read, length);
      if (!length && this.lines.length) {
        this.lines = [];
        queueMicrotask(changed);
      }
    }
    if (length <= (this.#last ?? 0)) {
      this.#last ??= 0;
      return;
    }
    this.#fetching = true;
    try {
      const [since, afresh] = [
        Math.max(this.#last ?? 0, length - this.#wanted),
        this.#last === null,
      ];
      /** @type {Line[]} */
      const lines = await call(`${path}/chat?since=${since}`, { token: shown.token });
      const news = afresh ? [] : lines.filter((line) => !this.isOwn(line));
      for (const { name, text } of news.slice(-LINES_READ_OUT)) announce(`${name} says: ${text}`);
      this.lines = [...(afresh ? [] : this.lines), ...lines].slice(-this.#wanted);
      this.#last = Math.max(length, lines.at(-1)?.n ?? 0);
    } catch {
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
    this.#fetching = false;
    changed();
  }

  /** As the seat that is shown. @param {string} text */
  async say(text) {
    const line = { text };
    this.unsent.add(line);
    try {
      await this.session.shown?.send({ action: "say", text }, { aside: true });
    } finally {
      this.unsent.delete(line);
      this.session.changed();
    }
  }
}
