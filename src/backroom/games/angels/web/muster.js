/** Before a mission: choosing heroes, their start squares and their cards. */

import { h, listOf } from "/static/kit.js";
import { portrait, tint } from "./art.js";
import { chooser, gauge, heading, listed, moveButton, promptOf } from "./bits.js";
import { cardChip, drawCard } from "./cards.js";
import { change } from "./draft.js";
import { placing } from "./reach.js";

/** @import { Game, Hero } from "./types.js" */

/** @param {Game} table */
export function drawRecruiting(table) {
  const { guide, view } = table;
  const offered = listed(table, "hero");
  const taken = view.heroes.map(({ key }) => key);
  const everyone = Object.keys(guide.heroes);
  const drafting = offered.length > 0 && offered.length + taken.length < everyone.length;
  const shown = drafting ? [...offered, ...taken] : everyone;
  return h(
    "div.stack.recruiting",
    h(
      "header.title-card",
      h("p.eyebrow", "Rogue Angels"),
      h("h2", guide.name),
      h("p", guide.premise),
    ),
    heading(promptOf(table)),
    h(
      "div.dossiers",
      shown.map((key) => drawDossier(table, key)),
    ),
  );
}

/** @param {Game} table @param {string} key */
function drawDossier(table, key) {
  const { guide, view } = table;
  const { name, role, story, shields, focus, personal } = guide.heroes[key];
  const seat = view.heroes.find((hero) => hero.key === key)?.seat;
  return h(
    "article.glass.dossier",
    { key, "aria-label": name, style: tint(guide, key), class: { taken: Boolean(seat) } },
    h("header", portrait(guide, key), h("div", h("h3", name), h("p.eyebrow", role))),
    h("p.bio", story),
    h("div.gauges", gauge(guide, "Shields", shields, shields), gauge(guide, "Focus", focus, focus)),
    h(
      "div.row.held",
      personal.map((card) => cardChip(guide, card)),
    ),
    seat && h("p.joined", seat === table.seat ? "On your team" : `Played by ${table.nameOf(seat)}`),
    moveButton(table, `hero ${key}`, { label: `Play as ${name}`, main: true }),
  );
}

/** A choice among heroes, by their portraits.
 * @param {Game} table @param {string} name @param {Hero[]} heroes @param {Hero} chosen */
export function heroChooser({ guide }, name, heroes, chosen) {
  const label = (/** @type {Hero} */ hero) => [portrait(guide, hero.key), hero.name];
  return h(
    "div.row",
    h("span.soft", name),
    chooser(name, heroes, chosen, label, ({ key }) => change({ hero: key })),
  );
}

/** @param {Game} table */
export function drawMuster(table) {
  const { view, guide } = table;
  const hero = placing(table);
  if (!hero || table.question === null) return heading(promptOf(table));
  const own = view.heroes.filter(({ seat }) => seat === hero.seat);
  const swaps = hero.spare.length + listed(table, `leave ${hero.key}`).length > 0;
  /** @param {"take" | "leave"} verb @param {string} key */
  const card = (verb, key) => {
    const move = table.offer(`${verb} ${hero.key} ${key}`);
    const holder = view.heroes.find(
      (each) =>
        [...view.companions, ...view.shared].includes(key) && each.hand.some((x) => x.key === key),
    );
    const notes = {
      take: move ? `Take${holder ? ` from ${holder.name}` : ""}` : "Hand is full",
      leave: move ? "Leave behind" : view.companions.includes(key) ? "Companion" : "Stays in hand",
    };
    const props = { key, onclick: move && (() => table.play(move.text)) };
    return drawCard(guide.cards[key], props, { note: swaps && notes[verb] });
  };
  /** @param {string} name @param {"take" | "leave"} verb @param {string[]} keys */
  const row = (name, verb, keys) => [
    swaps && h("h3.eyebrow", name),
    h(
      "div.hand",
      { role: "group", "aria-label": name, tabindex: 0 },
      keys.map((key) => card(verb, key)),
    ),
  ];
  const spare = listOf(hero.spare.map((key) => guide.cards[key].name));
  const how =
    hero.hand.length < view.hand_limit ? "see below" : "touch a card to leave it and make room";
  const carried = hero.hand.map(({ key }) => key);
  return [
    h(
      "div.bar-of-choices",
      heading(view.prompt),
      moveButton(table, "ready", { label: "Begin the mission", main: true }),
    ),
    h(
      "div.row",
      own.length > 1 && heroChooser(table, "Get ready", own, hero),
      h(
        "p.soft",
        `Touch a lit square to start ${hero.name} there.`,
        hero.spare.length > 0 && ` ${hero.name} could also take ${spare}: ${how}.`,
      ),
    ),
    row(`${hero.name} carries ${carried.length} of ${view.hand_limit}`, "leave", carried),
    hero.spare.length > 0 && row("Could take", "take", hero.spare),
  ];
}
