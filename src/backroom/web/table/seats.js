/** Who sits where: taking a seat, and the host's management of them. */

import { call } from "../net/api.js";
import { recall, remember } from "../net/storage.js";
import { toast } from "../ui/announce.js";
import { confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { localDraft } from "../ui/drafts.js";
import { adviceSwitch } from "../ui/fields.js";
import { mannerOf } from "../ui/levels.js";
import { LENGTHS, textBox, tooLong } from "../ui/text-box.js";
import { lengthOf, timerSelect } from "../ui/timers.js";
import { drawPace } from "./pace.js";
import { drawPresence } from "./presence-list.js";
import { drawHandOver, drawHostRole, drawSeatChoices } from "./requests.js";
import { drawSeals, heldTokens } from "./seals.js";
import { attempt } from "./session.js";

/** @import { GameOffer, Seat, Table } from "../types.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session @param {Table} table */
export function openSeats(session, table) {
  openDialog({ title: "Seats", draw: () => drawSeats(session, table.now()) });
}

/** @param {Session} session @param {Table} table */
export function drawSeats(session, table) {
  const { info } = table;
  const hosting = Boolean(session.keys.host);
  const label = session.seats.size ? "Name, for another player on this device" : "Your name";
  const name = { kind: /** @type {const} */ ("name"), label, start: usualName(session) };
  const addSeat = () => attempt(session.host({ action: "add_seat" }));
  return h(
    "div.stack",
    info.seats.some(isEmpty) && h("div.field", textBox(localDraft("name", session.id), name)),
    h(
      "ul.seats",
      info.seats.map((seat) => drawSeat(session, table, seat)),
    ),
    drawSeals(session, table, { all: true }),
    drawHostRole(session, table),
    hosting &&
      info.adds_seats &&
      info.begun &&
      h("div.row", h("button.button.small", { onclick: addSeat }, "Add a seat")),
    hosting && drawPace(session, table),
  );
}

/** The host can change them, and the rest are told. @param {Session} session @param {Table} table */
export function drawSettings(session, { info }) {
  if (!session.keys.host) {
    const timer = info.timer > 0 && ` The turn timer gives ${lengthOf(info.timer)} a move.`;
    return h("p.soft", `Advice is ${info.advice ? "on" : "off"} at this table.`, timer);
  }
  return [
    timerSelect(
      info.timer,
      (seconds) => attempt(session.host({ action: "timer", seconds })),
      info.over_days,
    ),
    adviceSwitch(info.advice, (on) => attempt(session.host({ action: "advice", on }))),
  ];
}

/** Asks first where a person would lose the seat. Resolves to whether it was done.
 * @param {Session} session @param {Seat} seat @param {string} label
 * @param {{ action: string, [key: string]: unknown }} action */
export async function changeSeat(session, seat, label, action) {
  const unseats = seat.person && action.action !== "away";
  const body = h(
    "p",
    `${seat.person} will lose the seat, and its link will stop working.`,
    action.action === "free" && " Anyone with the invite can then take it, on any device.",
    seat.seals && ` Any ${seat.seals} that ${seat.person} keeps will be sealed.`,
  );
  if (unseats && !(await confirm({ title: `${label}?`, body, yes: "Do it" }))) return false;
  const holding = action.action === "away" ? {} : { holding: heldTokens(session) };
  return attempt(session.host({ ...action, ...holding, seat: seat.name }));
}

/** @param {Seat} seat */
export function isEmpty(seat) {
  return !seat.person && !seat.bot;
}

/** @param {Session} session */
function usualName(session) {
  return session.seats.size ? "" : recall("name", "");
}

/** @param {Session} session @param {Table} table @param {Seat} seat */
function drawSeat(session, table, seat) {
  const former = table.info.begun || seat.former_person === seat.title ? null : seat.former_person;
  const sit = async () => {
    const draft = localDraft("name", session.id);
    const name = String(draft.values.text ?? usualName(session)).trim();
    const [problem, first] = [tooLong(name, LENGTHS.name), !session.seats.size];
    if (problem) return toast(problem, "error");
    if (!(await attempt(session.sit(seat.name, name || former || seat.title)))) return;
    if (first) remember("name", name);
    draft.clear();
  };
  const vacant = former ? `${former}’s seat` : "Empty";
  const manage = () => openSeat(session, table, seat);
  return h(
    "li",
    { key: seat.name, class: { vacant: isEmpty(seat) } },
    h(
      "span.who",
      h("small", seat.title, seat.character && ` · ${seat.character}`),
      h("strong", seat.bot ? `Computer: ${seat.person ?? seat.bot}` : (seat.person ?? vacant)),
      seat.person && drawPresence(session, seat),
    ),
    session.seats.has(seat.name) && h("span.badge", "this device"),
    isEmpty(seat) &&
      h(
        "button.button.small",
        {
          class: { primary: !session.seats.size },
          "aria-label": `Sit here: ${seat.title}${former ? `, ${vacant}` : ""}`,
          onclick: sit,
        },
        "Sit here",
      ),
    drawSeatChoices(session, table, seat),
    session.keys.host &&
      h(
        "button.button.small.quiet",
        { "aria-label": `Change: ${seat.title}`, onclick: manage },
        "Change",
      ),
  );
}

/** @param {Session} session @param {Table} table @param {Seat} seat */
async function openSeat(session, table, seat) {
  /** @type {GameOffer[]} */
  const games = await call("/api/games").catch(() => []);
  const levels = games.find((game) => game.name === table.info.game)?.bot_levels ?? ["normal"];
  /** @param {() => void} close */
  const draw = (close) => {
    /** @param {string} label @param {{ action: string, [key: string]: unknown }} action */
    const choice = (label, action, help = "") => {
      const onclick = async () => (await changeSeat(session, seat, label, action)) && close();
      return h("div.field", h("button.button", { onclick }, label), help && h("small", help));
    };
    const unseats = !(session.requests.elected && seat.person);
    const away = seat.away ? "Mark as back" : "Mark as away: the computer stands in";
    return h(
      "div.stack",
      seat.person && choice(away, { action: "away", away: !seat.away }),
      seat.person && !session.seats.has(seat.name) && drawHandOver(session, seat, close),
      !unseats && h("p.soft", "A host whom the players chose cannot take a person’s seat away."),
      unseats && !isEmpty(seat) && choice("Free the seat", { action: "free" }),
      levels
        .filter((level) => unseats && level !== seat.bot)
        .map((level) =>
          choice(`Hand it to the computer: ${level}`, { action: "bot", level }, mannerOf(level)),
        ),
    );
  };
  openDialog({ title: seat.person ? `${seat.title}: ${seat.person}` : seat.title, draw });
}
