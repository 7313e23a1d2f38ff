/** One token's WebSocket. It reconnects by itself, and sends again whatever went unanswered. */

import { toast } from "../ui/announce.js";
import { newId, Refusal, STALL_MS } from "./api.js";
import { follows } from "./continuity.js";
import { EventLog } from "./event-log.js";
import { Heartbeat } from "./heartbeat.js";
import { applyPatch } from "./json-patch.js";
import { Presence } from "./presence.js";
import { openSocket } from "./sockets.js";
import { isSafeToSend, UnsentMove } from "./unsent-move.js";
import { putOffReloadWhile, reloadIfUpgraded } from "./upgrade.js";

/** @import { LogEvent, State } from "../types.js" */
/** @import { Operation } from "./json-patch.js" */
/**
 * @typedef {object} Pending
 * @property {string} text
 * @property {boolean} aside it is no part of the game, so no move waits for it
 * @property {string} [stalled] why the server could not store it
 * @property {() => void} resolve
 * @property {(error: Refusal) => void} reject
 */

const FIRST_WAIT_MS = 200;
const LONGEST_WAIT_MS = 3000;
const ANSWER_MS = 8000;
/** A token or a table that is gone, a damaged table, and a game that cannot be shown. */
const FINAL_CODES = [4401, 4404, 4409, 4422];
const STALE = "The table changed while the server was away. Look at it before you try that again.";
const NOT_AGAIN =
  "The table has changed since the move that you last chose here. The story shows whether it was played.";

export class Connection {
  /** @type {State | null} */
  state = null;
  online = false;
  /** How often the server has come back with a table that need not follow from the one held, as
   * after a restored backup. Whatever was chosen or fetched before that is stale. */
  restores = 0;
  /** The server's run that the state and the events came from. */
  run = "";
  presence = new Presence(() => this.listener.changed());

  /** @type {Map<string, Pending>} */
  #pending = new Map();
  /** @type {WebSocket | null} */
  #socket = null;
  /** Whether this socket has had its first state. Until then, no request is sent on it. */
  #greeted = false;
  /** The socket's latest state, which its patches change. The page gets copies. */
  #base = {};
  #wait = FIRST_WAIT_MS;
  #timer = 0;
  #retry = 0;
  #lastWord = "";
  #looking = true;
  #stopped = new AbortController();
  #heartbeat;
  #unsent;

