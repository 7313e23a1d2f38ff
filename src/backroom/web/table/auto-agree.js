/**
 * Teammates who share a device have already talked it over, so one's consent stands for the rest.
 * A rival, a GM and anyone with secrets always answer for themselves.
 */

/** @import { Connection } from "../net/connection.js" */
/** @import { TableInfo } from "../types.js" */

/** A vote of any other kind is always put to the player. */
const KINDS = ["move", "form", "undo", "export"];

export class AutoAgree {
  /** Each seat that a proposal has been seen to wait for. @type {Set<string>} */
  #asked = new Set();
  /** Each agreement that was sent. @type {Map<string, Promise<unknown>>} */
  #sent = new Map();
  /** Those that the server refused, which are left to the player. @type {Set<string>} */
  #refused = new Set();

  /** @param {Map<string, Connection>} seats the device's own */
  constructor(seats) {
    this.seats = seats;
  }

  /** The seats whose agreement is on its way. @param {TableInfo["proposal"] | undefined} proposal */
  agreeing(proposal) {
    if (!proposal || !KINDS.includes(proposal.kind)) return [];
    const { id, by, waiting } = proposal;
    const all = this.seats.get(by)?.state?.table.seats ?? [];
    const here = all.filter(({ name, person, away }) => this.seats.has(name) && person && !away);
    for (const seat of waiting) this.#asked.add(this.#key(seat, id));
    const consenting = here.filter(
      ({ name }) =>
        name === by || (this.#asked.has(this.#key(name, id)) && !waiting.includes(name)),
    );
    return here
      .filter(({ name }) => waiting.includes(name) && !this.#refused.has(this.#key(name, id)))
      .filter(({ team, secrets }) => !secrets && consenting.some((each) => each.team === team))
      .map(({ name }) => name);
  }

  get pending() {
    return this.#proposals().some((proposal) => this.agreeing(proposal).length);
  }

  /** Resolves once every agreement that is due has been answered. */
  async reach() {
    const answers = this.#proposals().flatMap((proposal) =>
      this.agreeing(proposal).map((seat) => this.#agree(seat, proposal.id)),
    );
    await Promise.all(answers);
  }

  /** Ids repeat after a backup is restored. @param {string} seat @param {number} proposal */
  #key(seat, proposal) {
    return `${seat} ${this.seats.get(seat)?.restores} ${proposal}`;
  }

  #proposals() {
    return [...this.seats.values()].flatMap(({ state }) => state?.table.proposal ?? []);
  }

  /** @param {string} seat @param {number} proposal */
  #agree(seat, proposal) {
    const key = this.#key(seat, proposal);
    const connection = /** @type {Connection} */ (this.seats.get(seat));
    if (!this.#sent.has(key)) {
      const answer = connection.send({ action: "agree", proposal });
      this.#sent.set(
        key,
        answer.catch(() => this.#refused.add(key)),
      );
    }
    return this.#sent.get(key);
  }
}
