/** A card in its three sizes: its face, a slip with its text, and a chip with its name. */

import { capital, h, openDialog, signed } from "/static/kit.js";
import { icon, picture } from "./art.js";
import { kindName } from "./words.js";

/** @import { Child } from "/static/types.js" */
/** @import { Printed, Shuffle } from "./types.js" */

const EXPANSION = "Above The Law";

/** @param {Printed} card */
export function expansionMark(card) {
  const named = { role: "img", "aria-label": EXPANSION, title: EXPANSION };
  return card.expansion && h("span.expansion", named, icon("shield"));
}

/** @param {Printed} card */
function kindLine(card) {
  const name = card.column ? `The ${capital(card.column)}` : kindName(card.kind);
  return h("span.kind", icon(card.column ?? card.kind), name);
}

/** @param {Printed} card @param {number | null} [strength] a goon's, if it differs from the print */
export function corner(card, strength) {
  const now = strength ?? card.strength;
  if (card.kind === "goon")
    return h("b.corner", `±${now}`, now !== card.strength && h("small", "now"));
  return card.kind === "change" && !card.shuffles && h("b.corner", signed(card.modifier ?? 0));
}

/** @param {"up" | "down"} way @param {number} difficulty */
export function difficultyMark(way, difficulty) {
  const named = { role: "img", "aria-label": `${way}: difficulty ${difficulty}` };
  return h("span.way", named, icon(way), difficulty);
}

/** @param {string} name */
export function fittedName(name) {
  const letters = Math.max(...name.split(/[ -]/).map((word) => word.length));
  return h("strong.name", { style: { "--letters": letters } }, name);
}

/** What goes inside a `.card`. @param {Printed} card @param {number | null} [strength] */
export function face(card, strength) {
  return [
    kindLine(card),
    h("span.plate", picture(card), corner(card, strength), expansionMark(card)),
    fittedName(card.name),
    h("span.rules", card.text),
  ];
}

/** @param {Printed} card */
export function flavour(card) {
  return card.flavour && h("em.flavour", card.flavour);
}

/** What goes inside a `.slip`. @param {Printed} card */
export function slip(card) {
  return [
    h("span.plate", picture(card), corner(card), expansionMark(card)),
    h("span.wording", kindLine(card), h("strong.name", card.name), h("span.rules", card.text)),
  ];
}

/** A slip that opens its card. @param {Shuffle} table @param {string} key */
export function readableSlip(table, key) {
  return h("button.slip", { key, onclick: () => read(table, key) }, slip(table.guide.cards[key]));
}

/** @param {Shuffle} table @param {string} key @param {Child} [more] */
export function chip(table, key, more) {
  const card = table.guide.cards[key];
  return h(
    "button.chip",
    { "aria-label": `${kindName(card.kind)}: ${card.name}`, onclick: () => read(table, key) },
    icon(card.column ?? card.kind),
    h("span", card.name, more),
    expansionMark(card),
  );
}

/** Shows a card in full. @param {Shuffle} table @param {string} key @param {Child} [notes] */
export function read(table, key, notes) {
  const { cards, terms } = table.guide;
  const card = cards[key];
  const about = terms[card.kind === "scene" ? "Midtown" : kindName(card.kind)];
  const draw = () =>
    h(
      "div.reading",
      h(
        "div.card.large",
        face(card),
        flavour(card),
        card.column &&
          h(
            "span.ways",
            difficultyMark("up", card.up ?? 0),
            difficultyMark("down", card.down ?? 0),
          ),
      ),
      h(
        "div.stack",
        notes,
        card.scenes &&
          h(
            "div.chips",
            card.scenes.map((each) => chip(table, each)),
          ),
        about && h("p.soft", card.kind === "scene" && "Midtown: ", about),
        card.expansion && h("p.soft", expansionMark(card), ` From the expansion, ${EXPANSION}.`),
      ),
    );
  openDialog({ title: card.name, draw });
}
