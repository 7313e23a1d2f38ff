/** The `Table` that a game's module is handed each time it draws (docs/page.md). */

import { call, download } from "../net/api.js";
import { learnByDoing } from "../ui/coach.js";
import { confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { setDraftOwner } from "../ui/drafts.js";
import { openForm } from "../ui/forms.js";
import { redraw } from "../ui/render.js";
import { attempt, nameOf } from "./session.js";

/** @import { Connection } from "../net/connection.js" */
/** @import { Move, State, Table, Values } from "../types.js" */
/** @import { Session } from "./session.js" */

const MOVES_UNFOLDED = 8;

/** Each seat's latest request, until it is answered.
 * @type {WeakMap<Connection, { text: string, answer: Promise<void> }>} */
const unanswered = new WeakMap();

/** Pressing again because the server is slow asks for nothing more.
 * @param {Connection} connection @param {object} body @param {{ aside?: boolean, restores?: number }} options */
function sendOnce(connection, body, options) {
  const [text, latest] = [JSON.stringify(body), unanswered.get(connection)];
  if (latest?.text === text) return latest.answer;
  const answer = connection.send(body, options).finally(() => {
    if (unanswered.get(connection)?.answer === answer) unanswered.delete(connection);
  });
  unanswered.set(connection, { text, answer });
  return answer;
}

/** @param {Session} session @param {Connection} connection @param {unknown} guide @returns {Table} */
export function gameTableOf(session, connection, guide) {
  const state = /** @type {State} */ (connection.state);
  const { view, question, moves, forms, result, table: info } = state;
  const { restores, token } = connection; // what stayed open must not answer a restored game
  setDraftOwner(info, token);
  /** @type {Set<string>} */
  const offered = new Set();
  /** @param {string} form @param {Values} values */
  const sendForm = (form, values) => {
    const open = forms.find((each) => each.name === form);
    // A private or kept form changes nothing that a move depends on, so no move waits for it.
    const options = open?.private || open?.kept ? { aside: true } : { restores };
    const body = { form, values, ...(open?.version && { version: open.version }) };
    return sendOnce(connection, body, options).then(() => session.autoAgree.reach());
  };
  /** The reason for a refusal may name a secret, and the device may have been passed on by then.
   * @param {Promise<unknown>} request */
  const attemptPrivately = (request) =>
    attempt(
      request.catch((error) => {
        if (!session.privacyScreen.hides(info.seat)) throw error;
        throw new Error(`What ${nameOf(info, info.seat)} last tried was refused.`);
      }),
    );

  /** @type {Table} */
  const table = {
    view,
    guide,
    question,
    moves,
    forms,
    result,
    info,
    past: false,
    seat: info.seat,
    events: connection.log.events,
    get held() {
      if (info.seat === null) return [];
      return [...session.seats.values()]
        .filter((each) => each.state)
        .map((each) => (each === connection ? table : gameTableOf(session, each, guide)));
    },
    now: () => gameTableOf(session, connection, guide),
    nameOf: (seat) => nameOf(info, seat),
    show: () => session.show(info.seat ?? ""),
    offer(text) {
      offered.add(text);
      return moves.find((move) => move.text === text);
    },
    otherMoves() {
      const others = moves.filter((move) => !offered.has(move.text));
      for (const move of others) offered.add(move.text);
      return drawMoves(table, others);
    },
    async play(move) {
      if (connection.busy) return false; // a second answer to the same question
      table.show();
      return learnByDoing(table, () =>
        attemptPrivately(connection.send({ move, question }, { restores })),
      );
    },
    submit: (form, values) => learnByDoing(table, () => attemptPrivately(sendForm(form, values))),
    act: (action) => attemptPrivately(sendOnce(connection, action, { restores })),
    fetchEvents: (since) => connection.log.reachBack(since).then(redraw),
    lookup(topic, query = {}) {
      const texts = Object.entries(query).map(([name, value]) => [name, String(value ?? "")]);
      const path = `lookups/${encodeURIComponent(topic)}?${new URLSearchParams(texts)}`;
      return call(`${session.path}/${path}`, { token });
    },
    download: (file, as = file) =>
      attemptPrivately(download(`${session.path}/files/${encodeURIComponent(file)}`, token, as)),
    openForm(name, options) {
      const form = forms.find((each) => each.name === name);
      if (!form || session.privacyScreen.hides(info.seat)) return;
      const dice = name === "dice"; // it answers the question, and so may a move
      openForm(form, {
        ...options,
        table,
        send: (values) => learnByDoing(table, () => sendForm(name, values).then(() => true)),
        stands: () => !dice || connection.state?.question === question,
        trouble: () => connection.trouble,
        instead: dice && moves.map((move) => drawMove(table, move)),
      });
    },
  };
  return table;
}

/** @param {Table} table @param {Move[]} moves */
function drawMoves(table, moves) {
  if (!moves.length) return null;
  const buttons = h(
    "div.row.other-moves",
    moves.map((move) => drawMove(table, move)),
  );
  if (moves.length <= MOVES_UNFOLDED) return buttons;
  const open = moves.length === table.moves.length;
  return h("details", { open }, h("summary", `${moves.length} more moves`), buttons);
}

/** @param {Table} table @param {Move} move */
export async function playConfirmed(table, move) {
  const ask = { title: move.label, body: h("p", "This decides for the whole team."), yes: "Do it" };
  return (!move.binds_team || (await confirm(ask))) && table.play(move.text);
}

/** @param {Table} table @param {Move} move */
function drawMove(table, move) {
  const onclick = () => playConfirmed(table, move);
  return h("button.button", { key: move.text, onclick }, move.label);
}
