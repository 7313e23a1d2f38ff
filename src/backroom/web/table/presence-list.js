/** The people at the table: who is connected, and whom it is waiting for. */

import { h } from "../ui/dom.js";

/** @import { Seat, Table } from "../types.js" */
/** @import { Sitting } from "./session.js" */

/** The people on other devices. @param {Sitting} sitting @param {Table} table */
export function othersAt(sitting, { info }) {
  return info.seats.filter((seat) => seat.person && !sitting.seats.has(seat.name));
}

/** The people whom a proposal, or else the game, is waiting for. @param {Table} table */
export function awaited({ info, view, result }) {
  const names = info.proposal?.waiting ?? (info.begun && !result ? view.waiting : []);
  return info.seats.filter((seat) => seat.person && !seat.away && names.includes(seat.name));
}

/** @param {Sitting} sitting @param {Seat} seat */
export function isOffline(sitting, { name }) {
  return !sitting.seats.has(name) && Boolean(sitting.shown?.presence.lacks(name));
}

/** A shape and a word for a person's seat. @param {Sitting} sitting @param {Seat} seat */
export function drawPresence(sitting, seat) {
  const offline = isOffline(sitting, seat);
  const away = seat.away && (seat.late ? "out of time" : "away");
  const words = [offline && "offline", away].filter(Boolean).join(", ");
  return h(
    "span.presence",
    { "data-is": offline ? "offline" : away ? "away" : "connected" },
    h("span", words || "connected"),
  );
}

/** A game on one device has no need of it. @param {Sitting} sitting @param {Table} table */
export function drawCompany(sitting, table) {
  const others = othersAt(sitting, table);
  if (!table.info.begun || !others.length || !sitting.shown?.online) return null;
  return h(
    "ul.company",
    { "aria-label": "The other players" },
    others.map((seat) =>
      h("li", { key: seat.name }, h("bdi", seat.person), " ", drawPresence(sitting, seat)),
    ),
  );
}
