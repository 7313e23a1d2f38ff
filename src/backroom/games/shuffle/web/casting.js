/** Choosing characters. */

import { coach, h } from "/static/kit.js";
import { face, flavour } from "./cards.js";
import { lessons } from "./lessons.js";
import { optionsAt } from "./picking.js";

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
      return h("button.card.large.lit", { key, onclick }, content, h("span.verb", "Choose"));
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
    coach(table, lessons(table)),
    h("div.lineup", characters.map(drawCharacter)),
  );
}
