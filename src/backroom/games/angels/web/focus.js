/** Leading the focus and the eye to the next control, once the page has been redrawn. */

/** @param {string} selector */
export function focusSoon(selector) {
  queueMicrotask(() =>
    /** @type {HTMLElement | null} */ (document.querySelector(selector))?.focus(),
  );
}

/** On a phone, the shell keeps a button in the bottom corner. */
const CORNER_PX = 56;

/** Scrolls down to these controls, but never so far that the map is cut off.
 * @param {Element} bar */
export function showSoon(bar) {
  queueMicrotask(() => {
    const hidden = bar.getBoundingClientRect().bottom + CORNER_PX - innerHeight;
    const room = document.querySelector(".viewport")?.getBoundingClientRect().top ?? 0;
    if (hidden > 0 && room > 0) scrollBy(0, Math.min(hidden, room));
  });
}
