/** Waiting for the server to generate a mission. */

import { h } from "./dom.js";
import { redraw } from "./render.js";
import { plural } from "./words.js";

/** @import { Generation } from "../types.js" */

const POLL_MS = 500;

export class GenerationWatch {
  /** @type {Generation | null} */
  latest = null;
  stopped = false;

  /** Asks until it is done, and gives it. Null if the watch was stopped first.
   * @param {(latest: Generation | null) => Promise<Generation>} ask */
  async until(ask) {
    while (!this.stopped) {
      this.latest = await ask(this.latest);
      redraw();
      if (this.latest.status === "done") break;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    return this.stopped ? null : this.latest;
  }

  draw() {
    const { status, ahead = 0, progress } = this.latest ?? {};
    const said =
      status === "done"
        ? "Opening the table"
        : ahead > 0
          ? `Waiting behind ${plural(ahead, "other")}`
          : progress?.text || "Drawing the map";
    const value = status === "done" ? 1 : (progress?.fraction ?? 0);
    return h(
      "div.stack.generating",
      h("strong", `${said}…`),
      h("progress", { value, max: 1, "aria-label": "Progress" }),
    );
  }
}
