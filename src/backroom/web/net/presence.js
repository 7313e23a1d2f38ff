/** Who has the table open, and the server's clock. */

/** A reload or a change of network is not worth anyone's notice. */
const GRACE_MS = 2500;

export class Presence {
  /** Null until the server has said. @type {Set<string> | null} */
  #here = null;
  /** The timer of each seat that has only just gone. @type {Map<string, number>} */
  #leaving = new Map();
  #ahead = 0;

  /** @param {() => void} changed */
  constructor(changed) {
    this.changed = changed;
  }

  /** The server's time, in milliseconds. */
  get now() {
    return Date.now() + this.#ahead;
  }

  /** @param {string} seat */
  lacks(seat) {
    return this.#here !== null && !this.#here.has(seat);
  }

  /** @param {{ connected: string[], now: string }} news */
  hear({ connected, now }) {
    this.#ahead = Date.parse(now) - Date.now();
    const here = this.#here ?? new Set();
    this.#here = here;
    for (const seat of connected) {
      here.add(seat);
      clearTimeout(this.#leaving.get(seat));
      this.#leaving.delete(seat);
    }
    for (const seat of here) {
      if (connected.includes(seat) || this.#leaving.has(seat)) continue;
      const leave = () => {
        here.delete(seat);
        this.#leaving.delete(seat);
        this.changed();
      };
      this.#leaving.set(seat, setTimeout(leave, GRACE_MS));
    }
  }
}
