/** Each player's face-up cards. */

import { h, openDialog, plural } from "/static/kit.js";
import { icon, picture } from "./art.js";
import { chip, expansionMark, read, readableSlip } from "./cards.js";
import { aimAt } from "./picking.js";
import { deedOf } from "./recent-events.js";
import { term } from "./words.js";

/** @import { Card, Player, Shuffle } from "./types.js" */

/** Clockwise from this seat. @param {Shuffle} table */
export function drawRivals(table) {
  const { players } = table.view;
  const at = players.findIndex(({ seat }) => seat === table.seat);
  const rivals = [...players.slice(at + 1), ...players.slice(0, Math.max(at, 0))];
  return h(
    "section.rivals",
    { "aria-label": table.seat ? "Your rivals" : "The players" },
    rivals.map((player) => drawDossier(table, player)),
  );
}

/** @param {Shuffle} table @param {Player} player */
export function drawDossier(table, player) {
  const { view, guide, info, result } = table;
  const { seat, character, informant, loot, known } = player;
  if (!character) return null;
  const own = seat === table.seat;
  const card = guide.cards[character.key];
  const aim = aimAt(table, seat);
  const active = !result && view.active === seat;
  const bot = info.seats.find(({ name }) => name === seat)?.bot;
  const sitter = (own && "You") || (bot ? "Computer" : table.nameOf(seat));
  const deed = !own && deedOf(table, seat);
  const seen = [
    ...known,
    ...view.shared.flatMap(({ between, agenda }) =>
      agenda && between.includes(seat) && !between.includes(table.seat ?? "") ? [agenda] : [],
    ),
    ...(player.agenda ? [player.agenda] : []),
  ];
  const limit = h("p", `Loot in play: ${loot.length}. The limit is ${player.loot_limit}.`);
  const onclick = () => (aim ? table.play(aim.text) : read(table, character.key, limit));
  return h(
    "div.dossier",
    { key: seat, class: { active, lit: aim } },
    h(
      "button.mug",
      { onclick, "aria-label": aim?.label },
      h("span.plate", picture(card)),
      h(
        "span.wording",
        h("strong.name", player.name, expansionMark(card)),
        h(
          "small",
          h("span.sitter", sitter),
          h("span", icon("cards"), " ", plural(player.cards, "card")),
        ),
      ),
    ),
    (aim || active) && h("span.tag", aim ? "Choose" : `${own ? "Your" : "Their"} turn`),
    h(
      "div.chips",
      informant && chip(table, informant.key),
      loot.map(({ key }) => chip(table, key)),
    ),
    !own && !result && seen.length > 0 && drawSeen(table, player, seen),
    view.skipping.includes(seat) && h("p.skipping", term(table, "Missed turn", "Misses a turn")),
    deed && h("p.latest", { key: deed }, deed),
  );
}

/** What this seat knows of a rival's hand and agendas.
 * @param {Shuffle} table @param {Player} player @param {Card[]} seen */
function drawSeen(table, { name }, seen) {
  if (seen.length === 1) return h("div.chips", "Seen:", chip(table, seen[0].key));
  const draw = () =>
    h(
      "div.stack",
      seen.map(({ key }) => readableSlip(table, key)),
    );
  const onclick = () => openDialog({ title: `What ${name} is known to hold`, draw });
  return h(
    "div.chips",
    "Seen:",
    h("button.chip", { onclick }, icon("cards"), plural(seen.length, "card")),
  );
}
