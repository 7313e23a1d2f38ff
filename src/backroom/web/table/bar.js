/** The bar at the top of a table's page. */

import { fileUrl, serverUrl } from "../net/urls.js";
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

const ADD_PERSON = "M9 4a4 4 0 1 0 .01 0M2 21a7 6 0 0 1 14 0M19 6v8M15 10h8";

/** @param {Session} session @param {Table} table @param {GameModule} game */
export function drawBar(session, table, game) {
  const { begun } = table.info;
  /** @param {string} key @param {() => void} onclick @param {object} [props] @param {Child} [label] */
  const tool = (key, onclick, props, label = key) =>
    h("button.button.quiet.small", { key, onclick, ...props }, label);
  const help = [h("span.long", "How to play"), h("span.short", " Help")];
  const invite = [
    h("span.long", "Invite"),
    h("svg.short", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ADD_PERSON })),
  ];
  return h(
    "header.bar",
    h(
      "a.home",
      { href: serverUrl("/") },
      h("img", { src: fileUrl("/static/icon.svg"), alt: "Backroom: all games" }),
    ),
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
      begun && tool("Invite", () => openInvite(session), {}, invite),
      drawChatButton(session, table),
      tool("Menu", () => openMenu(session, table, game)),
    ),
  );
}
