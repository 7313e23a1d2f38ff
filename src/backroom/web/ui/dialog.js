/** Modal dialogs that are redrawn with the screen. */

import { h } from "./dom.js";
import { keepFocus, paint } from "./render.js";

/** @import { Child } from "../types.js" */

/**
 * Gives the function that closes it.
 * @param {object} options
 * @param {string} options.title
 * @param {(close: () => void) => Child} options.draw
 * @param {() => boolean} [options.stands] the dialog closes by itself once this is false
 * @param {() => void} [options.closed]
 * @param {boolean} [options.wide]
 */
export function openDialog({ title, draw, stands, closed, wide }) {
  const opener = document.activeElement;
  const dialog = document.createElement("dialog");
  dialog.className = wide ? "dialog wide" : "dialog";
  dialog.setAttribute("aria-label", title);

  const close = () => {
    if (!dialog.isConnected) return;
    stopPainting();
    dialog.close();
    dialog.remove();
    if (opener instanceof HTMLElement) keepFocus(opener);
    closed?.();
  };
  const stopPainting = paint(dialog, () => {
    if (stands && !stands()) {
      queueMicrotask(close);
      return null;
    }
    return h(
      "div.dialog-sheet",
      h("h2", { tabindex: -1, autofocus: true, "data-focus": "rest" }, title),
      h("button.dialog-close", { "aria-label": "Close", onclick: close }, "×"),
      draw(close),
      h("div.toasts", { role: "alert" }),
    );
  });
  dialog.onclose = close;
  dialog.addEventListener("mousedown", (event) => event.target === dialog && close());
  document.body.append(dialog);
  dialog.showModal();
  /** @type {HTMLElement | null} */ (dialog.querySelector('[data-focus="next"]'))?.focus();
  return close;
}

/**
 * Asks before something that cannot be taken back.
 * @param {{ title: string, body: Child, yes: string, stands?: () => boolean }} options
 * @returns {Promise<boolean>}
 */
export function confirm({ title, body, yes, stands }) {
  return new Promise((resolve) => {
    openDialog({
      title,
      stands,
      closed: () => resolve(false),
      draw: (close) => {
        const agree = () => {
          resolve(true);
          close();
        };
        return [
          h("div.stack", body),
          h(
            "div.row.end",
            h("button.button", { onclick: close }, "Not now"),
            h("button.button.primary", { onclick: agree }, yes),
          ),
        ];
      },
    });
  });
}
