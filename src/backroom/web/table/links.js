/** The invite, and each seat's private link. */

import { call } from "../net/api.js";
import { toast } from "../ui/announce.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { inputOf } from "../ui/fields.js";
import { redraw } from "../ui/render.js";
import { reason } from "../ui/words.js";

/** @import { Session } from "./session.js" */

/** @type {import("../types.js").Invite | null} */
let invite = null;
let asked = false;
let problem = "";

/** The invite as far as it is known. The first call fetches it. @param {Session} session */
function inviteOf(session) {
  if (!asked) {
    asked = true;
    call(`${session.path}/invite`, { token: session.shown?.token })
      .then((answer) => {
        invite = answer;
        problem = "";
      })
      .catch((error) => {
        problem = reason(error);
      })
      .finally(redraw);
  }
  return invite;
}

/** @param {Session} session */
export function openInvite(session) {
  asked = false; // the server may have been restarted with --share
  openDialog({ title: "Invite friends", draw: () => drawInvite(session) });
}

/** @param {Session} session */
export function drawInvite(session) {
  const known = inviteOf(session);
  if (!known) return h("p.soft", problem || "Fetching the link…");
  /** @param {Element} holder */
  const ref = (holder) =>
    holder.append(new DOMParser().parseFromString(known.qr, "image/svg+xml").documentElement);
  return h(
    "div.stack",
    h("p", "Anyone with this link can take an empty seat, or watch."),
    h("div.qr", { key: known.url, role: "img", "aria-label": "The link as a QR code", ref }),
    drawLink("Invite link", known.url),
    !known.sharing &&
      h(
        "p.hint",
        "Backroom is not shared, so other devices cannot open this link yet. Stop it, and start it again with ",
        h("code", "make run SHARE=1"),
        " or ",
        h("code", "backroom serve --share"),
        ". This game will be waiting.",
      ),
  );
}

/** @param {Session} session @param {import("../types.js").Table} table */
export function openPrivateLinks(session, table) {
  asked = false;
  const draw = () => {
    const known = inviteOf(session);
    if (!known) return h("p.soft", problem || "Fetching the link…");
    const page = known.url.split("#")[0];
    const { seats, host } = session.keys;
    /** @param {[string, string]} held */
    const drawSeatLink = ([seat, token]) => {
      const name = table.nameOf(seat);
      return session.privacyScreen.hides(seat)
        ? h("p.soft", `The link for ${name} is here only while ${name} is showing that seat.`)
        : drawLink(`Seat link for ${name}`, `${page}#seat=${token}`);
    };
    return h(
      "div.stack",
      h("p", "Open a link on your other device. Keep it private: whoever has it can play as you."),
      Object.entries(seats).map(drawSeatLink),
      host && drawLink("Host link, to manage the seats", `${page}#host=${host}`),
    );
  };
  openDialog({ title: "Continue on another device", draw });
}

/** @param {string} label @param {string} url */
function drawLink(label, url) {
  const onfocus = (/** @type {Event} */ event) => inputOf(event).select();
  return h(
    "div.link",
    h(
      "div.field",
      h("label", h("span", label), h("input", { readonly: true, value: url, onfocus })),
    ),
    h("button.button", { onclick: copy, "aria-label": `Copy: ${label}` }, "Copy"),
  );
}

/** Over plain HTTP there is no `navigator.clipboard`, but the older command works.
 * @param {Event} event */
function copy(event) {
  inputOf(event).parentElement?.querySelector("input")?.select();
  toast(document.execCommand("copy") ? "Copied." : "The link is selected: copy it from there.");
}
