/** The front page: the games on offer, and those that this browser is playing. */

import { call } from "../net/api.js";
import { openTable } from "../net/open-table.js";
import { reloadIfUpgraded } from "../net/upgrade.js";
import { fileUrl, serverUrl } from "../net/urls.js";
import { toast } from "../ui/announce.js";
import { dice } from "../ui/dice.js";
import { h } from "../ui/dom.js";
import { redraw, showScreen } from "../ui/render.js";
import { themeSwitch } from "../ui/theme.js";
import { reason } from "../ui/words.js";
import { drawGenerateButton, openSharedCode } from "./generating.js";
import { drawImport } from "./importing.js";
import { asChosen, drawOffers } from "./offers.js";
import { openSetup, soloPlan } from "./setup.js";
import { drawUpload, watchDrops } from "./upload.js";
import { drawYourGames, watchYourGames } from "./your-games.js";

/** @import { GameOffer } from "../types.js" */

/** @type {GameOffer[]} */
let games = [];
let problem = "";
let opening = false;

export async function showFront() {
  const yours = watchYourGames();
  try {
    games = await call("/api/games");
  } catch (error) {
    problem = reason(error);
  }
  await yours; // drawn together, so that no button moves under a finger
  showScreen(draw);
  watchDrops();
  openSharedCode(games);
  document.addEventListener("visibilitychange", () => document.hidden || reloadIfUpgraded());
}

function draw() {
  return h(
    "main.front",
    h(
      "header.masthead",
      h("div", { "aria-hidden": true }, dice([5, 2, 6])),
      h("h1", "Backroom"),
      h("p", "A table that knows the rules. It rolls, keeps the books and plays any empty seat."),
    ),
    problem && h("p.problem", { role: "alert" }, problem),
    drawYourGames(games),
    h(
      "section.stack",
      h("h2.eyebrow", "Start a game"),
      games.map((game) => drawGame(asChosen(game))),
      games.some(({ offers }) => offers.offers.length) &&
        h(
          "p.hint",
          "Lengths are estimates for solo play. Difficulty is how often a computer player lost in simulated games, so you may find it otherwise.",
        ),
    ),
    games.length > 0 && [drawUpload(games), drawImport()],
    h("footer.row.end", themeSwitch()),
  );
}

/** @param {GameOffer} game */
function drawGame(game) {
  const { starts, pages } = game.welcome;
  const counts = game.player_counts;
  const range = counts.length > 1 ? `${counts[0]} to ${counts.at(-1)}` : counts[0];
  return h(
    "article.offer",
    { key: game.name, "aria-label": game.title },
    h("img", { src: fileUrl(`/games/${game.name}/cover.svg`), alt: "" }),
    h(
      "div.stack",
      h("h3", game.title),
      h("p", game.blurb),
      h("p.soft", `${range} players. The computer takes any empty seat.`),
      h(
        "div.row",
        h("button.button.primary.big", { onclick: () => playSolo(game) }, "Play solo"),
        h("button.button.big", { onclick: () => openSetup(game, false) }, "Play with friends"),
        starts.map((start) =>
          h("button.button.big", { onclick: () => openSetup(game, false, start) }, start.label),
        ),
        drawGenerateButton(game),
        pages.map(({ label, file }) =>
          h("a.button.big", { href: serverUrl(`/games/${game.name}/${file}`) }, label),
        ),
        h("button.button.quiet", { onclick: () => openSetup(game, true) }, "More choices"),
      ),
    ),
    drawOffers(game, playSolo),
  );
}

/** @param {GameOffer} game */
async function playSolo(game) {
  if (opening) return;
  opening = true;
  try {
    await openTable({ ...soloPlan(game), pack: game.default_pack });
  } catch (error) {
    opening = false;
    toast(reason(error), "error");
    redraw();
  }
}
