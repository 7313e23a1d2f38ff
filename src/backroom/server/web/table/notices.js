/** What the table itself has to say: proposals, waiting bots, empty seats, a lost connection. */

import { h } from "../ui/dom.js";
import { listOf } from "../ui/words.js";
import { openSeats } from "./seats.js";

/** @import { Child, GameModule, Table } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */

/** @param {Sitting} sitting @param {Table} table @param {GameModule} game */
export function drawNotices(sitting, table, game) {
  const notices = sitting.shown?.online
    ? [proposal(table), away(table), realDice(table), bots(table, game), emptySeats(sitting, table)]
    : [notice("offline", "The connection is lost. Reconnecting… Nothing you did is lost.")];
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

/** @param {Table} table */
function proposal(table) {
  const open = table.info.proposal;
  if (!open) return null;
  const about = { proposal: open.id };
  const asked = open.waiting.includes(table.seat ?? "");
  return notice(
    "proposal",
    [
      `${table.nameOf(open.by)} proposes: `,
      h("strong", open.what),
      !asked && ` (waiting for ${listOf(open.waiting.map(table.nameOf))})`,
    ],
    asked && actionButton(table, "Agree", { action: "agree", ...about }),
    asked && actionButton(table, "Refuse", { action: "refuse", ...about }, false),
    open.by === table.seat &&
      actionButton(table, "Withdraw", { action: "withdraw", ...about }, false),
  );
}

/** @param {Table} table */
function away(table) {
  if (!table.info.seats.find((seat) => seat.name === table.seat)?.away) return null;
  const back = actionButton(table, "I’m back", { action: "away", away: false });
  return notice("away", "You are marked away, and the computer is standing in.", back);
}

/** The form opens by itself, but may have been closed. @param {Table} table */
function realDice(table) {
  if (!table.forms.some((form) => form.name === "dice")) return null;
  const onclick = () => table.openForm("dice");
  const open = h("button.button.small.primary", { onclick }, "Type them in");
  return notice("real-dice", "The table is waiting for your dice.", open);
}

/** @param {Table} table @param {GameModule} game */
function bots(table, game) {
  if (!table.info.bots_waiting || (game.placesGo && table.question !== null)) return null;
  const go = actionButton(table, "Let the bots go", { action: "go" }, false);
  return notice("bots", "The bots are letting you go first.", go);
}

/** @param {Sitting} sitting @param {Table} table */
function emptySeats(sitting, table) {
  const empty = table.info.seats.filter((seat) => !seat.person && !seat.bot);
  if (!table.info.begun || table.result || !empty.length) return null;
  const onclick = () => openSeats(sitting, table);
  return notice(
    "empty",
    `Nobody is playing ${listOf(empty.map((seat) => seat.title))}.`,
    h("button.button.small", { onclick }, table.seat ? "Seats" : "Take a seat"),
  );
}

/** @param {Sitting} sitting @param {Table} table @param {GameModule} game */
export function drawSeatTabs(sitting, table, game) {
  if (sitting.seats.size < 2) return null;
  const { curtain } = sitting;
  const hide = () => curtain.liftFor(null);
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
    game.secrets &&
      !curtain.down &&
      !table.result &&
      h("button.button.small.quiet", { onclick: hide }, "Hide my secrets"),
  );
}
