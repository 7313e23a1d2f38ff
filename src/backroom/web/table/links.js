/** The invite, and each seat's private link. */

import { openPrivateLink } from "../front/private-link.js";
import { call } from "../net/api.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { drawLink, drawQrCode, drawUnshared } from "../ui/link-box.js";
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
  return h(
    "div.stack",
    h("p", "Anyone with this link can take an empty seat, or watch."),
    drawQrCode(known),
    drawLink("Invite link", known.url),
    !known.sharing && drawUnshared(),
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
      h("div.row", h("button.button", { onclick: openPrivateLink }, "One link for all my games")),
    );
  };
  openDialog({ title: "Continue on another device", draw });
}
