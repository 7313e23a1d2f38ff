/** The page of one table: it loads the game's module, and draws the shell around it. */

import { call } from "../net/api.js";
import * as PLAIN from "../plain/game.js";
import { drawReview, drawStepper } from "../review/panel.js";
import { h } from "../ui/dom.js";
import { followQuestion } from "../ui/question-state.js";
import { redraw, showScreen } from "../ui/render.js";
import { reason } from "../ui/words.js";
import { drawAdviceButton } from "./advice.js";
import { Announcements } from "./announcements.js";
import { drawChatButton, drawChatPanel } from "./chat.js";
import { drawCountdown } from "./countdown.js";
import { drawEnding } from "./ending.js";
import { followExport } from "./exporting.js";
import { gameTableOf } from "./game-table.js";
import { openInvite } from "./links.js";
import { drawLobby } from "./lobby.js";
import { deleteTable, openMenu, undo } from "./menu.js";
import { drawNotices, drawSeatTabs } from "./notices.js";
import { drawPresenceList } from "./presence-list.js";
import { drawOpening, openHowToPlay } from "./primer.js";
import { drawPrivacyScreen } from "./privacy-screen.js";
import { Session } from "./session.js";
import { drawStory } from "./story.js";
import { TurnAlert } from "./turn-alert.js";

/** @import { ReviewState } from "../review/review-state.js" */
/** @import { GameModule, Table } from "../types.js" */
/** @typedef {{ game: GameModule, guide: unknown }} Loaded */

const RETRY_MS = 2000;

/** @param {string} id */
export function showTable(id) {
  const announcements = new Announcements();
  /** @type {Loaded | null} */
  let loaded = null;
  let loading = false;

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
    followExport(session);
    if (loading || !session.shown?.state) return;
    loading = true;
    try {
      loaded = await load(session, session.shown.state.table.game, session.shown.token);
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
      : drawTable(session, table, loaded.game);
  });
  addEventListener("hashchange", () => session.arrive());
  addEventListener("storage", () => session.followOtherTabs());
  session.arrive();
}

/** @param {Session} session @param {string} name @param {string} token @returns {Promise<Loaded>} */
async function load(session, name, token) {
  const sheet = document.createElement("link");
  const styled = new Promise((resolve) => {
    Object.assign(sheet, { rel: "stylesheet", onload: resolve, onerror: resolve });
  });
  sheet.href = `/games/${name}/game.css`;
  document.head.append(sheet);
  const [game, guide] = await Promise.all([
    import(`/games/${name}/game.js`).catch((error) => console.warn(error)),
    call(`${session.path}/guide`, { token }),
    styled,
  ]);
  session.problem = "";
  return { game: game?.draw ? game : PLAIN, guide };
}

/** @param {Session} session */
function drawNoTable(session) {
  const { problem, deleted, unreadable, keys } = session;
  const clear = { onclick: () => deleteTable(session) };
  const why = deleted ? "The host has deleted this table, with its story and its talk." : problem;
  return h(
    "main.door",
    h("h1", deleted ? "The table is cleared" : why ? "No way in" : "Finding your table…"),
    why && [h("p", { role: "alert" }, why), h("a.button", { href: "/" }, "Back to the front page")],
    unreadable && keys.host && h("button.button.quiet", clear, "Delete the table"),
  );
}

/** @param {Session} session @param {Table} table @param {GameModule} game */
function drawTable(session, table, game) {
  const notices = drawNotices(session, table, game);
  const opening = drawOpening(table, game);
  if (!table.info.begun) {
    return [drawBar(session, table, game), notices, drawLobby(session, table, opening)];
  }
  const drawing = drawGame(game, table);
  return [
    drawBar(session, table, game),
    h(
      "div.room",
      // No element, with whatever was typed or unfolded in it, passes from such a seat to another.
      { key: session.privacyScreen.guards(table.seat) ? `seat ${table.seat}` : "" },
      h(
        "main.board",
        { "aria-busy": session.busy },
        drawSeatTabs(session, table),
        opening,
        drawEnding(session, table, game),
        drawing,
        table.otherMoves(),
      ),
      h("div.margin", drawStory(session, table, game), drawChatPanel(session, table)),
    ),
    notices,
  ];
}

/** @param {Session} session @param {ReviewState} looking @param {Table} table @param {GameModule} game */
function drawLookingBack(session, looking, table, game) {
  const then = looking.shown && looking.tableAt(looking.shown);
  const close = () => {
    session.looking = null;
    redraw();
  };
  return [
    drawBar(session, table, game),
    h(
      "div.room",
      { key: "past" },
      h(
        "main.board",
        drawReview(looking, close),
        then && drawGame(game, then),
        drawStepper(looking),
      ),
      h("div.margin", then && drawStory(session, then, game), drawChatPanel(session, table)),
    ),
    drawNotices(session, table, game),
  ];
}

/** Nothing but the privacy screen, the seats' tabs and the lobby's list of seats is drawn from `table`.
 * @param {Session} session @param {Table} table @param {Table | null} seen @param {GameModule} game */
function drawHidden(session, table, seen, game) {
  const [bar, notices] = seen
    ? [drawBar(session, seen, game), drawNotices(session, seen, game)]
    : [];
  if (!table.info.begun) {
    return [bar, notices, drawLobby(session, table, seen && drawOpening(table, game, seen))];
  }
  return [
    bar,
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
      h("div.margin", seen && [drawStory(session, seen, game), drawChatPanel(session, seen)]),
    ),
    notices,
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

/** @param {Session} session @param {Table} table @param {GameModule} game */
function drawBar(session, table, game) {
  /** @param {string} label @param {() => void} onclick @param {object} [props] */
  const tool = (label, onclick, props) =>
    h("button.button.quiet.small", { key: label, onclick, ...props }, label);
  return h(
    "header.bar",
    h("a.home", { href: "/" }, h("img", { src: "/static/icon.svg", alt: "Backroom: all games" })),
    h("h1", table.info.title),
    h(
      "div.bar-status",
      !session.seats.size && table.info.begun && h("span.badge", "Watching"),
      drawPresenceList(session, table),
      drawCountdown(session, table),
    ),
    h(
      "nav",
      { "aria-label": "Table" },
      drawAdviceButton(session, table),
      (game.primer || game.howToPlay) && tool("How to play", () => openHowToPlay(table, game)),
      table.seat &&
        table.info.begun &&
        tool("Undo", () => undo(session, table), { "aria-disabled": !table.info.undo }),
      table.info.begun && tool("Invite", () => openInvite(session)),
      drawChatButton(session, table),
      tool("Menu", () => openMenu(session, table, game)),
    ),
  );
}
