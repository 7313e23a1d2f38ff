/** Choosing characters. */

import { h } from "/static/kit.js";
import { face, flavour } from "./cards.js";
import { optionsAt } from "./picking.js";
import { term } from "./words.js";

/** @import { Printed, Shuffle } from "./types.js" */

/** @param {Shuffle} table */
export function drawCasting(table) {
  const { view, guide } = table;
  const options = optionsAt(table, "slips");
  /** @param {[string, Printed]} entry */
  const drawCharacter = ([key, card]) => {
    const option = options.find(({ args }) => args[0] === key);
    const holder = view.players.find(({ character }) => character?.key === key);
    const content = [face(card), flavour(card)];
    if (option) {
      const onclick = () => table.play(option.text);
      return h("button.card.large.lit", { key, onclick }, content, h("span.verb", "Play as"));
    }
    const taken = holder && h("span.verb", `Taken by ${table.nameOf(holder.seat)}`);
    return h("div.card.large", { key, class: { taken } }, content, taken);
  };
  const characters = Object.entries(guide.cards).filter(([, card]) => card.kind === "character");
  return h(
    "section.casting",
    h("header", h("p.marquee", guide.name), h("p.premise", guide.premise)),
    h(
      "h2",
      { tabindex: -1, "data-focus": "rest" },
      options.length ? view.prompt : `${table.nameOf(view.waiting[0])} is picking a character.`,
    ),
    h(
      "p.soft",
      "You will get secret ",
      term(table, "Agenda", "agendas"),
      ". To win, move a Who, a What and a Where from them into the city’s middle row.",
    ),
    h(
      "p.soft",
      term(table, "Influence"),
      " helps you to move scenes. An ",
      term(table, "Ability", "ability"),
      " can be used as each of your turns begins.",
    ),
    h("div.lineup", characters.map(drawCharacter)),
  );
}
