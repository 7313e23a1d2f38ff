/** One token's WebSocket. It reconnects by itself, and sends again whatever went unanswered. */

import { newId, Refusal } from "./api.js";

/** @import { LogEvent, State } from "../types.js" */
/** @typedef {{ text: string, resolve: () => void, reject: (error: Refusal) => void }} Pending */

const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 3000;
const ANSWER_MS = 8000;
const FINAL_CODES = [4401, 4404];

export class Connection {
  /** @type {State | null} */
  state = null;
  /** @type {LogEvent[]} */
  events = [];
  online = false;

  /** @type {Map<string, Pending>} */
  #pending = new Map();
  /** @type {WebSocket | null} */
  #socket = null;
  #wait = FIRST_WAIT_MS;
  #timer = 0;
  #lastWord = "";
  #stopped = new AbortController();

  /**
   * @param {string} tableId @param {string} token
   * @param {{ changed: () => void, ended: (why: Refusal) => void }} listener
   */
  constructor(tableId, token, listener) {
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    this.url = `${scheme}://${location.host}/api/tables/${tableId}/live`;
    this.token = token;
    this.listener = listener;
    // A socket that slept, or changed networks, can look open and be dead.
    const { signal } = this.#stopped;
    addEventListener("online", () => this.#open(), { signal });
    document.addEventListener("visibilitychange", () => document.hidden || this.#open(), {
      signal,
    });
    this.#open();
  }

  get busy() {
    return this.#pending.size > 0;
  }

  /** Resolves once the state shows the effect. @param {object} body @returns {Promise<void>} */
  send(body) {
    const id = newId();
    const text = JSON.stringify({ ...body, id });
    return new Promise((resolve, reject) => {
      this.#pending.set(id, { text, resolve, reject });
      if (this.#socket?.readyState === WebSocket.OPEN) {
        this.#socket.send(text);
        this.#openIn(ANSWER_MS);
      }
      this.listener.changed();
    });
  }

  close() {
    this.#stopped.abort();
    this.#hangUp();
    this.#refuseAll(new Refusal("This device no longer holds that seat.", 401));
  }

  #hangUp() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
  }

  /** @param {number} ms */
  #openIn(ms) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#open(), ms);
  }

  #open() {
    this.#hangUp();
    const socket = new WebSocket(this.url);
    this.#socket = socket;
    this.#openIn(ANSWER_MS);
    socket.onopen = () => {
      const held = this.state && { since: this.events.length, epoch: this.state.table.epoch };
      socket.send(JSON.stringify({ token: this.token, ...held }));
      for (const { text } of this.#pending.values()) socket.send(text);
    };
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = ({ code }) => this.#closed(code);
  }

  /** @param {State & { events: LogEvent[], ack?: string } | { id: string | null, status: number, detail: string }} message */
  #receive(message) {
    if ("detail" in message) {
      const id = message.id ?? "";
      this.#lastWord = message.detail;
      this.#pending.get(id)?.reject(new Refusal(message.detail, message.status));
      this.#pending.delete(id);
    } else {
      const { events, ack = "", ...state } = message;
      const kept = state.table.epoch === this.state?.table.epoch ? this.events : [];
      this.events = [...kept, ...events.filter((event) => event.n > kept.length)];
      if (state.version >= (this.state?.version ?? 0)) this.state = state;
      this.online = true;
      this.#wait = FIRST_WAIT_MS;
      this.#pending.get(ack)?.resolve();
      this.#pending.delete(ack);
    }
    if (!this.busy) clearTimeout(this.#timer);
    this.listener.changed();
  }

  /** @param {number} code */
  #closed(code) {
    this.online = false;
    if (FINAL_CODES.includes(code)) {
      this.close();
      this.listener.ended(new Refusal(this.#lastWord, code - 4000));
      return;
    }
    // Sent again, an oversized message would close every new socket too.
    if (code === 1009) this.#refuseAll(new Refusal("That is too long to send.", 413));
    this.#openIn(this.#wait);
    this.#wait = Math.min(this.#wait * 1.5, LONGEST_WAIT_MS);
    this.listener.changed();
  }

  /** @param {Refusal} why */
  #refuseAll(why) {
    for (const { reject } of this.#pending.values()) reject(why);
    this.#pending.clear();
  }
}
