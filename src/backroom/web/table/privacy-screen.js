/** The screen that a device is passed behind, when its players have secrets from each other. */

import { Connection } from "../net/connection.js";
import { isShared, markShared } from "../net/sharing.js";
import { h, part } from "../ui/dom.js";

/** @import { Table } from "../types.js" */
/** @import { Session } from "./session.js" */

export class PrivacyScreen {
  /** The token of the seat whose player has said that they hold the device. @type {string | null} */
  #holder = null;
  /** How things stood at the last `follow`. */
  #before = {
    holder: /** @type {string | null} */ (null),
    active: false,
    over: false,
    away: false,
  };
  /** Behind the screen the page draws what a spectator is sent, so it has nothing to leave out.
   * @type {Connection | null} */
  #spectator = null;
  #otherTabs;

  /** @param {Session} session */
  constructor(session) {
    this.session = session;
    // Whoever comes back to this tab may be somebody else.
    const hide = () => {
      this.#holder = null;
      session.changed();
    };
    this.#otherTabs = new BroadcastChannel(`backroom.privacy-screen.${session.id}`);
    this.#otherTabs.onmessage = hide;
    document.addEventListener("visibilitychange", () => document.hidden && hide());
  }

  get spectator() {
    return this.#spectator?.state ? this.#spectator : null;
  }

  /** Whether the seat that the page is turned to must be kept off it. */
  get active() {
    return this.hides(this.session.shown?.state?.table.seat ?? null);
  }

  /** Whether this seat is shown only once its player asks. The rules say which seats have secrets.
   * @param {string | null} seat */
  guards(seat) {
    const { id, seats } = this.session;
    const connection = seats.get(seat ?? "");
    if (!connection || !(seats.size > 1 || isShared(id))) return false;
    return connection.state?.table.seats.find(({ name }) => name === seat)?.secrets ?? true;
  }

  /** Whether this seat's secrets must be kept off the page now. @param {string | null} seat */
  hides(seat) {
    return this.guards(seat) && this.session.seats.get(seat ?? "")?.token !== this.#holder;
  }

  /** Hides secrets when the page turns to another seat, its player is away, or the game ends. */
  follow() {
    const { shown } = this.session;
    const [info, before] = [shown?.state?.table, this.#before];
    const seat = info?.seats.find(({ name }) => name === info.seat);
    const [over, away] = [Boolean(shown?.state?.result), Boolean(seat?.away)];
    const left = (over && !before.over) || (away && !before.away);
    if (left || shown?.token !== this.#holder || !this.guards(seat?.name ?? null)) {
      this.#holder = null;
    }
    const [holder, active] = [this.#holder, this.active];
    this.#before = { holder, active, over, away };
    if ((active && !before.active) || (before.holder && before.holder !== holder)) clearOverlays();
    if (info?.secrets && this.session.seats.size && isShared(info.id)) this.#watch(info.invite);
  }

  /** @param {string} invite */
  #watch(invite) {
    if (this.#spectator?.token === invite) return;
    const { id, changed } = this.session;
    this.#spectator?.close();
    this.#spectator = new Connection(id, invite, { changed, ended: changed });
  }

  close() {
    this.#spectator?.close();
  }

  /** @param {string | null} seat null hides every seat */
  reveal(seat) {
    const { id, seats, changed } = this.session;
    this.#holder = seats.get(seat ?? "")?.token ?? null;
    if (seat && seats.size === 1) markShared(id, false); // the last player left has it now
    this.#otherTabs.postMessage(null);
    changed();
  }
}

/** Removes what lies outside the drawing, and may still hold the last player's secrets. */
export function clearOverlays() {
  for (const dialog of document.querySelectorAll("dialog")) {
    dialog.dispatchEvent(new Event("close"));
  }
  for (const note of document.querySelectorAll(".explanation")) note.remove();
  part("toasts").replaceChildren();
  part("announcer").replaceChildren();
}

/** @param {PrivacyScreen} privacyScreen @param {Table} table of the seat that is next to hold the device */
export function drawPrivacyScreen(privacyScreen, { seat, question, info, result, nameOf }) {
  const name = nameOf(seat ?? "");
  const ref = (/** @type {Element} */ panel) =>
    result || queueMicrotask(() => panel.scrollIntoView({ block: "nearest" }));
  const asked = question !== null || info.proposal?.waiting.includes(seat ?? "");
  // Focus rests on the heading, so that one key pressed twice does not show the next hand.
  const heading = { tabindex: -1, "data-focus": "rest" };
  const lift = { onclick: () => privacyScreen.reveal(seat) };
  return h(
    "section.panel.privacy-screen",
    { key: seat, "aria-label": "Pass the device", ref },
    h("p.eyebrow", "Secrets are hidden"),
    h("h2", heading, asked ? `Pass the device to ${name}` : `Is ${name} holding the device?`),
    h("p.soft", "Until then, the table shows only what everyone may see."),
    h("button.button.primary.big", lift, `I am ${name}: show my seat`),
  );
}
