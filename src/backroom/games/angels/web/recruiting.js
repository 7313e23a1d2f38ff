/** Choosing heroes, by their dossiers. */

import { h, moveButton } from "/static/kit.js";
import { portrait, tint } from "./art.js";
import { cardChip } from "./cards.js";
import { gauge, heading, listed, MAIN, promptOf } from "./widgets.js";

/** @import { Game } from "./types.js" */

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
      h("p.premise", guide.premise),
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
    guide.heroes[key].rules.map((rule) => h("p", rule)),
    h("div.gauges", gauge(guide, "Shields", shields, shields), gauge(guide, "Focus", focus, focus)),
    h(
      "div.row.held",
      personal.map((card) => cardChip(table, card)),
    ),
    seat && h("p.joined", seat === table.seat ? "On your team" : `Played by ${table.nameOf(seat)}`),
    moveButton(table, `hero ${key}`, { label: `Play as ${name}`, ...MAIN }),
  );
}
