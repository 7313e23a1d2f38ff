/** The turn timer's countdown. It ticks by itself, so that the board is not drawn every second. */

import { announce } from "../ui/announce.js";
import { h } from "../ui/dom.js";
import { clockOf } from "../ui/timers.js";
import { plural } from "../ui/words.js";
import { awaited } from "./presence-list.js";

/** @import { Table } from "../types.js" */
/** @import { Session } from "./session.js" */

const LOW_S = 15;
const TICK_MS = 250;

/** @param {Session} session @param {Table} table */
export function drawCountdown(session, table) {
  const { deadline, timer } = table.info;
  if (!deadline) return null;
  const own = awaited(table).some((seat) => session.seats.has(seat.name));
  /** @param {HTMLElement} face */
  const tick = (face) => {
    if (!face.isConnected) return;
    const now = session.shown?.presence.now ?? Date.now();
    const left = Math.max(0, Math.min(timer, Math.ceil((Date.parse(deadline) - now) / 1000)));
    if (face.textContent !== clockOf(left)) face.textContent = clockOf(left);
    const low = left <= Math.min(LOW_S, timer / 2);
    if (own && low && !face.hasAttribute("data-low")) announce(`${plural(left, "second")} left.`);
    face.toggleAttribute("data-low", low);
    setTimeout(tick, TICK_MS, face);
  };
  const ref = (/** @type {HTMLElement} */ face) => queueMicrotask(() => tick(face));
  return h(
    "p.countdown",
    { key: `${deadline} ${own}`, role: "timer", "aria-label": "Turn timer", "data-own": own },
    own ? "Your time " : "Their time ",
    h("strong", { ref }),
  );
}
