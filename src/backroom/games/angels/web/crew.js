/** Each hero's board, and who goes next. */

import { explain, h, term } from "/static/kit.js";
import { icon, portrait, tint } from "./art.js";
import { cardChip } from "./cards.js";
import { gauge, heading, marksOf } from "./widgets.js";

/** @import { Child } from "/static/types.js" */
/** @import { Game, Hero } from "./types.js" */

/** @param {Game} table @param {Hero} hero @param {Child} [more] */
export function drawHeroBoard(table, hero, more) {
  const { guide, view, info } = table;
  const seat = info.seats.find(({ name }) => name === hero.seat);
  const player = info.seats.length > 1 && (seat?.bot ? "computer" : table.nameOf(hero.seat));
  const state = hero.key === view.active ? "Acting" : hero.ready ? "Ready" : "Has acted";
  const { rules } = guide.heroes[hero.key];
  return h(
    "article.hero-board",
    { key: hero.key, "aria-label": hero.name, style: tint(guide, hero.key) },
    h(
      "header",
      portrait(guide, hero.key),
      h(
        "div",
        h("h3", hero.name),
        h("small", hero.down ? term(guide.terms, "Down") : state, player && ` · ${player}`),
      ),
    ),
    h(
      "div.gauges",
      gauge(guide, "Shields", hero.shields, hero.most_shields),
      gauge(guide, "Focus", hero.focus, hero.most_focus),
    ),
    (hero.tokens.length + hero.scars.length + hero.statuses.length + rules.length > 0 ||
      hero.armor > 0) &&
      h(
        "div.row.traits",
        hero.armor > 0 && term(guide.terms, "Armour", `Armour ${hero.armor}`, ".chip"),
        marksOf(hero.tokens).map((each) => term(guide.terms, "Boost", each, ".chip")),
        rules.length > 0 && explain("Talent", hero.name, rules.join(" "), ".chip"),
        hero.statuses.map(({ name, count, text }) =>
          explain(`${name} ${count}`, name, text, ".chip.status"),
        ),
        hero.scars.map((key) => {
          const { name, text } = guide.scars[key];
          return explain([icon("wound"), name], `Scar: ${name}`, text, ".chip.hurt");
        }),
      ),
    drawTrack(table, hero),
    more,
  );
}

/** @param {Game} table @param {Hero} hero */
function drawTrack(table, hero) {
  const { guide } = table;
  return h(
    "ol.track",
    { "aria-label": "Cooldown track" },
    hero.track.map((card, at) => {
      const number = h(
        "i",
        h("span", { class: (at > 0 || card) && "unseen" }, "Cooldown "),
        at + 1,
      );
      if (!card)
        return h("li", number, term(guide.terms, "Cooldown", h("span.free", "Free"), ".slot"));
      if (!card.damage)
        return h("li", { key: card.key }, number, cardChip(table, card.key, ".slot.used"));
      const about = [h("p", `While it is here: ${card.text}.`), h("p", guide.terms["Damage card"])];
      const label = [icon("wound"), h("span", card.name)];
      return h("li", number, explain(label, `Damage: ${card.name}`, about, ".slot.used.hurt"));
    }),
  );
}

/** @param {Game} table @param {Hero} hero */
function drawHeld(table, hero) {
  return h(
    "div.row.held",
    { role: "group", "aria-label": "In hand" },
    hero.hand.map(({ key }) => cardChip(table, key)),
  );
}

/** @param {Game} table @param {Hero[]} heroes */
export function drawCrew(table, heroes) {
  return h(
    "div.crew",
    heroes.map((hero) => drawHeroBoard(table, hero, drawHeld(table, hero))),
  );
}

/** @param {Game} table */
export function drawWho(table) {
  const { view, info, held } = table;
  /** @param {Hero} hero */
  const goButton = ({ key, name, down }) => {
    const seat = held.find((each) => each.offer(`go ${key}`));
    const primary = view.main[0] === `go ${key}`;
    const focus = primary || !held.some((each) => each.offer(view.main[0]));
    const onclick = () => seat?.play(`go ${key}`);
    const props = { class: { primary }, "data-focus": focus ? "next" : null, onclick };
    return seat && h("button.button.go", props, `${name} ${down ? "gets up" : "goes"} next`);
  };
  const release = () => table.act({ action: "go" });
  return [
    h(
      "div.row.spread",
      heading(view.prompt),
      info.bots_waiting &&
        table.question !== null &&
        h("button.button", { onclick: release }, "Let a bot go first"),
    ),
    h(
      "div.crew",
      view.heroes.map((hero) =>
        drawHeroBoard(table, hero, [goButton(hero), drawHeld(table, hero)]),
      ),
    ),
  ];
}
