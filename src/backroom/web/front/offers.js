/** A game's heists, scores, missions or decks: their length and difficulty, and which are won. */

import { recall, remember } from "../net/storage.js";
import { heldWins } from "../net/wins.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/render.js";
import { capital, listOf } from "../ui/words.js";
import { openSetup } from "./setup.js";

/** @import { GameOffer, PackOffer, Rating } from "../types.js" */

const DIFFICULTIES = ["gentle", "fair", "tough", "brutal"];

/** The game's option for difficulty, if it has one. @param {GameOffer} game */
function levelField({ options, offers }) {
  return options.find(({ name }) => name === offers.difficulty);
}

/** The chosen difficulty, or "" if the game has no choice of them. @param {GameOffer} game */
function levelOf(game) {
  const field = levelField(game);
  if (!field) return "";
  const chosen = recall(`difficulty.${game.name}`, "");
  const usual = game.welcome.options[field.name] ?? field.default;
  return String(field.choices.some(({ value }) => value === chosen) ? chosen : usual);
}

/** The game as it starts at the chosen difficulty, and with this offer if one is given.
 * @param {GameOffer} game @param {PackOffer} [offer] @returns {GameOffer} */
export function asChosen(game, offer) {
  const { welcome } = game;
  const level = levelOf(game);
  const options = {
    ...welcome.options,
    ...offer?.options,
    ...(level && { [game.offers.difficulty]: level }),
  };
  const leading = offer && game.packs.length > 1 ? [...welcome.leading, "pack"] : welcome.leading;
  const default_pack = offer?.pack ?? game.default_pack;
  return { ...game, default_pack, offered: offer?.name, welcome: { ...welcome, options, leading } };
}

/** How each win was won: a difficulty, a seat such as the House, or "".
 * @param {GameOffer} game @param {PackOffer} offer @param {string[]} marks */
function winsOf(game, offer, marks) {
  const start = `${game.name}/${offer.name}/`;
  return marks.filter((mark) => mark.startsWith(start)).map((mark) => mark.slice(start.length));
}

/** @param {GameOffer} game @param {string[]} wins */
function wonWords(game, wins) {
  const levels = levelField(game)?.choices.filter(({ value }) => wins.includes(value)) ?? [];
  if (levels.length) return `Won on ${levels.at(-1)?.label.toLowerCase()}`;
  if (levelField(game) || wins.includes("")) return "Won";
  return `Won as ${listOf(wins.map((seat) => seat.replace(/^The /, "the ")))}`;
}

/** @param {GameOffer} game @param {(chosen: GameOffer) => void} playSolo */
export function drawOffers(game, playSolo) {
  const { heading, offers } = game.offers;
  if (!offers.length) return null;
  const marks = heldWins();
  const won = offers.filter((offer) => winsOf(game, offer, marks).length).length;
  return h(
    "section.packs",
    { "aria-label": `${game.title}: ${heading}` },
    h(
      "header.row",
      h("h4.eyebrow", heading),
      won > 0 && h("span.soft", `${won} of ${offers.length} won`),
      drawLevels(game),
    ),
    h(
      "ul",
      offers.map((offer) => drawOffer(game, offer, winsOf(game, offer, marks), playSolo)),
    ),
  );
}

/** @param {GameOffer} game */
function drawLevels(game) {
  const field = levelField(game);
  /** @param {string} level */
  const choose = (level) => {
    remember(`difficulty.${game.name}`, level);
    redraw();
  };
  return (
    field &&
    h(
      "div.levels",
      { role: "group", "aria-label": field.label },
      field.choices.map(({ value, label }) =>
        h(
          "button.button.small",
          { "aria-pressed": value === levelOf(game), onclick: () => choose(value) },
          label,
        ),
      ),
    )
  );
}

/** @param {GameOffer} game @param {PackOffer} offer @param {string[]} wins
 * @param {(chosen: GameOffer) => void} playSolo */
function drawOffer(game, offer, wins, playSolo) {
  const { name, line, part, pack } = offer;
  const whole = !part && game.offers.offers.some((each) => each.part && each.pack === pack);
  const rating = offer.ratings[levelOf(game)];
  return h(
    "li",
    { key: name, class: { whole, won: wins.length > 0 } },
    h(
      "div.row",
      h("h5", name),
      wins.length > 0 &&
        h("span.badge.lit", h("span", { "aria-hidden": true }, "★ "), wonWords(game, wins)),
    ),
    h("p", line),
    rating && drawRating(rating),
    h(
      "div.row",
      h(
        "button.button.small",
        { "aria-label": `Play ${name}`, onclick: () => playSolo(asChosen(game, offer)) },
        "Play",
      ),
      h(
        "button.button.small.quiet",
        {
          "aria-label": `${name} with friends`,
          onclick: () => openSetup(asChosen(game, offer), false),
        },
        "With friends",
      ),
    ),
  );
}

/** @param {number} minutes */
function lengthOf(minutes) {
  const hours = Math.floor(minutes / 60);
  return [hours && `${hours} h`, minutes % 60 && `${minutes % 60} min`].filter(Boolean).join(" ");
}

/** @param {Rating} rating */
function drawRating({ minutes, difficulty, wins }) {
  const filled = DIFFICULTIES.indexOf(difficulty);
  return h(
    "p.rating",
    h("span", `About ${lengthOf(minutes)}`),
    h(
      "span",
      { title: `A computer player in your seat won ${wins}% of simulated games.` },
      h(
        "span.pips",
        { "aria-hidden": true },
        DIFFICULTIES.map((_, at) => h("i", { class: { filled: at <= filled } })),
      ),
      h("span.unseen", "Difficulty: "),
      capital(difficulty),
    ),
  );
}
