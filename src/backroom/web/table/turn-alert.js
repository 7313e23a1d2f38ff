/** Calling a player back to the table: the tab's title, and a sound. */

import { chime, primeChime } from "../ui/turn-sound.js";
import { awaited } from "./presence-list.js";

/** @import { Table } from "../types.js" */
/** @import { Session } from "./session.js" */

/** Whoever has waited less than this for the computer has not looked away. */
const PAUSE_MS = 2500;

export class TurnAlert {
  /** Null before the first state, which is no news. @type {boolean | null} */
  #asked = null;
  #vote = 0;
  #restedAt = 0;
  /** Another person has had the move since this device last did. */
  #yielded = false;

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
  }
}
