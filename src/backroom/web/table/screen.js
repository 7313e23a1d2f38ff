/** The page of one table: it loads the game's module, and draws the shell around it. */

import { call } from "../net/api.js";
import * as PLAIN from "../plain/game.js";
import { drawReview, drawStepper } from "../review/panel.js";
import { h } from "../ui/dom.js";
import { redraw, showScreen } from "../ui/render.js";
import { reason } from "../ui/words.js";
import { drawAdviceButton } from "./advice.js";
import { Herald } from "./announcements.js";
import { drawChatButton, drawChatPanel } from "./chat.js";
import { drawCountdown } from "./countdown.js";
import { drawEnding } from "./ending.js";
import { followExport } from "./exporting.js";
import { momentOf } from "./game-table.js";
import { openInvite } from "./links.js";
import { drawLobby } from "./lobby.js";
import { deleteTable, openMenu, undo } from "./menu.js";
import { drawNotices, drawSeatTabs } from "./notices.js";
import { drawCompany } from "./presence-list.js";
import { drawOpening, openHowToPlay } from "./primer.js";
import { drawCurtain } from "./privacy-screen.js";
import { Sitting } from "./session.js";
import { drawStory } from "./story.js";
import { Cue } from "./turn-alert.js";

/** @import { Looking } from "../review/review-state.js" */
/** @import { GameModule, Table } from "../types.js" */
/** @typedef {{ game: GameModule, guide: unknown }} Loaded */

const RETRY_MS = 2000;

/** @param {string} id */
export function showTable(id) {
  const herald = new Herald();
  /** @type {Loaded | null} */
  let loaded = null;
  let loading = false;

  const moment = () => {
    const { shown } = sitting;
    return loaded && shown?.state ? momentOf(sitting, shown, loaded.guide) : null;
  };
  /** What whoever holds the device may see. Behind the curtain it is null until it has arrived. */
  const visibleMoment = () => {
    const { down, onlooker } = sitting.curtain;
    if (!down) return moment();
    return loaded && onlooker ? momentOf(sitting, onlooker, loaded.guide) : null;
  };
  const changed = async () => {
    redraw();
    sitting.curtain.follow();
    const [table, told] = [moment(), visibleMoment()];
    if (told) herald.tell(told);
    if (table) cue.follow(table);
    else document.title = "Backroom";
    sitting.talk.follow();
    followExport(sitting);
    if (loading || !sitting.shown?.state) return;
    loading = true;
    try {
      loaded = await load(sitting, sitting.shown.state.table.game, sitting.shown.token);
      changed();
    } catch (error) {
      sitting.problem = reason(error);
      redraw();
      setTimeout(() => {
        loading = false;
        changed();
      }, RETRY_MS);
    }
  };
  const sitting = new Sitting(id, changed);
  const cue = new Cue(sitting);

  showScreen(() => {
    const table = moment();
    if (!loaded || !table) return drawDoor(sitting);
    if (!sitting.looking?.stands) sitting.looking = null;
    const seen = sitting.curtain.down ? visibleMoment() : table;
    if (sitting.looking && seen)
      return drawLookingBack(sitting, sitting.looking, seen, loaded.game);
    return sitting.curtain.down
      ? drawCovered(sitting, table, seen, loaded.game)
      : drawTable(sitting, table, loaded.game);
  });
  addEventListener("hashchange", () => sitting.arrive());
  addEventListener("storage", () => sitting.followOtherTabs());
  sitting.arrive();
}

/** @param {Sitting} sitting @param {string} name @param {string} token @returns {Promise<Loaded>} */
async function load(sitting, name, token) {
  const sheet = document.createElement("link");
  const styled = new Promise((resolve) => {
    Object.assign(sheet, { rel: "stylesheet", onload: resolve, onerror: resolve });
  });
  sheet.href = `/games/${name}/game.css`;
  document.head.append(sheet);
  const [game, guide] = await Promise.all([
    import(`/games/${name}/game.js`).catch((error) => console.warn(error)),
    call(`${sitting.path}/guide`, { token }),
    styled,
  ]);
  sitting.problem = "";
  return { game: game?.draw ? game : PLAIN, guide };
}

/** @param {Sitting} sitting */
function drawDoor(sitting) {
  const { problem, deleted, unreadable, keys } = sitting;
  const clear = { onclick: () => deleteTable(sitting) };
  const why = deleted ? "The host has deleted this table, with its story and its talk." : problem;
  return h(
    "main.door",
    h("h1", deleted ? "The table is cleared" : why ? "No way in" : "Finding your table…"),
    why && [h("p", { role: "alert" }, why), h("a.button", { href: "/" }, "Back to the front page")],
    unreadable && keys.host && h("button.button.quiet", clear, "Delete the table"),
  );
}

