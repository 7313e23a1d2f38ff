/** What the table itself has to say: proposals, waiting bots, missing people, a lost connection. */

import { usualLevel } from "../net/open-table.js";
import { h } from "../ui/dom.js";
import { listOf } from "../ui/words.js";
import { openInvite } from "./links.js";
import { awaited, isOffline } from "./presence-list.js";
import { drawRequests, drawReturn, standInButton } from "./requests.js";
import { drawSeals } from "./seals.js";
import { changeSeat, isEmpty, openSeats } from "./seats.js";
import { attempt } from "./session.js";

/** @import { Child, GameModule, Table } from "../types.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session @param {Table} table @param {GameModule} game */
export function drawNotices(session, table, game) {
  const trouble = session.shown?.trouble;
  const notices = trouble
    ? notice("offline", trouble)
    : [
        lostSeats(session, table),
        drawRequests(session, table),
        drawReturn(session, table),
        proposal(session, table),
        drawSeals(session, table),
        away(session, table),
        missing(session, table),
        realDice(table),
        jammed(table),
        bots(table, game),
        emptySeats(session, table),
      ];
  return h("section.notices", { "aria-label": "Notices", "aria-live": "polite" }, notices);
}

/** @param {string} kind @param {Child} text @param {...Child} buttons */
function notice(kind, text, ...buttons) {
  return h(`div.notice.${kind}`, h("p", text), buttons);
}

/** @param {Table} table @param {string} label @param {{ action: string, [key: string]: unknown }} action */
function actionButton(table, label, action, primary = true) {
  return h("button.button.small", { class: { primary }, onclick: () => table.act(action) }, label);
}

/** @param {Session} session @param {Table} table */
function proposal(session, table) {
  const open = table.info.proposal;
  const agreeing = session.autoAgree.agreeing(open);
  const waiting = open?.waiting.filter((seat) => !agreeing.includes(seat));
  if (!open || !waiting?.length) return null;
  const about = { proposal: open.id };
  const asked = waiting.includes(table.seat ?? "");
  const by = table.nameOf(open.by);
  const exporting = asked && open.kind === "export";
  return notice(
    "proposal",
    [
      exporting
        ? [
            h("strong", `${by} asks to export the game.`),
            ` If you agree, ${by} gets a file that shows every secret in it, yours too.`,
          ]
        : [`${by} proposes: `, h("strong", open.what)],
      !asked && ` (waiting for ${listOf(waiting.map(table.nameOf))})`,
    ],
    asked && actionButton(table, "Agree", { action: "agree", ...about }),
    asked && actionButton(table, "Refuse", { action: "refuse", ...about }, false),
    open.by === table.seat &&
      actionButton(table, "Withdraw", { action: "withdraw", ...about }, false),
  );
}

/** For every seat on this device, whichever is shown. @param {Session} session @param {Table} table */
function away(session, { info, result }) {
  return info.seats.map(({ name, person, away, late }) => {
    const connection = session.seats.get(name);
    if (!connection || !away || result) return null;
    const [who, is] = session.seats.size > 1 ? [person, "is"] : ["You", "are"];
    const why = late ? `${who} ran out of time` : `${who} ${is} marked away`;
    const onclick = () => attempt(connection.send({ action: "away", away: false }));
    const playing = info.seats.some((seat) => seat.person && !seat.away);
    return notice(
      "away",
      playing
        ? `${why}, so the computer is standing in.`
        : `${why}. Play waits for someone to return.`,
      h("button.button.small.primary", { onclick }, "I’m back"),
    );
  });
}

