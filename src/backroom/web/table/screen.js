/** The page of one table: it loads the game's module, and draws the shell around it. */

import { syncKeys } from "../net/keyring.js";
import { serverUrl } from "../net/urls.js";
import { noteWins } from "../net/wins.js";
import * as PLAIN from "../plain/game.js";
import { drawReview, drawStepper } from "../review/panel.js";
import { h } from "../ui/dom.js";
import { drawHead, narrow } from "../ui/head.js";
import { fetchPictures } from "../ui/pictures.js";
import { followQuestion } from "../ui/question-state.js";
import { redraw, showScreen } from "../ui/render.js";
import { reason } from "../ui/words.js";
import { Announcements } from "./announcements.js";
import { drawBar } from "./bar.js";
import { CatchUp } from "./catch-up.js";
import { drawChatPanel } from "./chat.js";
import { drawEnding } from "./ending.js";
import { followExport } from "./exporting.js";
import { GameLoader } from "./game-loader.js";
import { gameTableOf } from "./game-table.js";
import { drawLobby } from "./lobby.js";
import { deleteTable } from "./menu.js";
import { drawNotices, drawSeatTabs } from "./notices.js";
import { drawBriefing } from "./orders.js";
import { drawOpening } from "./primer.js";
import { drawPrivacyScreen } from "./privacy-screen.js";
import { Session } from "./session.js";
import { drawStory } from "./story.js";
import { TurnAlert } from "./turn-alert.js";

/** @import { ReviewState } from "../review/review-state.js" */
/** @import { GameModule, Table } from "../types.js" */
/** @import { Loaded } from "./game-loader.js" */

const RETRY_MS = 2000;

/** @param {string} id */
export function showTable(id) {
  const announcements = new Announcements();
  /** @type {Loaded | null} */
  let loaded = null;
  let loading = false;
  const loader = new GameLoader(id);

  const currentTable = () => {
    const { shown } = session;
    return loaded && shown?.state ? gameTableOf(session, shown, loaded.guide) : null;
  };
  /** What whoever holds the device may see. Behind the privacy screen it is null until it has arrived. */
  const visibleMoment = () => {
    const { active, spectator } = session.privacyScreen;
    if (!active) return currentTable();
    return loaded && spectator ? gameTableOf(session, spectator, loaded.guide) : null;
  };
  const changed = async () => {
    redraw();
    session.privacyScreen.follow();
    const [table, told] = [currentTable(), visibleMoment()];
    if (told) announcements.tell(told);
    if (table) turnAlert.follow(table);
    else document.title = "Backroom";
    session.talk.follow();
    catchUp.follow();
    followExport(session);
    const won = [...session.seats.values()].map((seat) => seat.state?.table.won ?? []);
    if (noteWins(won)) syncKeys();
    if (loading || !session.shown?.state) return;
    loading = true;
    try {
      loaded = await loader.load(session.shown.state.table.game, session.shown.token);
      if (session.shown?.state?.table.pictures) fetchPictures(id, () => session.shown?.token);
      session.problem = "";
      changed();
    } catch (error) {
      session.problem = reason(error);
      redraw();
      setTimeout(() => {
        loading = false;
        changed();
      }, RETRY_MS);
    }
  };
  const session = new Session(id, changed);
  const catchUp = new CatchUp(session);
  const turnAlert = new TurnAlert(session);

  showScreen(() => {
    const table = currentTable();
    if (!loaded || !table) return drawNoTable(session);
    if (!session.looking?.stands) session.looking = null;
    const seen = session.privacyScreen.active ? visibleMoment() : table;
    if (session.looking && seen)
      return drawLookingBack(session, session.looking, seen, loaded.game);
    return session.privacyScreen.active
      ? drawHidden(session, table, seen, loaded.game)
      : drawTable(session, table, loaded.game, catchUp);
  });
  addEventListener("hashchange", () => session.arrive());
  addEventListener("storage", () => session.followOtherTabs());
  session.arrive();
}

