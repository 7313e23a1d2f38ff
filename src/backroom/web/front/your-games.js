/** The tables whose tokens this browser holds, and whose turn it is at each. */

import { call, isGone, Refusal } from "../net/api.js";
import { followLink, syncKeys } from "../net/keyring.js";
import { isShared } from "../net/sharing.js";
import { forgetTable, heldTables, keysOf } from "../net/storage.js";
import { serverUrl } from "../net/urls.js";
import { heldWins, noteWins } from "../net/wins.js";
import { confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { playersOf, whoWon } from "../ui/people.js";
import { redraw } from "../ui/render.js";
import { capital, listOf, packTitle } from "../ui/words.js";
import { drawDeviceChoices } from "./private-link.js";

/** @import { GameOffer, Summary } from "../types.js" */

const REFRESH_MS = 15_000;
const SHOWN = 4;

/** @type {Summary[]} */
let summaries = [];

export function watchYourGames() {
  setInterval(() => document.hidden || refresh(), REFRESH_MS);
  addEventListener("hashchange", () => followLink().then(refresh));
  return followLink().then(refresh);
}

async function refresh() {
  await syncKeys();
  const found = await Promise.all(heldTables().map(summarise));
  summaries = found
    .filter((each) => each !== undefined)
    .sort((a, b) => Number(!!a.result) - Number(!!b.result) || b.updated.localeCompare(a.updated));
  redraw();
}

/**
 * The summary for a seat that is asked, or else for any token that works. Tokens are kept even
 * when none does: the server may only have been started on another data folder.
 * @param {string} id @returns {Promise<Summary | undefined>}
 */
async function summarise(id) {
  const keys = keysOf(id);
  /** @param {string | undefined} token @returns {Promise<Summary | undefined>} */
  const ask = async (token) => {
    try {
      return token && (await call(`/api/tables/${id}/summary`, { token }));
    } catch (error) {
      if (error instanceof Refusal && error.status === 409) return unreadable(id, error.message);
      return isGone(error) ? undefined : summaries.find((each) => each.id === id);
    }
  };
  const seats = await Promise.all(Object.values({ ...keys.seats, ...keys.asking }).map(ask));
  const held = heldTables().includes(id); // it may have been forgotten meanwhile
  if (held && noteWins(seats.flatMap((each) => (each?.seat ? [each.won] : [])))) syncKeys();
  return seats.find((each) => each?.asked) ?? seats.find(Boolean) ?? ask(keys.invite ?? keys.host);
}

/** A damaged table says why, and does not just vanish.
 * @param {string} id @param {string} prompt @returns {Summary} */
function unreadable(id, prompt) {
  const nothing = {
    game: "",
    match_title: "",
    pack: "",
    when: "",
    imported: false,
    created: "",
    updated: "",
    role: /** @type {const} */ ("spectator"),
    seats: [],
    seat: null,
    asked: false,
    secrets: false,
    result: null,
    again: null,
    won: [],
  };
  return { ...nothing, id, title: "A game", begun: true, prompt, public_prompt: prompt };
}

/** @param {GameOffer[]} games */
export function drawYourGames(games) {
  if (!summaries.length && !heldWins().length) return null;
  const older = summaries.slice(SHOWN);
  const draw = (/** @type {Summary} */ each) => drawSummary(each, packName(each, games));
  return h(
    "section.stack",
    { "aria-label": "Your games" },
    h("h2.eyebrow", "Your games"),
    summaries.length
      ? h("ul.yours", summaries.slice(0, SHOWN).map(draw))
      : h("p.soft", "You have no table open. What you have won is marked below."),
    older.length > 0 &&
      h("details", h("summary", `${older.length} more`), h("ul.yours", older.map(draw))),
    drawDeviceChoices(refresh),
  );
}

/** @param {string} time */
function dateOf(time) {
  return time && new Date(time).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

/** Whose move it is, or who won. @param {Summary} game @param {string | null} reader */
function latest({ result, seats, secrets, id, prompt, public_prompt }, reader) {
  if (result) return `${whoWon(result, seats, reader)} ${result.summary}`;
  return secrets && isShared(id) ? public_prompt : prompt;
}

/** As it is offered, since its file's name has no punctuation.
 * @param {Summary} summary @param {GameOffer[]} games */
function packName({ game, pack }, games) {
  const offers = games.find(({ name }) => name === game)?.offers.offers;
  return offers?.find((each) => each.pack === pack && !each.part)?.name ?? packTitle(pack);
}

/** @param {Summary} game @param {string} pack */
function drawSummary(game, pack) {
  const reader = Object.keys(keysOf(game.id).seats).length === 1 ? game.seat : null;
  const playing = game.seats.filter((seat) => seat.person || seat.bot || seat.former_person);
  const [started, when] = [dateOf(game.created), dateOf(game.updated)];
  const times = [
    started && `${game.imported ? "Imported" : "Started"} ${started}`,
    when !== started && `last played ${when}`,
  ];
  return h(
    "li",
    { key: game.id },
    h(
      "a",
      { href: serverUrl(`/t/${game.id}`) },
      h(
        "span.row",
        h("strong", game.title, game.pack && `: ${game.match_title || pack}`),
        h("span.badge", { class: { lit: game.asked || isInvited(game) } }, status(game)),
      ),
      (game.begun || game.imported) && !game.result && game.when && h("em", capital(game.when)),
      (game.begun || game.result) && h("span", latest(game, reader)),
      playing.length > 0 && h("small", `Played by ${listOf(playersOf(playing, reader))}`),
      h("small", times.filter(Boolean).join(" · ")),
    ),
    h(
      "button.button.quiet.small",
      { "aria-label": `Forget ${game.title}${when && ` of ${when}`}`, onclick: () => forget(game) },
      "Forget",
    ),
  );
}

/** Whether a next game is open that this browser has not joined. @param {Summary} game */
function isInvited({ result, again }) {
  return Boolean(result && again && !heldTables().includes(again.id));
}

/** @param {Summary} game */
function status(game) {
  if (!game.game) return "Cannot be opened";
  if (isInvited(game)) return `${game.again?.by ?? "The host"} wants to play again`;
  if (game.result) return "Finished";
  if (!game.begun) return "Waiting for players";
  if (game.asked) return "Your turn";
  return game.seat ? "Their turn" : "Watching";
}

/** @param {Summary} game */
async function forget(game) {
  const body = h(
    "p",
    "The table stays on the server, but this browser gives up its seats and unsent words there. You will need a new link to return.",
    keysOf(game.id).host && " Without the host’s link, nobody can manage or delete the table.",
  );
  if (!(await confirm({ title: "Forget this game?", body, yes: "Forget it" }))) return;
  forgetTable(game.id);
  refresh();
}