/** One person at a time, so as not to bury the board. @param {Session} session @param {Table} table */
function missing(session, table) {
  const seat = awaited(table).find((each) => isOffline(session, each));
  const asked = table.info.requests.some((x) => x.kind !== "host" && x.seat === seat?.name);
  const returning = table.info.requests.some((each) => session.requests.tokenOf(each));
  if (!seat || asked || returning) return null;
  const expected = table.info.expected.includes(seat.name);
  if (table.info.over_days && !expected) {
    // Being elsewhere is usual at this pace, so nothing urges anyone to replace them.
    const asked = table.info.proposal
      ? table.info.proposal.waiting.includes(table.seat ?? "")
      : table.question !== null;
    const text = ["Waiting for ", h("strong", seat.person), ". You can close this page."];
    const hosting = session.keys.host && !session.requests.elected;
    return !asked && notice("missing", text, !hosting && standInButton(session, table, seat));
  }
  const why = expected ? ", who has yet to join." : ", who is not connected.";
  const text = ["Waiting for ", h("strong", seat.person), why];
  const meanwhile = expected && " A bot would make their first choices for them.";
  if (!session.keys.host || session.requests.elected) {
    const standIn = { action: "stand_in", seat: seat.name };
    return expected && table.seat
      ? notice("missing", [text, meanwhile], actionButton(table, "Bot for now", standIn, false))
      : notice("missing", text, standInButton(session, table, seat));
  }
  /** @param {string} label @param {{ action: string, [key: string]: unknown }} action */
  const way = (label, action, primary = false) => {
    const onclick = () => changeSeat(session, seat, label, action);
    return h("button.button.small", { class: { primary }, onclick }, label);
  };
  return notice(
    "missing",
    [text, meanwhile],
    h(
      "div.row",
      way("Bot for now", { action: "away", away: true }, true),
      way("Bot for good", { action: "bot", level: usualLevel(seat, table.info.seats) }),
      way("Free the seat", { action: "free" }),
      // After a tunnel's address has changed, that is all that they lack.
      h("button.button.small", { onclick: () => openInvite(session) }, "Send the invite again"),
    ),
  );
}

/** @param {Session} session @param {Table} table */
function lostSeats(session, table) {
  // A host who hands their own seat to the computer needs no telling.
  const lost = table.info.seats.filter(
    (seat) => session.lost.has(seat.name) && !(seat.bot && session.keys.host),
  );
  return lost.map((seat) => {
    const yours = `your seat (${seat.title})`;
    const what = seat.bot
      ? `The host has handed ${yours} to the computer.`
      : seat.person
        ? `Another device now has ${yours}, as ${seat.person}.`
        : `The host has freed ${yours}.`;
    const next =
      !isEmpty(seat) &&
      ` You can watch, and ${seat.bot ? "sit again if the host frees a seat" : "ask for it back under Seats"}.`;
    const sit = { onclick: () => openSeats(session, table) };
    const onclick = () => {
      session.lost.delete(seat.name);
      session.changed();
    };
    return notice(
      "lost",
      [what, next],
      isEmpty(seat) && table.info.begun && h("button.button.small.primary", sit, "Take a seat"),
      h("button.button.small", { onclick }, "OK"),
    );
  });
}

/** The form opens by itself, but may have been closed. @param {Table} table */
function realDice(table) {
  if (!table.forms.some((form) => form.name === "dice")) return null;
  const onclick = () => table.openForm("dice");
  const open = h("button.button.small.primary", { onclick }, "Type them in");
  return notice("real-dice", "The table is waiting for your dice.", open);
}

/** @param {Table} table */
function jammed(table) {
  if (!table.info.jammed) return null;
  return notice(
    "offline",
    "The game’s rules fail on each move that the computer tries, so it has stopped.",
    table.seat && actionButton(table, "Try again", { action: "go" }, false),
  );
}

/** @param {Table} table @param {GameModule} game */
function bots(table, game) {
  if (!table.info.bots_waiting || (game.placesGo && table.question !== null)) return null;
  const go = actionButton(table, "Let the bots go", { action: "go" }, false);
  return notice("bots", "The bots are letting you go first.", go);
}

/** @param {Session} session @param {Table} table */
function emptySeats(session, table) {
  const empty = table.info.seats.filter((seat) => isEmpty(seat) && !session.lost.has(seat.name));
  if (!table.info.begun || table.result || !empty.length) return null;
  const onclick = () => openSeats(session, table);
  return notice(
    "empty",
    `Nobody is playing ${listOf(empty.map((seat) => seat.title))}.`,
    h("button.button.small", { onclick }, table.seat ? "Seats" : "Take a seat"),
    session.keys.host &&
      h("button.button.small", { onclick: () => openInvite(session) }, "Show the invite"),
  );
}

/** @param {Session} session @param {Table} table */
export function drawSeatTabs(session, table) {
  if (session.seats.size < 2) return null;
  const { privacyScreen } = session;
  const hide = () => privacyScreen.reveal(null);
  return h(
    "div.row.seat-tabs",
    { role: "group", "aria-label": "Seats on this device" },
    h("span.soft", "Playing as"),
    table.held.map((each) =>
      h(
        "button.button.small",
        { key: each.seat, "aria-pressed": each === table, onclick: each.show },
        each.nameOf(each.seat ?? ""),
        each.question !== null && h("span.badge", "to play"),
      ),
    ),
    privacyScreen.guards(table.seat) &&
      !privacyScreen.active &&
      h("button.button.small.quiet", { onclick: hide }, "Hide my secrets"),
  );
}
