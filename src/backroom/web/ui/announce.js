/** Passing messages: toasts for everyone, and announcements for screen readers. */

import { part } from "./dom.js";

const TOAST_MS = 6000;
const ANNOUNCEMENTS_KEPT = 12;

/** @param {string} text @param {"note" | "error"} [kind] */
export function toast(text, kind = "note") {
  const line = document.createElement("p");
  line.className = `toast ${kind}`;
  line.textContent = text;
  line.onclick = () => line.remove();
  // An open dialog covers the page and hides it from screen readers, so it has its own place.
  const place = [...document.querySelectorAll("dialog[open] .toasts")].at(-1) ?? part("toasts");
  place.replaceChildren(line);
  setTimeout(() => line.remove(), TOAST_MS + 40 * text.length);
}

/** @param {string} text */
export function announce(text) {
  const log = part("announcer");
  const line = document.createElement("p");
  line.textContent = text;
  log.append(line);
  while (log.children.length > ANNOUNCEMENTS_KEPT) log.firstElementChild?.remove();
}
