/** A word that explains itself when it is tapped, or pressed from the keyboard. */

import { h, render } from "./dom.js";

/** @import { Child } from "../types.js" */

const MARGIN = 8;

/** @type {{ opener: HTMLElement, note: HTMLElement } | null} */
let shown = null;

/**
 * @param {Child} label what is shown in place
 * @param {string} title
 * @param {Child} text
 * @param {string} [classes] in place of the dotted underline, as `.chip.big`
 */
export function explain(label, title, text, classes = ".term") {
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    const opener = /** @type {HTMLElement} */ (event.currentTarget);
    const again = shown?.opener === opener;
    hide();
    if (!again) show(opener, [h("strong", title), h("div", text)]);
  };
  return h(`button${classes}`, { "aria-expanded": false, onclick }, label);
}

/** @param {HTMLElement} opener @param {Child} content */
function show(opener, content) {
  const note = document.createElement("div");
  note.className = "explanation";
  note.popover = "manual";
  note.setAttribute("role", "status");
  (opener.closest("dialog") ?? document.body).append(note);
  note.showPopover();
  render(note, content);
  opener.setAttribute("aria-expanded", "true");
  shown = { opener, note };
  place();
}

function place() {
  if (!shown) return;
  const { opener, note } = shown;
  const at = opener.getBoundingClientRect();
  const furthest = document.documentElement.clientWidth - note.offsetWidth - MARGIN;
  const fitsBelow = at.bottom + note.offsetHeight + 2 * MARGIN < innerHeight;
  const above = Math.max(MARGIN, at.top - note.offsetHeight - MARGIN);
  note.style.left = `${Math.max(MARGIN, Math.min(at.left, furthest))}px`;
  note.style.top = `${fitsBelow ? at.bottom + MARGIN : above}px`;
}

function hide() {
  shown?.opener.setAttribute("aria-expanded", "false");
  shown?.note.remove();
  shown = null;
}

/** @param {Event} event */
function hideIfElsewhere({ target }) {
  if (!shown || !(target instanceof Node)) return;
  if (!shown.opener.contains(target) && !shown.note.contains(target)) hide();
}

addEventListener("pointerdown", hideIfElsewhere);
addEventListener("focusin", hideIfElsewhere);
addEventListener("scroll", place, { capture: true, passive: true });
addEventListener("resize", place);
addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !shown) return;
  event.preventDefault(); // a dialog underneath stays open
  hide();
});
