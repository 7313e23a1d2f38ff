/** The people at the table: who is connected, and whom it is waiting for. */

import { h } from "../ui/dom.js";

/** @import { Seat, Table } from "../types.js" */
/** @import { Session } from "./session.js" */

/** The people on other devices. @param {Session} session @param {Table} table */
export function othersAt(session, { info }) {
  return info.seats.filter((seat) => seat.person && !session.seats.has(seat.name));
}

/** The people whom a proposal, or else the game, is waiting for. @param {Table} table */
export function awaited({ info, view, result }) {
  const names = info.proposal?.waiting ?? (info.begun && !result ? view.waiting : []);
  return info.seats.filter((seat) => seat.person && !seat.away && names.includes(seat.name));
}

/** @param {Session} session @param {Seat} seat */
export function isOffline(session, { name }) {
  return !session.seats.has(name) && Boolean(session.shown?.presence.lacks(name));
}

/** A shape and a word for a person's seat. @param {Session} session @param {Seat} seat */
export function drawPresence(session, seat) {
  const offline = isOffline(session, seat);
  const away = seat.away && (seat.late ? "out of time" : "away");
  const words = [offline && "offline", away].filter(Boolean).join(", ");
  return h(
    "span.presence",
    { "data-is": offline ? "offline" : away ? "away" : "connected" },
    h("span", words || "connected"),
  );
}

/** A game on one device has no need of it. @param {Session} session @param {Table} table */
export function drawPresenceList(session, table) {
  const others = othersAt(session, table);
  if (!table.info.begun || !others.length || !session.shown?.online) return null;
  return h(
    "ul.company",
    { "aria-label": "The other players" },
    others.map((seat) =>
      h(
        "li",
        { key: seat.name },
        h("bdi", seat.person),
        seat.bot ? " (computer) " : " ",
        drawPresence(session, seat),
      ),
    ),
  );
}
