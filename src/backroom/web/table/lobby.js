/** Before play begins: take a seat, invite the others, or fill the table with bots. */

import { usualLevel } from "../net/open-table.js";
import { h } from "../ui/dom.js";
import { packTitle, plural } from "../ui/words.js";
import { drawChatPanel } from "./chat.js";
import { drawInvite } from "./links.js";
import { drawSeats, drawSettings, isEmpty } from "./seats.js";
import { attempt } from "./session.js";
import { openNotifications } from "./turn-alert.js";

/** @import { Child, Table } from "../types.js" */
/** @import { Session } from "./session.js" */

const LINES_RECALLED = 3;

/** @param {Session} session @param {Table} table @param {Child} opening to read meanwhile */
export function drawLobby(session, table, opening) {
  const { seats, imported } = table.info;
  const empty = seats.filter(isEmpty);
  const start = async () => {
    for (const seat of empty) {
      const action = { action: "bot", seat: seat.name, level: usualLevel(seat, seats) };
      if (!(await attempt(session.host(action)))) return;
    }
  };
  const waiting = `Play ${imported ? "goes on" : "begins"} when every seat is taken: ${plural(empty.length, "seat")} to go.`;
  return h(
    "main.lobby",
    { class: { seated: Boolean(table.seat) } },
    h(
      "section.panel.stack",
      h("p.eyebrow", table.info.title, " · ", packTitle(table.info.pack)),
      h(
        "h2",
        { tabindex: -1, "data-focus": "rest" },
        table.seat ? "Waiting for the others" : imported ? "Take your seat again" : "Take a seat",
      ),
      imported && drawImported(table),
      h("p.soft", { role: "status" }, waiting, !table.seat && " To watch, just stay here."),
      drawSeats(session, table),
      drawSettings(session, table),
      table.seat &&
        h(
          "button.button",
          { onclick: () => openNotifications(session, table) },
          "Get a message when it is your turn",
        ),
      session.keys.host &&
        h(
          "button.button",
          { class: { primary: Boolean(table.seat) }, onclick: start },
          "Start now, with bots in the empty seats",
        ),
    ),
    h(
      "div.stack",
      h("section.panel.stack", h("h2", "Invite friends"), drawInvite(session)),
      drawChatPanel(session, table),
    ),
    opening,
  );
}

/** Where an imported game had got to. @param {Table} table */
function drawImported({ info, events, result }) {
  const latest = events.filter(({ kind, text }) => kind !== "note" && text).slice(-LINES_RECALLED);
  const unnamed = info.seats.some((seat) => isEmpty(seat) && !seat.former_person);
  return h(
    "div.hint.stack.imported",
    h(
      "p",
      h("strong", "This game was imported. "),
      result ? `It is over. ${result.summary}` : info.when && `Where it stands: ${info.when}.`,
    ),
    latest.length > 0 &&
      h(
        "ol",
        { "aria-label": "The latest of the story" },
        latest.map(({ text }) => h("li", text)),
      ),
    unnamed && h("p", "Where the file names no player, go by the seat or its character."),
  );
}
