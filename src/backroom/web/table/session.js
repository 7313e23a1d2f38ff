/** This device at one table: its tokens, a connection for each seat, and which seat is shown. */

import { call, callPatiently, isGone, newId } from "../net/api.js";
import { Connection } from "../net/connection.js";
import { restoreKeys } from "../net/keyring.js";
import { holdSeat, keepFormer, takeSeat } from "../net/open-table.js";
import { markShared } from "../net/sharing.js";
import { changeKeys, forgetTable, heldTables, keysOf } from "../net/storage.js";
import { toast } from "../ui/announce.js";
import { redraw } from "../ui/render.js";
import { reason } from "../ui/words.js";
import { AutoAgree } from "./auto-agree.js";
import { Talk } from "./chat-state.js";
import { clearOverlays, PrivacyScreen } from "./privacy-screen.js";
import { SeatRequests } from "./request-state.js";

/** @import { Refusal } from "../net/api.js" */
/** @import { ReviewState } from "../review/review-state.js" */
/** @import { State, TableInfo, Values } from "../types.js" */

/** Each seat hears of a move on its own socket. Waiting this long lets them all catch up. */
const CATCH_UP_MS = 25;

export class Session {
  /** @type {Map<string, Connection>} */
  seats = new Map();
  /** Why the table cannot be shown, if it cannot. */
  problem = "";
  /** Whether the table was deleted while this page was at it. */
  deleted = false;
  /** Whether the server has the table, but cannot read it. */
  unreadable = false;
  /** The seats that the host has taken from this device, until that is acknowledged.
   * @type {Set<string>} */
  lost = new Set();
  /** The review, while it is open. @type {ReviewState | null} */
  looking = null;

  /** @type {Connection | null} */
  #watcher = null;
  /** The seat shown, and what the held seats were being asked when it was chosen. */
  #shown = { seat: "", during: "" };
  /** The seat that was shown when a vote turned the page. */
  #beforeVote = "";
  #timer = 0;
  #hosting = Promise.resolve();

  /** @param {string} id @param {() => void} changed */
  constructor(id, changed) {
    this.id = id;
    this.path = `/api/tables/${id}`;
    this.changed = changed;
    this.autoAgree = new AutoAgree(this.seats);
    this.privacyScreen = new PrivacyScreen(this);
    this.talk = new Talk(this);
    this.requests = new SeatRequests(this);
  }

  get keys() {
    return keysOf(this.id);
  }

  /** The connection of the seat that the page is turned to, or a spectator's. */
  get shown() {
    return this.seats.get(this.#shown.seat) ?? [...this.seats.values()][0] ?? this.#watcher;
  }

  /** Whether what is shown is about to change, because of something done on this device. */
  get busy() {
    const catchingUp = this.#timer !== 0 || this.#lagging;
    return (
      catchingUp || this.autoAgree.pending || [...this.seats.values()].some(({ busy }) => busy)
    );
  }

  /** Whether one of the held seats has yet to hear of a move that another has. */
  get #lagging() {
    const heard = [...this.seats.values()].flatMap(({ online, state }) =>
      online && state ? `${state.table.epoch}/${state.table.log_length}` : [],
    );
    return new Set(heard).size > 1;
  }

  /** The token of whoever may be reading: behind the privacy screen, a spectator's. */
  get readerToken() {
    return this.privacyScreen.active ? this.keys.invite : this.shown?.token;
  }

  /** Moves any tokens from the address bar into storage, and connects with all that are held. */
  async arrive() {
    await restoreKeys(this.id);
    const link = new URLSearchParams(location.hash.slice(1));
    for (const [kind, token] of link) {
      if (kind !== "seat" && kind !== "host" && kind !== "invite") continue;
      try {
        const { role, seat } = await call(`${this.path}/summary`, { token });
        changeKeys(this.id, (keys) => {
          if (role === "seat") holdSeat(keys, seat, token);
          else keys[role === "host" ? "host" : "invite"] = token;
        });
      } catch (error) {
        this.problem = isGone(error)
          ? `This link no longer works. ${reason(error)}`
          : reason(error);
        if (!isGone(error)) return this.changed(); // the link stays, for a reload
      }
    }
    history.replaceState(null, "", location.pathname);
    this.#connect();
    if (this.shown && this.problem) toast(this.problem, "error");
  }

  /** Takes up any seat that another tab has taken, since its player now shares this device.
   * Leaves a table that another tab has forgotten. */
  followOtherTabs() {
    if (this.shown && !heldTables().includes(this.id)) {
      return this.#leave("This table was forgotten or deleted in another tab.", false);
    }
    const held = Object.entries(this.keys.seats);
    const taken = held.some(([seat, token]) => this.seats.get(seat)?.token !== token);
    if (taken && this.shown) this.#connect();
  }

  /** @param {string} seat */
  show(seat) {
    this.#shown = { seat, during: this.#questions() };
    this.changed();
  }

  /** @param {string} seat @param {string} name */
  async sit(seat, name) {
    await takeSeat(this.id, this.keys.invite ?? "", seat, name);
    this.#connect();
  }

  /** Enters a seat that the table has granted. @param {string} seat @param {string} token */
  hold(seat, token) {
    changeKeys(this.id, (keys) => holdSeat(keys, seat, token));
    this.#connect();
  }

