/** Calling a player back to the table: the tab's title, a sound, and notifications. */

import { clearNotification, raiseNotification } from "../ui/browser-notification.js";
import { chime, primeChime } from "../ui/turn-sound.js";
import { Attention } from "./attention.js";
import { awaited, othersAt } from "./presence-list.js";
import { attempt } from "./session.js";

/** @import { Table } from "../types.js" */
/** @import { Session } from "./session.js" */

/** Whoever has waited less than this for the computer has not looked away. */
const PAUSE_MS = 2500;
/** Until the check for a dead destination, which must not slow the table's opening. */
const CHECK_MS = 5000;

/** Its code is fetched only when it is wanted. @param {Session} session @param {Table} table */
export function openNotifications(session, table) {
  attempt(import("./notifications.js").then((dialog) => dialog.openDialogFor(session, table)));
}

export class TurnAlert {
  /** Null before the first state, which is no news. @type {boolean | null} */
  #asked = null;
  #vote = 0;
  #restedAt = 0;
  /** Another person has had the move since this device last did. */
  #yielded = false;
  /** What called for this device's attention in the last state. @type {string[] | null} */
  #calls = null;
  #wasAway = false;
  #attention = new Attention(() => this.#reportAttention());

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    primeChime();
  }

  /** @param {Table} table */
  follow(table) {
    const { seats, talk } = this.session;
    const { proposal, title, match_title, begun } = table.info;
    const asked = [...seats.values()].some(({ state }) => state && state.question !== null);
    const theirs = proposal && !seats.has(proposal.by);
    const vote = theirs && proposal.waiting.some((seat) => seats.has(seat)) ? proposal.id : 0;
    const late = table.info.seats.some((seat) => seat.late && seats.has(seat.name));

    const call = (vote && "Your answer") || (asked && "Your turn") || (late && "Out of time");
    const unread = talk.unread ? `(${talk.unread}) ` : "";
    document.title = unread + [call, match_title, title, "Backroom"].filter(Boolean).join(" · ");

    const rested = this.#yielded || Date.now() - this.#restedAt > PAUSE_MS;
    const turned = asked && this.#asked === false && rested;
    if (turned || (vote && vote !== this.#vote && this.#asked !== null)) chime();
    if (!asked && this.#asked !== false) this.#restedAt = Date.now();
    const others = !begun || awaited(table).some((seat) => !seats.has(seat.name));
    this.#yielded = !asked && (this.#yielded || others);
    [this.#asked, this.#vote] = [asked, vote];

    if (!this.#calls) setTimeout(() => this.#checkDestinations(table), CHECK_MS);
    const calls = [asked && "turn", vote && `vote ${vote}`, late && "late", table.result && "over"];
    for (const { id, waiting } of table.info.requests) {
      if (waiting.some((seat) => seats.has(seat))) calls.push(`request ${id}`);
    }
    this.#notify(table, calls.filter(Boolean).map(String));
    this.#reportAttention();
  }

  /** @param {Table} table @param {string[]} calls */
  #notify({ info, result }, calls) {
    const before = this.#calls ?? calls;
    this.#calls = calls;
    if (before.length && !calls.length) clearNotification();
    if (document.hidden && calls.some((each) => !before.includes(each))) {
      raiseNotification(info.title, result ? "The game is over." : "The table is waiting for you.");
    }
  }

  #reportAttention() {
    const { looking } = this.#attention;
    for (const connection of this.session.seats.values()) connection.setLooking(looking);
    if (looking && this.#wasAway) clearNotification();
    this.#wasAway = !looking;
  }

  /** @param {Table} table */
  async #checkDestinations(table) {
    const { session } = this;
    if (!session.shown?.online || !othersAt(session, table.now()).length) return;
    const dialog = await import("./notifications.js").catch(() => null);
    dialog?.warnOfDeadDestination(session);
  }
}
