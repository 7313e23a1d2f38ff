/** Leading the focus and the eye to the next control, once the page has been redrawn. */

import { headHeight } from "/static/kit.js";

/** @param {string} selector */
export function focusSoon(selector) {
  queueMicrotask(() =>
    /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus(),
  );
}

/** Left clear under the controls. */
const GAP_PX = 8;

/** Scrolls down to these controls, but never so far that the map is cut off.
 * @param {Element} bar */
export function showSoon(bar) {
  queueMicrotask(() => {
    const hidden = bar.getBoundingClientRect().bottom + GAP_PX - innerHeight;
    const room =
      (document.querySelector(".viewport")?.getBoundingClientRect().top ?? 0) - headHeight();
    if (hidden > 0 && room > 0) scrollBy(0, Math.min(hidden, room));
  });
}
