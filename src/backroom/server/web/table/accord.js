/** People who share a device have already talked it over, so its seats agree with each other. */

/** @import { Connection } from "../net/connection.js" */
/** @import { TableInfo } from "../types.js" */

export class Accord {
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
    if (!proposal || !this.seats.has(proposal.by)) return [];
    return proposal.waiting.filter(
      (seat) => this.seats.has(seat) && !this.#refused.has(`${seat} ${proposal.id}`),
    );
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

  #proposals() {
    return [...this.seats.values()].flatMap(({ state }) => state?.table.proposal ?? []);
  }

  /** @param {string} seat @param {number} proposal */
  #agree(seat, proposal) {
    const key = `${seat} ${proposal}`;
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
