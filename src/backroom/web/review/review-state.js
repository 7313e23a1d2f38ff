/** A look back at a finished game: its review, and the position that is being shown. */

import { call } from "../net/api.js";
import { playOn } from "../net/open-table.js";
import { announce, toast } from "../ui/announce.js";
import { redraw } from "../ui/render.js";
import { reason } from "../ui/words.js";

/** @import { Session } from "../table/session.js" */
/** @import { LogEvent, Position, Review, Table } from "../types.js" */

export class ReviewState {
  /** @type {Review | null} */
  review = null;
  /** The latest to arrive. @type {Position | null} */
  shown = null;
  /** The position asked for, which runs ahead of `shown` during a drag. */
  wanted = 0;
  problem = "";
  /** The whole log, since any step may be shown. @type {LogEvent[]} */
  #events = [];
  #fetching = false;
  #leaving = false;

  /** @param {Session} session @param {Table} ended */
  constructor(session, ended) {
    this.session = session;
    this.ended = ended;
    this.token = session.readerToken;
    this.connection = session.shown;
    this.restores = this.connection?.restores;
    this.go(0);
    this.load();
  }

  /** An undo can take the ending back, the host can take the seat, and the privacy screen can fall. */
  get stands() {
    const { result, info, seat } = this.ended.now();
    const { seats, privacyScreen } = this.session;
    const own =
      seat === null || (seats.get(seat)?.token === this.token && !privacyScreen.hides(seat));
    const same =
      info.epoch === this.ended.info.epoch && this.connection?.restores === this.restores;
    return Boolean(result) && same && own;
  }

  async load() {
    this.problem = "";
    redraw();
    try {
      this.review = await call(`${this.session.path}/review`, { token: this.token });
    } catch (error) {
      this.problem = reason(error);
    }
    redraw();
  }

  /** One request at a time, always for the latest wish. @param {number} position */
  async go(position) {
    this.wanted = Math.max(0, Math.min(position, this.shown?.last ?? this.review?.last ?? 0));
    redraw();
    if (this.#fetching) return;
    this.#fetching = true;
    try {
      if (!this.shown) {
        await this.ended.fetchEvents(0);
        this.#events = this.ended.now().events;
      }
      while (this.shown?.position !== this.wanted) {
        const path = `${this.session.path}/positions/${this.wanted}`;
        this.shown = await call(path, { token: this.token });
        redrawInPlace();
      }
      for (const event of this.shown.events.slice(-3)) announce(event.text);
    } catch (error) {
      this.wanted = this.shown?.position ?? 0;
      if (this.shown) toast(reason(error), "error");
      else this.problem = reason(error);
      redraw();
    }
    this.#fetching = false;
  }

  /** What the game's module draws: the table as it was, with nothing to do at it.
   * @param {Position} position @returns {Table} */
  tableAt({ view, result, seat, log_length }) {
    const live = this.ended.now();
    const refuse = async () => {
      toast("This is a look back. To change what happens, play on from here.");
      return false;
    };
    /** @type {Table} */
    const table = {
      ...live,
      view,
      result,
      seat,
      past: true,
      question: null,
      moves: [],
      forms: [],
      held: [],
      events: this.#events.slice(0, log_length),
      info: { ...live.info, seat, log_length, undo: null, proposal: null, armed: false },
      now: () => table,
      offer: () => undefined,
      otherMoves: () => null,
      openForm: refuse,
      play: refuse,
      submit: refuse,
      act: refuse,
    };
    return table;
  }

  /** Everyone who shares this device comes along. @param {number} position */
  async playOn(position) {
    if (this.#leaving) return;
    this.#leaving = true;
    const { session, ended, token } = this;
    const here = Object.fromEntries([...session.seats.keys()].map((x) => [x, ended.nameOf(x)]));
    try {
      await playOn(session.id, token, position, here);
    } catch (error) {
      toast(reason(error), "error");
      this.#leaving = false;
    }
  }
}

/** A game scrolls to each new scene, which would pull the reader away from the controls. */
function redrawInPlace() {
  const [x, y] = [scrollX, scrollY];
  redraw();
  requestAnimationFrame(() => scrollTo(x, y));
}
