/** The screen that a device is passed behind, when its players have secrets from each other. */

import { Connection } from "../net/connection.js";
import { h, part } from "../ui/dom.js";

/** @import { Table } from "../types.js" */

export class Curtain {
  /** Whether no seat's secrets may be on the page. */
  down = false;
  /** The seat whose player has said that they hold the device. @type {string | null} */
  #holder = null;
  /** Behind the curtain the page draws what a spectator is sent, so it has nothing to leave out.
   * @type {Connection | null} */
  #onlooker = null;

  /** @param {string} tableId @param {() => void} changed */
  constructor(tableId, changed) {
    this.tableId = tableId;
    this.changed = changed;
  }

  get onlooker() {
    return this.#onlooker?.state ? this.#onlooker : null;
  }

  /** Falls whenever the page turns to another seat.
   * @param {Table} table the seat that the page is turned to @param {boolean} needed */
  follow(table, needed) {
    const wasDown = this.down;
    if (table.seat !== this.#holder) this.#holder = null;
    this.down = needed && this.#holder === null;
    if (this.down && !wasDown) sweep();
    if (needed && this.#onlooker?.token !== table.info.invite) {
      this.#onlooker?.close();
      const listener = { changed: this.changed, ended: this.changed };
      this.#onlooker = new Connection(this.tableId, table.info.invite, listener);
    }
  }

  close() {
    this.#onlooker?.close();
  }

  /** @param {string | null} seat null lowers it */
  liftFor(seat) {
    this.#holder = seat;
    this.changed();
  }
}

/** Removes what lies outside the drawing, and may still hold the last player's secrets. */
export function sweep() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.dispatchEvent(new Event("close"));
  }
  for (const note of document.querySelectorAll(".explanation")) note.remove();
  part("toasts").replaceChildren();
  part("announcer").replaceChildren();
}

/** @param {Curtain} curtain @param {Table} table of the seat that is next to hold the device */
export function drawCurtain(curtain, { seat, question, nameOf }) {
  const name = nameOf(seat ?? "");
  const ref = (/** @type {Element} */ panel) =>
    queueMicrotask(() => panel.scrollIntoView({ block: "nearest" }));
  // Focus rests on the heading, so that one key pressed twice does not show the next hand.
  const heading = { tabindex: -1, "data-focus": "rest" };
  const lift = { onclick: () => curtain.liftFor(seat) };
  return h(
    "section.panel.curtain",
    { key: seat, "aria-label": "Pass the device", ref },
    h("p.eyebrow", "Secrets are hidden"),
    h(
      "h2",
      heading,
      question === null ? `Is ${name} holding the device?` : `Pass the device to ${name}`,
    ),
    h("p.soft", "Until then, the table shows only what everyone may see."),
    h("button.button.primary.big", lift, `I am ${name}: show my seat`),
  );
}
