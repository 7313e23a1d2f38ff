/** The opposition: the House's pool, and its Threats. */

import { h, listOf } from "/static/kit.js";
import { drawRename, markFor, openSheet } from "./choices.js";
import { drawSet, inWords, rogueOf, sameSet, term, threatOf } from "./pieces.js";
import { sceneOf } from "./scene.js";

/** @import { Heist, ThreatView } from "./types.js" */

const CHIPS_DRAWN = 33;

/** @param {Heist} table */
export function drawHouse(table) {
  const { house, threats } = table.view;
  const chips = Array.from({ length: Math.min(house.pool, CHIPS_DRAWN) }, (_, at) =>
    h("span.chip", { class: { spare: at >= house.dice } }),
  );
  const cards = threats.map((threat) => h("li", { key: threat.id }, drawThreat(table, threat)));
  return h(
    "section.house",
    { "aria-label": "The House" },
    h(
      "header",
      h(
        "div",
        h("h2", term(table, "House", "The House", "")),
        h(
          "small",
          `Rolls ${house.dice} next`,
          house.fixable > 0 && [", and can ", term(table, "Fixed dice", `fix ${house.fixable}`)],
        ),
      ),
      h("div.tally", term(table, "House's pool", "Pool", ".term.eyebrow"), h("strong", house.pool)),
    ),
    h("div.chips", chips),
    h("h3.eyebrow", term(table, "Threat", "Threats")),
    cards.length ? h("ul.cards", cards) : h("p.soft", "None. Nobody is on to the Crew."),
  );
}

/** @param {Heist} table @param {ThreatView} threat */
function victims(table, threat) {
  return listOf(threat.pressures.map((id) => rogueOf(table, id)?.name ?? ""));
}

/** @param {Heist} table @param {ThreatView} threat */
function drawThreat(table, threat) {
  const mark = markFor(table, "threat", threat.id);
  const acting = table.view.turn?.source === threat.id;
  return h(
    "button.card.threat.house-dice",
    { class: { marked: mark, acting }, onclick: () => openThreat(table, threat) },
    h("span.title", threat.name),
    drawSet(threat.set),
    threat.pressures.length > 0 && h("span.note", `Pressure on ${victims(table, threat)}`),
    !sameSet(threat.set, threat.to_match) && h("span.note", `was ${inWords(threat.to_match)}`),
    acting && h("span.note", "rolling now"),
    mark,
  );
}

/** @param {Heist} opened @param {ThreatView} threat */
function openThreat(opened, { id, name }) {
  /** @param {Heist} table */
  const now = (table) => /** @type {ThreatView} */ (threatOf(table, id));
  openSheet(opened, {
    title: name,
    stands: now,
    involves: (choice) => choice.threat === id,
    above: (table) => {
      const { set, to_match: match, pressures } = now(table);
      return [
        h("div.row.house-dice.large", drawSet(set), term(table, "Threat")),
        pressures.length
          ? h("p", "It has ", victims(table, now(table)), " under ", term(table, "Pressure"), ".")
          : h("p", "It rolls its own dice after the House, every turn."),
        h(
          "p",
          `It falls to ${inWords(match)} or better, rolled or `,
          term(table, "Sacrifice", "sacrificed"),
          `. Any ${set[1]} can `,
          term(table, "Weaken", "weaken"),
          " it.",
        ),
      ];
    },
    whyNot: (table) =>
      table.question === null || table.view.turn
        ? "Threats are fought between Actions, with dice in hand, or in a Flash."
        : "Nothing that you hold can touch it now.",
    below: (table, close) => {
      const themed = table.guide.themes[now(table).set[1] - 1].threats;
      return drawRename(table, now(table), [...sceneOf(table).threats, ...themed], close);
    },
  });
}
