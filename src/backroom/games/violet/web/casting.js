/** Before the heist: the premise, and choosing a Rogue. */

import { h, listOf, redraw } from "/static/kit.js";
import { drawCareer, summary } from "./career.js";
import { take } from "./choices.js";
import { keptRogues, retire } from "./kept.js";
import { drawSlot, portrait, term } from "./pieces.js";
import { drawAssumptions } from "./scene.js";

/** @import { Child } from "/static/types.js" */
/** @import { Character, Heist, RogueView } from "./types.js" */

/** The order that each Rogue's traits are being put in. @type {Map<string, string[]>} */
const orders = new Map();

/** @param {Heist} table */
export function drawCasting(table) {
  const { view } = table;
  const own = view.rogues.find((rogue) => rogue.seat === table.seat);
  const asked = table.question !== null;
  const cast = view.rogues.filter((rogue) => !view.waiting.includes(rogue.seat));
  return h(
    "div.casting",
    !(asked && own && !own.career) && drawPremise(table),
    h(
      "div.row.spread",
      h("h2.prompt", { tabindex: -1, "data-focus": "rest" }, view.prompt),
      cast.length > 0 && h("p.soft", `In so far: ${listOf(cast.map((rogue) => rogue.name))}`),
    ),
    asked && (own ? drawLoadout(table, own) : drawGallery(table)),
  );
}

/** @param {Heist} table */
function drawPremise(table) {
  return h(
    "section.premise",
    h("p.eyebrow", "Tonight’s job"),
    h("h2", table.guide.name),
    h("p", table.guide.premise),
    h("details", h("summary", "What everyone knows"), drawAssumptions(table)),
  );
}

/** @param {Heist} table */
function drawGallery(table) {
  const free = take(table, "rogue");
  const regulars = table.guide.gallery.flatMap((rogue) => {
    const move = free.find((choice) => choice.key === rogue.key)?.move;
    if (!move) return [];
    const play = () => table.play([move, `loadout ${wordsOf(table, rogue.traits).join(" ")}`]);
    const reorder = minor("Reorder", `Reorder the traits of ${rogue.name}`, () => table.play(move));
    return drawCard(table, rogue, play, reorder);
  });
  const kept = keptRogues().map((rogue) =>
    drawCard(table, rogue, () => bring(table, rogue), [
      minor("New traits", `New traits for ${rogue.name}`, () => retrain(table, rogue)),
      minor("Retire", `Retire ${rogue.name}`, () => retire(rogue)),
    ]),
  );
  const blank = { name: "", traits: Object.keys(table.guide.traits) };
  const own = h(
    "li.regular.own",
    h("span.portrait", { style: { "--face": 11 } }),
    h("button.pick", { onclick: () => openOwn(table, blank) }, "A Rogue of your own"),
    h("p", "Any name, and any three traits."),
  );
  return [
    kept.length > 0 && [
      h("h3.eyebrow", "Your Rogues"),
      h("ul.gallery", kept),
      h("h3.eyebrow", "The gallery"),
    ],
    h("ul.gallery", { key: "gallery" }, regulars, own),
    h(
      "div.row",
      h(
        "button.button",
        { onclick: () => table.openForm("career") },
        "Bring a Rogue from a career’s file",
      ),
    ),
  ];
}

/** Whether a kept Rogue has no record, and no trait that this heist lacks.
 * @param {Heist} table @param {Character} rogue */
function isPlain(table, { traits, career }) {
  return !career?.pulled && traits.every((trait) => trait in table.guide.traits);
}

/** @param {Heist} table @param {Character} rogue */
function bring(table, rogue) {
  if (isPlain(table, rogue)) return table.submit("own_rogue", valuesOf(rogue));
  const { name, traits, career } = rogue;
  return table.submit("career", {
    file: JSON.stringify({ rogues: [{ ...career, name, traits }] }),
  });
}

/** A Rogue with a record is seated first, so that it stays theirs.
 * @param {Heist} table @param {Character} rogue */
async function retrain(table, rogue) {
  if (isPlain(table, rogue)) return openOwn(table, rogue);
  if (!(await bring(table, rogue))) return;
  const now = table.now();
  openOwn(now, now.view.rogues.find((each) => each.seat === now.seat) ?? rogue);
}

/** The traits as a move spells them. @param {Heist} table @param {string[]} traits */
function wordsOf(table, traits) {
  return traits.map((trait) => table.guide.trait_words[trait]);
}

/** @param {string} text @param {string} label @param {() => unknown} onclick */
function minor(text, label, onclick) {
  return h("button.minor", { "aria-label": label, onclick }, text);
}

/** @param {Heist} table @param {Character} rogue @param {() => unknown} onclick @param {Child} more */
function drawCard(table, { name, traits, career }, onclick, more) {
  return h(
    "li.regular",
    { key: name },
    portrait(table, name),
    h("button.pick", { "aria-label": `Play as ${name}`, onclick }, name),
    h(
      "ul",
      traits.map((trait) => h("li", trait in table.guide.terms ? term(table, trait) : trait)),
    ),
    career?.pulled ? h("small", summary(career)) : null,
    h("div.row", more),
  );
}

/** @param {Character} rogue */
function valuesOf({ name, traits: [first, second, fourth] }) {
  return { name, first, second, fourth };
}

/** @param {Heist} table @param {Character} rogue */
function openOwn(table, rogue) {
  table.openForm("own_rogue", { start: valuesOf(rogue), helps: table.guide.traits });
}

/** @param {Heist} table @param {RogueView} rogue */
function drawLoadout(table, rogue) {
  const listed = take(table, "loadout");
  const order = orders.get(rogue.name) ?? rogue.traits;
  const chosen = listed.find((choice) => `${choice.traits}` === `${wordsOf(table, order)}`);
  const rows = rogue.loadout.map(({ slot, trait: written }) => {
    const at = rogue.traits.indexOf(written);
    const trait = order[at] ?? written;
    const onclick = () => {
      orders.set(rogue.name, order.with(at, order[at - 1]).with(at - 1, trait));
      redraw();
    };
    return drawSlot(table, slot, trait, [
      at > 0 && h("button.button.small", { "aria-label": `Earlier: ${trait}`, onclick }, "Earlier"),
      at < 0 && h("span.badge", "fixed"),
    ]);
  });
  const ready = () => chosen && table.play(chosen.move);
  return h(
    "section.panel.stack",
    { ref: () => scrollTo(0, 0) }, // back up from the gallery
    h("h3.row", portrait(table, rogue.name), `${rogue.name}’s `, term(table, "Loadout")),
    h("ol.ordering", rows),
    h(
      "div.row",
      h("button.button.primary.big", { "data-focus": "next", onclick: ready }, "Ready"),
      rogue.career && h("button.button", { onclick: () => openOwn(table, rogue) }, "New traits"),
    ),
    table.view.rogues.map((each) => each.seat === rogue.seat && drawCareer(table, each)),
  );
}
