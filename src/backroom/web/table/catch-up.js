/** "Since you left". The server keeps how far each seat has read, and is told when its person leaves. */

import { call } from "../net/api.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/render.js";
import { plainLine } from "../ui/story-lines.js";
import { plural } from "../ui/words.js";
import { Attention } from "./attention.js";
import { drawAnswered, openOrders } from "./orders.js";
import { attempt } from "./session.js";

/** @import { Connection } from "../net/connection.js" */
/** @import { State, Table } from "../types.js" */
/** @import { Session } from "./session.js" */

const [LINES_AT_FIRST, ANSWERS_AT_FIRST] = [5, 2];
/** A reload or a look at another tab that takes less is no absence. */
const BRIEF_MS = 60_000;

/** What one seat has missed: the events after `from`, up to `to`. */
class Missed {
  from = 0;
  to = 0;
  /** The last of the answers made for it that was dismissed, and the last that was drawn. */
  dismissed = 0;
  drawnAnswers = 0;
  drawn = false;
  unfolded = false;
  /** The state held by a tab that has just woken, until a fresh one comes. @type {State | null} */
  stale = null;

  /** @param {State} state @param {boolean} absent */
  constructor({ table }, absent) {
    this.to = table.log_length;
    this.from = absent ? (table.read?.events ?? this.to) : this.to;
    this.dismissed = this.drawnAnswers = table.read?.answers ?? 0;
  }
}

export class CatchUp {
  /** @type {WeakMap<Connection, Missed>} */
  #missed = new WeakMap();
  /** When the person left, and whether the tab was hidden. @type {{ at: number, hidden: boolean } | null} */
  #left = null;
  #reloaded;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    this.#reloaded = isQuickReload(session.id);
    const attention = new Attention(() => (attention.looking ? this.#return() : this.#leave()));
    addEventListener("pagehide", () => this.#leave());
    addEventListener("pageshow", () => attention.looking && this.#return());
    if (document.hidden) this.#left = { at: 0, hidden: true };
  }

  /** Call it whenever a state has come. */
  follow() {
    for (const [connection, state] of this.#held()) {
      const missed = this.#missed.get(connection);
      if (!missed) this.#missed.set(connection, new Missed(state, !this.#reloaded));
      else if (missed.stale && missed.stale !== state) {
        Object.assign(missed, { stale: null, to: state.table.log_length });
      } else if (missed.drawn && !this.#left && (state.table.read?.events ?? 0) > missed.to) {
        this.#dismiss(connection); // they have moved
      }
    }
  }

  /** @param {Table} table */
  draw(table) {
    const connection = this.session.seats.get(table.seat ?? "");
    const missed = connection && this.#missed.get(connection);
    if (!connection || !missed) return null;
    const answered = (table.info.orders?.answered ?? []).filter(({ n }) => n > missed.dismissed);
    const events = table.events.filter(({ n, text }) => n > missed.from && n <= missed.to && text);
    const unfetched =
      missed.to > missed.from ? Math.max(0, (table.events[0]?.n ?? 1) - 1 - missed.from) : 0;
    if (!answered.length && !events.length) return null;
    if (!missed.drawn && !events.length) missed.from = missed.to = table.info.log_length;
    if (!this.#left) {
      missed.drawn = true;
      missed.drawnAnswers = answered.at(-1)?.n ?? missed.drawnAnswers;
    }
    const lines = missed.unfolded ? events : events.slice(-LINES_AT_FIRST);
    const answers = missed.unfolded ? answered : answered.slice(-ANSWERS_AT_FIRST);
    const more = unfetched + events.length - lines.length + answered.length - answers.length;
    const unfold = async () => {
      if (unfetched) await attempt(table.fetchEvents(missed.from));
      missed.unfolded = true;
      redraw();
    };
    const title = events.length ? "Since you left" : "Answered for you";
    return h(
      "section.catch-up",
      { key: `catch-up ${table.seat}`, "aria-label": title },
      h("h2.eyebrow", title),
      h(
        "div.missed",
        { tabindex: 0, role: "group", "aria-label": "What you missed" },
        lines.length > 0 &&
          h(
            "ol",
            lines.map((event) => h("li", { key: event.n }, plainLine(event))),
          ),
        answers.length > 0 && [
          lines.length > 0 && h("h3.eyebrow", "Answered for you"),
          drawAnswered(answers),
        ],
      ),
      h(
        "div.row",
        h("button.button.small", { onclick: () => this.#dismiss(connection) }, "Caught up"),
        more > 0 &&
          h(
            "button.button.small.quiet",
            { onclick: unfold },
            `Show ${plural(more, "earlier line")}`,
          ),
        answers.length > 0 &&
          table.info.over_days &&
          h("button.button.small.quiet", { onclick: () => openOrders(table) }, "Standing orders"),
      ),
    );
  }

  /** @returns {[Connection, State][]} */
  #held() {
    return [...this.session.seats.values()].flatMap((x) => (x.state ? [[x, x.state]] : []));
  }

  /** @param {Connection} connection */
  #dismiss(connection) {
    const missed = this.#missed.get(connection);
    if (!missed) return;
    const dismissed = missed.drawnAnswers;
    Object.assign(missed, { from: missed.to, dismissed, drawn: false, unfolded: false });
    this.#report(connection);
    redraw();
  }

  #leave() {
    if (this.#left) return;
    this.#left = { at: Date.now(), hidden: document.hidden };
    noteLeaving(this.session.id);
    for (const [connection] of this.#held()) this.#report(connection);
  }

  #return() {
    const left = this.#left;
    this.#left = null;
    if (!left || Date.now() - left.at < BRIEF_MS) return;
    this.#reloaded = false;
    for (const [connection, state] of this.#held()) {
      const missed = new Missed(state, true);
      missed.stale = left.hidden ? state : null;
      this.#missed.set(connection, missed);
    }
    redraw();
  }

  /** Nothing is marked for a seat whose news is still unseen, as on a shared device.
   * If it fails, the person only sees some lines again. @param {Connection} connection */
  #report(connection) {
    const [missed, info] = [this.#missed.get(connection), connection.state?.table];
    if (!missed || !info || !connection.online || (missed.from < missed.to && !missed.drawn))
      return;
    const [events, answers] = [info.log_length, missed.drawnAnswers];
    if (info.read && info.read.events >= events && info.read.answers >= answers) return;
    const options = { token: connection.token, body: { action: "read", events, answers } };
    call(`${this.session.path}/actions`, { ...options, keepalive: true }).catch(() => {});
  }
}

/** @param {string} id */
function noteLeaving(id) {
  try {
    sessionStorage.setItem(`backroom.left.${id}`, String(Date.now()));
  } catch {} // storage is blocked
}

/** @param {string} id */
function isQuickReload(id) {
  const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  try {
    const left = Number(sessionStorage.getItem(`backroom.left.${id}`));
    return arrival?.type === "reload" && Date.now() - left < BRIEF_MS;
  } catch {
    return false;
  }
}
