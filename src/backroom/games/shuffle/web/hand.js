/** This seat's own cards. */

import { h } from "/static/kit.js";
import { icon } from "./art.js";
import { corner, face, read } from "./cards.js";
import { isPicked, optionsAt, pick } from "./picking.js";
import { drawDossier } from "./players.js";

/** @import { HandCard, Shuffle } from "./types.js" */

/** @param {Shuffle} table */
export function drawHand(table) {
  const { hand, players } = table.view;
  const own = players.find(({ seat }) => seat === table.seat);
  if (!own) return null;
  /** @param {HandCard} card @param {number} at */
  const drawCard = ({ key, strength, why_not }, at) => {
    const thing = `hand ${key}`;
    const copy = at - hand.findIndex((each) => each.key === key);
    const lit = optionsAt(table, thing).length > 0;
    const onclick = () =>
      lit ? pick(thing, copy) : read(table, key, why_not && h("p.hint", why_not));
    const card = table.guide.cards[key];
    return h(
      "button.card",
      {
        key: `${key} ${copy}`,
        class: { lit },
        "data-kind": card.kind,
        "aria-pressed": lit ? isPicked(thing, copy) : null,
        onclick,
      },
      face(card, strength),
    );
  };
  return h(
    "section.own",
    { "aria-label": "Your cards" },
    h(
      "div.hand",
      {
        role: "group",
        "aria-label": "Your hand",
        class: { asked: table.question !== null },
        style: { "--cards": Math.max(2, hand.length) },
      },
      hand.length ? hand.map(drawCard) : h("p.soft", "Your hand is empty."),
    ),
    drawDossier(table, own),
  );
}

/** The cards that can be played now, for a screen too small to show the hand beside the desk.
 * @param {Shuffle} table */
export function drawPlayable(table) {
  const different = new Map(table.view.hand.map((card) => [card.key, card]));
  const cards = [...different.values()].filter(({ key }) => optionsAt(table, `hand ${key}`).length);
  /** @param {HandCard} card */
  const drawStub = ({ key, kind, name, strength }) =>
    h(
      "button.stub",
      { key, "data-kind": kind, onclick: () => pick(`hand ${key}`) },
      corner(table.guide.cards[key], strength) || icon(kind),
      h("strong.name", name),
    );
  const group = { role: "group", "aria-label": "From your hand" };
  return cards.length > 0 && h("div.playable", group, cards.map(drawStub));
}