/** @param {Sitting} sitting @param {Table} table @param {GameModule} game */
function drawTable(sitting, table, game) {
  const notices = drawNotices(sitting, table, game);
  const opening = drawOpening(table, game);
  if (!table.info.begun) {
    return [drawBar(sitting, table, game), notices, drawLobby(sitting, table, opening)];
  }
  const drawing = drawGame(game, table);
  return [
    drawBar(sitting, table, game),
    h(
      "div.room",
      // No element, with whatever was typed or unfolded in it, passes from such a seat to another.
      { key: sitting.curtain.guards(table.seat) ? `seat ${table.seat}` : "" },
      h(
        "main.board",
        { "aria-busy": sitting.busy },
        drawSeatTabs(sitting, table),
        opening,
        drawEnding(sitting, table, game),
        drawing,
        table.otherMoves(),
      ),
      h("div.margin", drawStory(sitting, table, game), drawChatPanel(sitting, table)),
    ),
    notices,
  ];
}

/** @param {Sitting} sitting @param {Looking} looking @param {Table} table @param {GameModule} game */
function drawLookingBack(sitting, looking, table, game) {
  const then = looking.shown && looking.tableAt(looking.shown);
  const close = () => {
    sitting.looking = null;
    redraw();
  };
  return [
    drawBar(sitting, table, game),
    h(
      "div.room",
      { key: "past" },
      h(
        "main.board",
        drawReview(looking, close),
        then && drawGame(game, then),
        drawStepper(looking),
      ),
      h("div.margin", then && drawStory(sitting, then, game), drawChatPanel(sitting, table)),
    ),
    drawNotices(sitting, table, game),
  ];
}

/** Nothing but the curtain, the seats' tabs and the lobby's list of seats is drawn from `table`.
 * @param {Sitting} sitting @param {Table} table @param {Table | null} seen @param {GameModule} game */
function drawCovered(sitting, table, seen, game) {
  const [bar, notices] = seen
    ? [drawBar(sitting, seen, game), drawNotices(sitting, seen, game)]
    : [];
  if (!table.info.begun) {
    return [bar, notices, drawLobby(sitting, table, seen && drawOpening(table, game, seen))];
  }
  return [
    bar,
    h(
      "div.room",
      { key: "covered" },
      h(
        "main.board",
        { "aria-busy": sitting.busy || !seen },
        drawSeatTabs(sitting, table),
        seen && drawEnding(sitting, seen, game),
        drawCurtain(sitting.curtain, table),
        seen?.info.begun && drawGame(game, seen),
      ),
      h("div.margin", seen && [drawStory(sitting, seen, game), drawChatPanel(sitting, seen)]),
    ),
    notices,
  ];
}

/** A fault in a game's drawing must not end the game. @param {GameModule} game @param {Table} table */
function drawGame(game, table) {
  try {
    return game.draw(table);
  } catch (error) {
    console.error(error);
    return [PLAIN.draw(table), table.now().otherMoves()];
  }
}

/** @param {Sitting} sitting @param {Table} table @param {GameModule} game */
function drawBar(sitting, table, game) {
  /** @param {string} label @param {() => void} onclick @param {object} [props] */
  const tool = (label, onclick, props) =>
    h("button.button.quiet.small", { key: label, onclick, ...props }, label);
  return h(
    "header.bar",
    h("a.home", { href: "/" }, h("img", { src: "/static/icon.svg", alt: "Backroom: all games" })),
    h("h1", table.info.title),
    h(
      "div.bar-status",
      !sitting.seats.size && table.info.begun && h("span.badge", "Watching"),
      drawCompany(sitting, table),
      drawCountdown(sitting, table),
    ),
    h(
      "nav",
      { "aria-label": "Table" },
      drawAdviceButton(sitting, table),
      (game.primer || game.howToPlay) && tool("How to play", () => openHowToPlay(table, game)),
      table.seat &&
        table.info.begun &&
        tool("Undo", () => undo(sitting, table), { "aria-disabled": !table.info.undo }),
      table.info.begun && tool("Invite", () => openInvite(sitting)),
      drawChatButton(sitting, table),
      tool("Menu", () => openMenu(sitting, table, game)),
    ),
  );
}