  /** @param {{ action: string } & Values} action */
  async host(action) {
    await this.#asHost("/host", { body: { ...action, id: newId() } });
  }

  async delete() {
    await this.#asHost("", { method: "DELETE" });
    this.#leave("", true);
  }

  /** One at a time, so that a request that is sent again cannot overwrite a later one.
   * @param {string} route @param {import("../net/api.js").Options} options */
  #asHost(route, options) {
    const stalled = () => toast("The server cannot save just now. Trying again…", "error");
    const send = () =>
      callPatiently(this.path + route, { ...options, token: this.keys.host }, stalled);
    this.#hosting = this.#hosting.then(send, send);
    return this.#hosting;
  }

  /** @param {string} problem @param {boolean} deleted */
  #leave(problem, deleted) {
    for (const each of [...this.seats.values(), this.#watcher, this.privacyScreen]) each?.close();
    this.seats.clear();
    this.#watcher = null;
    this.problem = problem;
    this.deleted = deleted;
    if (deleted) forgetTable(this.id);
    clearOverlays();
    this.changed();
  }

  /** Brings the connections into line with the tokens held. */
  #connect() {
    const { seats, invite, host } = this.keys;
    for (const [seat, token] of Object.entries(seats)) {
      if (this.seats.get(seat)?.token === token) continue;
      this.lost.delete(seat);
      this.seats.get(seat)?.close();
      this.seats.set(seat, this.#open(token, seat));
    }
    if (this.seats.size > 1) markShared(this.id, true);
    const token = invite ?? host;
    if (!this.seats.size && token) this.#watcher ??= this.#open(token, null);
    else if (!this.seats.size) this.problem ||= "To join this table, open its invite link.";
    else {
      this.#watcher?.close();
      this.#watcher = null;
    }
    this.changed();
  }

  /** @param {string} token @param {string | null} seat */
  #open(token, seat) {
    return new Connection(this.id, token, {
      changed: () => {
        clearTimeout(this.#timer);
        if (this.seats.size < 2) return this.#settle();
        this.#timer = setTimeout(() => this.#settle(), CATCH_UP_MS);
        if (this.shown?.busy) redraw();
      },
      ended: (why, live) => this.#ended(token, seat, why, live),
    });
  }

  /** @param {string} token @param {string | null} seat @param {Refusal} why @param {boolean} live */
  #ended(token, seat, why, live) {
    this.unreadable = why.status === 409;
    if (why.status === 404) {
      // Unless it was deleted while we were connected, the server may only be running on another data folder.
      return this.#leave(`${why.message} Its host may have deleted it.`, live);
    }
    if (seat === null || why.status !== 401) return this.#leave(why.message, false);
    this.seats.delete(seat);
    changeKeys(this.id, (keys) => {
      if (keys.seats[seat] === token) delete keys.seats[seat];
      keepFormer(keys, token);
    });
    this.lost.add(seat);
    this.#connect();
  }

  #settle() {
    this.#timer = 0;
    const info = this.shown?.state?.table;
    if (info && this.keys.invite !== info.invite) {
      changeKeys(this.id, (keys) => {
        keys.invite = info.invite;
      });
    }
    this.autoAgree.reach();
    if (info) this.requests.follow(info);
    if (!this.#lagging) this.#follow();
    this.changed();
  }

  #questions() {
    return [...this.seats.values()].map(({ state }) => state && this.#asked(state)).join();
  }

  /** Turns to a seat that is asked. One chosen by hand stays until the questions change.
   * A vote comes first, and after it the page goes back to the seat that it left. */
  #follow() {
    const during = this.#questions();
    if (during === this.#shown.during) return;
    /** @param {(state: State) => unknown} test */
    const seatsThat = (test) =>
      [...this.seats].flatMap(([seat, { state }]) => (state && test(state) ? [seat] : []));
    const voters = seatsThat((state) => this.#vote(state) !== null);
    const names = voters.length ? voters : seatsThat((state) => this.#asked(state));
    const wanted = (!voters.length && this.#beforeVote) || this.#shown.seat;
    this.#beforeVote = voters.length ? this.#beforeVote || this.#shown.seat : "";
    this.#shown = { seat: !names.length || names.includes(wanted) ? wanted : names[0], during };
  }

  /** The proposal that the seat's own player has to answer, if any. @param {State} state */
  #vote({ table: { proposal, seat } }) {
    const agreeing = this.autoAgree.agreeing(proposal);
    const asked = proposal?.waiting.some((each) => each === seat && !agreeing.includes(each));
    return asked && proposal ? proposal.id : null;
  }

  /** Something that changes with each new question or proposal for the seat; empty with neither.
   * @param {State} state */
  #asked(state) {
    const vote = this.#vote(state);
    return state.question === null && vote === null ? "" : `${state.question}/${vote}`;
  }
}

/** @param {TableInfo} info @param {string | null} name */
export function nameOf(info, name) {
  const seat = info.seats.find((each) => each.name === name);
  return seat?.person ?? seat?.title ?? "Somebody";
}

/** Shows the reason if a request is refused. @param {Promise<unknown>} request */
export async function attempt(request) {
  try {
    await request;
    return true;
  } catch (error) {
    toast(reason(error), "error");
    return false;
  }
}