/** @param {Session} session */
function drawNoTable(session) {
  const { problem, deleted, unreadable, keys } = session;
  const clear = { onclick: () => deleteTable(session) };
  const why = deleted ? "The host has deleted this table, with its story and its talk." : problem;
  return h(
    "main.door",
    h("h1", deleted ? "The table is cleared" : why ? "No way in" : "Finding your table…"),
    why && [
      h("p", { role: "alert" }, why),
      h("a.button", { href: serverUrl("/") }, "Back to the front page"),
    ],
    unreadable && keys.host && h("button.button.quiet", clear, "Delete the table"),
  );
}

/** The bar and the notices. Where the story is beside the board, the notices go above it instead.
 * @param {Session} session @param {Table | null} table @param {GameModule} game */
function drawFrame(session, table, game) {
  const notices = table && drawNotices(session, table, game);
  const beside = table?.info.begun && !narrow.matches;
  return {
    head: drawHead(table && drawBar(session, table, game), !beside && notices),
    notices: beside && notices,
  };
}

/** @param {Session} session @param {Table} table @param {GameModule} game @param {CatchUp} catchUp */
function drawTable(session, table, game, catchUp) {
  const { head, notices } = drawFrame(session, table, game);
  const opening = drawOpening(table, game);
  if (!table.info.begun)
    return [head, drawLobby(session, table, [drawBriefing(session, table), opening])];
  const drawing = drawGame(game, table);
  return [
    head,
    h(
      "div.room",
      // No element, with whatever was typed or unfolded in it, passes from such a seat to another.
      { key: session.privacyScreen.guards(table.seat) ? `seat ${table.seat}` : "" },
      h(
        "main.board",
        { "aria-busy": session.busy },
        drawSeatTabs(session, table),
        catchUp.draw(table),
        drawBriefing(session, table),
        opening,
        drawEnding(session, table, game),
        drawing,
        table.otherMoves(),
      ),
      h("div.margin", notices, drawStory(session, table, game), drawChatPanel(session, table)),
    ),
  ];
}

/** @param {Session} session @param {ReviewState} looking @param {Table} table @param {GameModule} game */
function drawLookingBack(session, looking, table, game) {
  const { head, notices } = drawFrame(session, table, game);
  const then = looking.shown && looking.tableAt(looking.shown);
  const close = () => {
    session.looking = null;
    redraw();
  };
  return [
    head,
    h(
      "div.room",
      { key: "past" },
      h(
        "main.board",
        drawReview(looking, close),
        then && drawGame(game, then),
        drawStepper(looking),
      ),
      h(
        "div.margin",
        notices,
        then && drawStory(session, then, game),
        drawChatPanel(session, table),
      ),
    ),
  ];
}

/** Nothing but the privacy screen, the seats' tabs and the lobby's list of seats is drawn from `table`.
 * @param {Session} session @param {Table} table @param {Table | null} seen @param {GameModule} game */
function drawHidden(session, table, seen, game) {
  const { head, notices } = drawFrame(session, seen, game);
  if (!table.info.begun) {
    return [head, drawLobby(session, table, seen && drawOpening(table, game, seen))];
  }
  return [
    head,
    h(
      "div.room",
      { key: "covered" },
      h(
        "main.board",
        { "aria-busy": session.busy || !seen },
        drawSeatTabs(session, table),
        seen && drawEnding(session, seen, game),
        drawPrivacyScreen(session.privacyScreen, table),
        seen?.info.begun && drawGame(game, seen),
      ),
      h(
        "div.margin",
        notices,
        seen && [drawStory(session, seen, game), drawChatPanel(session, seen)],
      ),
    ),
  ];
}

/** A fault in a game's drawing must not end the game. @param {GameModule} game @param {Table} table */
function drawGame(game, table) {
  try {
    followQuestion(table);
    return game.draw(table);
  } catch (error) {
    console.error(error);
    return [PLAIN.draw(table), table.now().otherMoves()];
  }
}