  /**
   * @param {string} tableId @param {string} token
   * @param {{ changed: () => void, ended: (why: Refusal, live: boolean) => void }} listener
   *   `live` says that it ended while connected, and not on trying to connect
   */
  constructor(tableId, token, listener) {
    this.tableId = tableId;
    this.token = token;
    this.log = new EventLog(tableId, token);
    this.listener = listener;
    this.#unsent = new UnsentMove(tableId, token);
    const reopen = () => {
      this.#wait = FIRST_WAIT_MS;
      this.#open();
    };
    const died = () => {
      this.online = false;
      reopen();
      listener.changed();
    };
    const ping = () => this.#tell({ ping: true });
    this.#heartbeat = new Heartbeat({ ping, woke: reopen, died }, this.#stopped.signal);
    putOffReloadWhile(() => this.#pending.size > 0);
    this.#open();
  }

  get busy() {
    return [...this.#pending.values()].some(({ aside }) => !aside);
  }

  /** Why nothing is getting through, in words for the player. Empty while all is well. */
  get trouble() {
    const kept = `Your ${this.busy ? "move" : "message"} is kept, and will be sent again.`;
    if (!this.online) {
      const safe = this.#pending.size ? kept : "Nothing you did is lost.";
      return `The connection is lost. Reconnecting… ${safe}`;
    }
    const why = [...this.#pending.values()].find((each) => each.stalled)?.stalled;
    if (!why) return "";
    return `The server cannot save just now${why.includes("disk is full") ? ": its disk is full" : ""}. ${kept}`;
  }

  /** Resolves once the state shows the effect. `restores` is the count when it was chosen.
   * @param {object} body @returns {Promise<void>} */
  send(body, { aside = false, restores = this.restores } = {}) {
    if (restores !== this.restores) return Promise.reject(new Refusal(STALE, 409));
    const [id, { run, state }] = [newId(), this];
    if ("move" in body && state)
      this.#unsent.keep(id, body, { run, state, events: this.log.events });
    const answer = this.#request(id, body, aside);
    this.listener.changed();
    return answer;
  }

  /** The server sends no notification to a seat that is looking. @param {boolean} looking */
  setLooking(looking) {
    if (looking === this.#looking) return;
    this.#looking = looking;
    this.#tell({ looking });
  }

  close() {
    this.#stopped.abort();
    this.#hangUp();
    this.#refuseAll(new Refusal("This device no longer holds that seat.", 401));
  }

  /** @param {string} id @param {object} body @param {boolean} aside */
  #request(id, body, aside) {
    const text = JSON.stringify({ ...body, id });
    /** @type {Promise<void>} */
    const answer = new Promise((resolve, reject) => {
      this.#pending.set(id, { text, aside, resolve, reject });
    });
    this.#transmit(text);
    return "move" in body ? answer.finally(() => this.#unsent.forget(id)) : answer;
  }

  /** Sends the move that an earlier page left unanswered. A refusal's reason is not shown, since it
   * may name a secret. @param {import("./unsent-move.js").Position} now */
  #sendUnsent(now) {
    const { kept } = this.#unsent;
    if (!kept) return;
    const tell = () => toast(NOT_AGAIN);
    if (isSafeToSend(kept, now)) this.#request(kept.id, kept.body, false).catch(tell);
    else {
      this.#unsent.forget(kept.id);
      tell();
    }
  }

  /** For a message that is no request. Gives whether it was sent. @param {object} message */
  #tell(message) {
    if (!this.#greeted || this.#socket?.readyState !== WebSocket.OPEN) return false;
    this.#socket.send(JSON.stringify(message));
    return true;
  }

  /** @param {string} text */
  #transmit(text) {
    if (!this.#greeted || this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(text);
    this.#openIn(ANSWER_MS);
  }

  /** Keeps a request that the database refused, to send again under its id.
   * @param {Pending} request @param {string} why */
  #stall(request, why) {
    request.stalled = why;
    clearTimeout(this.#retry);
    this.#retry = setTimeout(() => {
      for (const { text, stalled } of this.#pending.values()) if (stalled) this.#transmit(text);
    }, STALL_MS);
  }

  #hangUp() {
    clearTimeout(this.#timer);
    clearTimeout(this.#retry);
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
    const socket = openSocket(this.tableId, this.run);
    this.#socket = socket;
    this.#greeted = false;
    this.#heartbeat.hear();
    this.#openIn(ANSWER_MS);
    const hello = () => {
      const held = this.run && { since: this.log.last, epoch: this.state?.table.epoch };
      socket.send(
        JSON.stringify({
          token: this.token,
          presence: true,
          recent: true,
          patches: true,
          ...held,
        }),
      );
    };
    if (socket.readyState === WebSocket.OPEN) hello();
    else socket.onopen = hello;
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      this.#heartbeat.hear();
      if (!message.pong) this.#receive(message);
    };
    socket.onclose = ({ code }) => this.#closed(code);
  }

  /** @param {State & { events: LogEvent[], ack?: string, run?: string, patch?: Operation[] } | { id: string | null, status: number, detail: string } | { connected: string[], now: string }} message */
  #receive(message) {
    if ("connected" in message) {
      this.presence.hear(message);
    } else if ("detail" in message) {
      const id = message.id ?? "";
      const request = this.#pending.get(id);
      this.#lastWord = message.detail;
      if (request && message.status === 503) this.#stall(request, message.detail);
      else {
        request?.reject(new Refusal(message.detail, message.status));
        this.#pending.delete(id);
      }
    } else {
      const { events, ack = "", run = "", patch, ...sent } = message;
      if (patch) applyPatch(this.#base, patch);
      else this.#base = sent;
      const state = /** @type {State} */ ({
        ...structuredClone(this.#base),
        version: sent.version,
      });
      if (!this.#greeted) this.#resume(run, state, events);
      if (state.table.epoch !== this.state?.table.epoch) this.log.clear();
      this.log.add(events);
      if (state.version >= (this.state?.version ?? 0)) this.state = state;
      this.online = true;
      this.#wait = FIRST_WAIT_MS;
      this.#pending.get(ack)?.resolve();
      this.#pending.delete(ack);
    }
    if (!this.#pending.size) clearTimeout(this.#timer);
    this.listener.changed();
  }

  /** On a socket's first state. Another run of the server sends the events afresh, and its table
   * replaces the one held, since its database may have been restored from a backup.
   * @param {string} run @param {State} state @param {LogEvent[]} events */
  #resume(run, state, events) {
    if (this.state && (!run || run !== this.run)) {
      if (!follows({ state: this.state, events: this.log.events }, { state, events })) {
        this.restores += 1;
        for (const [id, { aside, reject }] of this.#pending) {
          if (aside) continue;
          reject(new Refusal(STALE, 409));
          this.#pending.delete(id);
        }
      }
      this.state = null;
    }
    const before = this.run;
    this.run = run;
    this.#greeted = true;
    if (!this.#looking) this.#tell({ looking: false });
    for (const { text } of this.#pending.values()) this.#transmit(text);
    if (!before) this.#sendUnsent({ run, state, events });
    else if (run !== before) reloadIfUpgraded();
  }

  /** @param {number} code */
  #closed(code) {
    const live = this.online;
    this.online = false;
    if (FINAL_CODES.includes(code)) {
      this.close();
      this.listener.ended(new Refusal(this.#lastWord, code - 4000), live);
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
