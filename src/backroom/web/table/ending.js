/** The result, and playing again. */

import { playAgain } from "../net/open-table.js";
import { heldTables, recall, remember } from "../net/storage.js";
import { serverUrl } from "../net/urls.js";
import { ReviewState } from "../review/review-state.js";
import { h } from "../ui/dom.js";
import { headHeight } from "../ui/head.js";
import { whoWon } from "../ui/people.js";
import { drawSequels } from "./sequels.js";
import { attempt } from "./session.js";
import { downloadRecap } from "./story.js";

/** @import { GameModule, Table } from "../types.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session @param {Table} table @param {GameModule} game */
export function drawEnding(session, table, game) {
  const { result, seat } = table;
  if (!result) return null;
  const won = seat !== null && result.winners.includes(seat);
  const review = () => {
    session.looking = new ReviewState(session, table);
  };
  const ref = (/** @type {Element} */ panel) =>
    queueMicrotask(() => {
      if (recall("review", "") !== table.info.id) {
        return panel.scrollIntoView(panel.clientHeight > innerHeight - headHeight());
      }
      remember("review", null); // the designer's page opened this table to step through it
      review();
    });
  return h(
    "section.panel.stack.ending",
    { "aria-label": "The result", ref },
    h("p.eyebrow", won ? "You win" : "The end"),
    h("p.winners", whoWon(result, table.info.seats, session.seats.size === 1 ? seat : null)),
    h("h2", { tabindex: -1, "data-focus": "rest" }, result.summary),
    game.drawEnding?.(table),
    h("p", { role: "status" }, wordOfNextGame(table)),
    drawSequels(session, table),
    h(
      "div.row",
      againButton(session, table),
      h("button.button", { onclick: review }, "Review the game"),
      h("button.button", { onclick: () => downloadRecap(session) }, "Download the recap"),
      h("a.button.quiet", { href: serverUrl("/") }, "All games"),
    ),
  );
}

/** @param {Table} table */
function wordOfNextGame({ info: { again } }) {
  if (!again) return null;
  if (heldTables().includes(again.id)) return "The next game is under way.";
  const wish = again.sequel ? ` has chosen “${again.sequel}”.` : " wants to play again.";
  return [h("strong", h("bdi", again.by ?? "The host")), wish];
}

/** @param {Session} session @param {Table} table */
function againButton(session, { info }) {
  const playing = session.seats.size > 0 || session.keys.host;
  if (!playing && !info.again) return null;
  const label = !info.again ? "Play again" : playing ? "Join the next game" : "Watch the next game";
  const onclick = () => attempt(playAgain(session.id));
  const primary = Boolean(info.again) || info.sequels.length === 0;
  return h("button.button", { key: "again", class: { primary, big: primary }, onclick }, label);
}
