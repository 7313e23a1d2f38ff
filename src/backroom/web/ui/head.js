/** The head of a table's page: its bar, and any notices under it. It stays at the top of the
 * screen, and the page makes room for it and for a toast, so that neither covers the board. */

import { h, part } from "./dom.js";
import { redraw } from "./render.js";

/** @import { Child } from "../types.js" */

/** As in screens.css, where the story goes under the board. */
export const narrow = matchMedia("(max-width: 62rem)");
narrow.addEventListener("change", redraw);

const sizes = new ResizeObserver(() => {
  const { style } = document.documentElement;
  style.setProperty("--toast-top", `${heightOf(document.querySelector(".page-head"))}px`);
  style.setProperty("--head", `${headHeight()}px`);
});

/** @param {Element | null} element */
function heightOf(element) {
  return element?.getBoundingClientRect().height ?? 0;
}

/** How far down the screen the visible part of the board begins, in pixels. In CSS, `--head`. */
export function headHeight() {
  const head = document.querySelector(".page-head");
  if (!head) return 0;
  const [bar, toast] = [heightOf(head), heightOf(part("toasts"))];
  return narrow.matches ? bar + toast : Math.max(bar, toast);
}

/** @param {...Child} children */
export function drawHead(...children) {
  /** @param {Element} head */
  const ref = (head) => {
    sizes.disconnect();
    for (const each of [head, part("toasts")]) sizes.observe(each);
  };
  return h("div.page-head", { ref }, children);
}
