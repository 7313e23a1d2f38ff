/** The part of a table's log that one token holds: the latest events, and earlier ones on demand. */

import { call } from "./api.js";

/** @import { LogEvent } from "../types.js" */

export class EventLog {
  /** With no gaps, but not always from the first. Replaced, never changed. @type {LogEvent[]} */
  events = [];

  /** Counts the times that the events held were dropped. */
  #drops = 0;
  #fetching = Promise.resolve();

  /** @param {string} tableId @param {string} token */
  constructor(tableId, token) {
    this.path = `/api/tables/${tableId}/log`;
    this.token = token;
  }

  get last() {
    return this.events.at(-1)?.n ?? 0;
  }

  clear() {
    this.events = [];
    this.#drops += 1;
  }

  /** After a long absence the new events do not join on, and replace those held.
   * @param {LogEvent[]} events */
  add(events) {
    const { last } = this;
    const news = events.filter(({ n }) => n > last);
    if (!news.length) return;
    if (news[0].n > last + 1) this.clear();
    this.events = [...this.events, ...news];
  }

  /** Fetches whatever is missing of the events after number `since`. @param {number} since */
  reachBack(since) {
    const fetch = () => this.#fetch(Math.max(since, 0));
    this.#fetching = this.#fetching.then(fetch, fetch);
    return this.#fetching;
  }

  /** @param {number} since @returns {Promise<void>} */
  async #fetch(since) {
    const [until, drops] = [(this.events[0]?.n ?? 1) - 1, this.#drops];
    if (until <= since) return;
    /** @type {LogEvent[]} */
    const earlier = await call(`${this.path}?since=${since}&until=${until}`, { token: this.token });
    if (drops !== this.#drops) return this.#fetch(since);
    // Fewer come if an undo is on its way, and that replaces the events anyway.
    if (earlier.at(-1)?.n === until) this.events = [...earlier, ...this.events];
  }
}
