/** The screen and its dialogs are functions of the state. `redraw` runs them all again. */

import { part, render } from "./dom.js";
import { ignoreDoublePresses } from "./double-press.js";

/** @import { Child } from "../types.js" */

/** @type {Map<Element, () => Child>} */
const layers = new Map();
let due = false;

/** Keeps `root` drawn by `draw`, until the returned function is called.
 * @param {Element} root @param {() => Child} draw */
export function paint(root, draw) {
  layers.set(root, draw);
  render(root, draw());
  return () => layers.delete(root);
}

/** @param {() => Child} draw */
export function showScreen(draw) {
  ignoreDoublePresses();
  paint(part("screen"), draw);
}

export function redraw() {
  if (due) return;
  due = true;
  queueMicrotask(() => {
    due = false;
    const focused = document.activeElement;
    for (const [root, draw] of layers) render(root, draw());
    if (focused instanceof HTMLElement && focused !== document.body) keepFocus(focused);
  });
}

/**
 * If the focused control has gone, focus moves to the next step (`data-focus="next"`). With none,
 * it rests on the prompt (`data-focus="rest"`) until there is one.
 * @param {HTMLElement} focused
 */
export function keepFocus(focused) {
  const stays = focused.isConnected && focused.dataset.focus !== "rest";
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  if (stays && document.activeElement !== document.body) return;
  const target = stays
    ? focused
    : (scope.querySelector('[data-focus="next"]') ?? scope.querySelector('[data-focus="rest"]'));
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}
