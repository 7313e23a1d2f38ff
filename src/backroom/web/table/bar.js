/** The bar at the top of a table's page. */

import { h } from "../ui/dom.js";
import { drawAdviceButton } from "./advice.js";
import { drawChatButton } from "./chat.js";
import { drawCountdown } from "./countdown.js";
import { openInvite } from "./links.js";
import { openMenu, undo } from "./menu.js";
import { drawPaceButton } from "./pace.js";
import { drawPresenceList } from "./presence-list.js";
import { openHowToPlay } from "./primer.js";
import { drawSkipButton } from "./skip-ahead.js";

/** @import { Child, GameModule, Table } from "../types.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session @param {Table} table @param {GameModule} game */
export function drawBar(session, table, game) {
  const { begun } = table.info;
  /** @param {string} key @param {() => void} onclick @param {object} [props] @param {Child} [label] */
  const tool = (key, onclick, props, label = key) =>
    h("button.button.quiet.small", { key, onclick, ...props }, label);
  const help = [h("span.long", "How to play"), h("span.short", " Help")];
  return h(
    "header.bar",
    h("a.home", { href: "/" }, h("img", { src: "/static/icon.svg", alt: "Backroom: all games" })),
    h("h1", table.info.title),
    h(
      "div.bar-status",
      !session.seats.size && begun && h("span.badge", "Watching"),
      drawPresenceList(session, table),
      drawCountdown(session, table),
    ),
    h(
      "nav",
      { "aria-label": "Table" },
      drawSkipButton(session, table) ?? drawAdviceButton(session, table),
      (game.primer || game.howToPlay) && tool("help", () => openHowToPlay(table, game), {}, help),
      drawPaceButton(session, table),
      table.seat &&
        begun &&
        tool("Undo", () => undo(session, table), { "aria-disabled": !table.info.undo }),
      begun && tool("Invite", () => openInvite(session), { class: "invite-button" }),
      drawChatButton(session, table),
      tool("Menu", () => openMenu(session, table, game)),
    ),
  );
}
