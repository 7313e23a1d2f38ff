/** Notices a socket that looks open and is dead, as after sleep or a change of network. */

const TICK_MS = 1000;
/** A visible page whose timer is this late has been asleep. */
const ASLEEP_MS = 10_000;
const QUIET_MS = 20_000;
const PONG_MS = 6000;

export class Heartbeat {
  #heard = Date.now();
  #pinged = 0;

  /** `ping` gives whether it sent one. `woke` and `died` should both open a new socket.
   * @param {{ ping: () => boolean, woke: () => void, died: () => void }} socket
   * @param {AbortSignal} signal */
  constructor({ ping, woke, died }, signal) {
    let ticked = Date.now();
    const wake = () => {
      ticked = Date.now();
      this.hear();
      woke();
    };
    const timer = setInterval(() => {
      const now = Date.now();
      if (now - ticked > ASLEEP_MS && !document.hidden) return wake();
      ticked = now;
      if (this.#pinged && now - this.#pinged > PONG_MS) {
        this.hear();
        died();
      } else if (!this.#pinged && now - this.#heard > QUIET_MS && ping()) this.#pinged = now;
    }, TICK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    addEventListener("online", wake, { signal });
    document.addEventListener("visibilitychange", () => document.hidden || wake(), { signal });
  }

  /** Any message shows that the socket is alive. */
  hear() {
    this.#heard = Date.now();
    this.#pinged = 0;
  }
}
