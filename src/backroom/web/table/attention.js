/** Whether anyone is looking at this tab. The server sends no notification to those who are. */

/** A screen that nobody has touched for so long may have been left on. */
const IDLE_MS = 10 * 60_000;

export class Attention {
  #idle = false;
  #timer = 0;

  /** @param {() => void} changed */
  constructor(changed) {
    /** @param {boolean} idle */
    const set = (idle) => {
      if (idle === this.#idle) return;
      this.#idle = idle;
      changed();
    };
    const touched = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => set(true), IDLE_MS);
      set(false);
    };
    for (const kind of ["pointerdown", "pointermove", "keydown", "wheel"]) {
      addEventListener(kind, touched, { capture: true, passive: true });
    }
    document.addEventListener("visibilitychange", () => {
      touched();
      changed();
    });
    touched();
  }

  get looking() {
    return !document.hidden && !this.#idle;
  }
}
