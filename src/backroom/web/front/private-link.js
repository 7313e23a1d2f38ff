/** The private link that brings all of this browser's games to another device. */

import { deleteKeyring, isFollowing, privateLink, unfollow } from "../net/keyring.js";
import { renewTokens } from "../net/renew-tokens.js";
import { isShared } from "../net/sharing.js";
import { forgetEverything, heldTables } from "../net/storage.js";
import { toast } from "../ui/announce.js";
import { confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { drawLink, drawQrCode, drawUnshared } from "../ui/link-box.js";
import { redraw } from "../ui/render.js";
import { plural, reason } from "../ui/words.js";

export function openPrivateLink() {
  /** @type {import("../types.js").Invite | null} */
  let link = null;
  let problem = "";
  /** @param {boolean} replace */
  const load = async (replace) => {
    try {
      link = await privateLink(replace);
      return true;
    } catch (error) {
      problem = reason(error);
      if (link) toast(problem, "error");
      return false;
    } finally {
      redraw();
    }
  };
  const replace = async () => {
    const body = [
      h("p", "The old link will stop working, and devices that opened it will get no more games."),
      h(
        "p",
        "Every other device also loses your seats, and your seat links stop working. Each table is told that your seat has moved, and you must set up its notifications again.",
      ),
    ];
    if (!(await confirm({ title: "Replace the link?", body, yes: "Replace it" }))) return;
    // The link ends first, or its followers would copy the new tokens.
    if (!(await load(true))) return;
    const left = await renewTokens();
    if (!left.length)
      return toast("The old link no longer works, and only this device has your seats.");
    toast(`The old link no longer works, but other devices keep some rights. ${left[0]}`, "error");
  };
  const draw = () => {
    if (!link) return h("p.soft", problem || "Fetching the link…");
    const shared = heldTables().filter(isShared).length;
    return h(
      "div.stack",
      h(
        "p",
        "Open this link on your other device. It brings your games and wins, and those that you have here later.",
      ),
      h(
        "p",
        h("strong", "Send it to nobody else. "),
        "Whoever has it can play as you, see your secrets, and manage or delete the tables that you host.",
      ),
      shared > 0 &&
        h(
          "p.soft",
          `It leaves out ${plural(shared, "game")} that several people play on this device.`,
        ),
      drawQrCode(link),
      drawLink("Private link to all your games", link.url),
      !link.sharing && drawUnshared(),
      h("div.row", h("button.button.small", { onclick: replace }, "Replace the link")),
    );
  };
  openDialog({ title: "All your games on another device", draw });
  load(false);
}

/** @param {() => void} changed */
export function drawDeviceChoices(changed) {
  /** @param {Promise<unknown>} request */
  const then = (request) => request.then(changed, (error) => toast(reason(error), "error"));
  const leave = async () => {
    const body = h(
      "p",
      "This browser gives up every seat, host’s role, mark of a win and unsent word, and its private link stops working. The tables stay on the server, and your other devices keep theirs.",
    );
    if (await confirm({ title: "Forget all games on this device?", body, yes: "Forget them" })) {
      then(deleteKeyring(forgetEverything));
    }
  };
  return h(
    "div.row",
    h("button.button.small", { onclick: openPrivateLink }, "Bring them to another device"),
    isFollowing() &&
      h(
        "button.button.small.quiet",
        { onclick: () => then(unfollow()) },
        "Stop getting games from another device",
      ),
    h("button.button.small.quiet", { onclick: leave }, "Leave this device"),
  );
}
