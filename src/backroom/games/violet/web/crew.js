/** The Crew: each Rogue with their pool, loadout and Crimes. */

import { h, percent, plural } from "/static/kit.js";
import { drawRename, markFor, openSheet } from "./choices.js";
import { drawKeep } from "./kept.js";
import { crimeOf, drawSet, glossed, portrait, rogueOf, term } from "./pieces.js";

/** @import { Crime, Heist, Rogue } from "./types.js" */

/** @param {Heist} table */
export function drawCrew(table) {
  /** @param {Rogue} rogue */
  const place = (rogue) => Number(!rogue.alive) * 2 + Number(rogue.seat !== table.seat);
  const alone = table.held.length === 1;
  const rogues = table.view.rogues.toSorted((a, b) => (alone ? place(a) - place(b) : 0));
  return h(
    "section.crew",
    { "aria-label": "The Crew" },
    rogues.map((rogue) => drawRogue(table, rogue)),
  );
}

/** @param {Heist} table @param {Rogue} rogue */
function player(table, rogue) {
  if (rogue.seat === table.seat) return "you";
  const seat = table.info.seats.find((each) => each.name === rogue.seat);
  return seat?.person ?? (seat?.bot ? "computer" : "empty seat");
}

/** @param {Heist} table @param {Rogue} rogue */
function drawRogue(table, rogue) {
  const { hand, attack } = table.view;
  const mark = markFor(table, "rogue", rogue.id);
  const name = h("button", { onclick: () => openRogue(table, rogue) }, rogue.name, mark);
  const aimed = attack?.victim === rogue.id && !attack.crime;
  return h(
    "article.rogue",
    {
      key: rogue.id,
      "aria-label": rogue.name,
      class: { dead: !rogue.alive, acting: hand?.rogue === rogue.id, aimed, marked: mark },
    },
    h(
      "header",
      portrait(table, rogue.name),
      h(
        "div.who",
        h("h2", name),
        h(
          "small",
          player(table, rogue),
          rogue.actions > 0 && ` · ${plural(rogue.actions, "own Action")}`,
          !rogue.alive && " · dead",
        ),
      ),
      rogue.pressure > 0 && term(table, "Pressure", `Pressure −${rogue.pressure}`, ".badge.alarm"),
      rogue.alive &&
        h("div.tally", term(table, "Pool", "Pool", ".term.eyebrow"), h("strong", rogue.pool)),
    ),
    rogue.alive && [drawLoadout(table, rogue), drawCrimes(table, rogue)],
    rogue.bonuses.length > 0 &&
      h("div.row.payout", term(table, "Bonus", "Bonuses"), rogue.bonuses.map(drawSet)),
  );
}

/** @param {Heist} table @param {Rogue} rogue */
function drawLoadout(table, rogue) {
  const slots = rogue.loadout.map(({ slot, trait, spent, next }) => {
    const state = spent ? " (spent)" : next && " (next Flash)";
    const label = [h("b", slot), ` ${trait}`, h("span.unseen", state)];
    return h("li", { class: { spent, next } }, term(table, trait, label, ".trait"));
  });
  return h("ol.loadout", { "aria-label": "Loadout" }, slots);
}

/** @param {Heist} table @param {Rogue} rogue */
function drawCrimes(table, rogue) {
  if (!rogue.crimes.length) {
    const exposed = term(table, "Compromised", "exposed");
    return h(
      "p.soft.bare",
      "No ",
      term(table, "Crime", "Crimes"),
      " to hide behind: ",
      exposed,
      ".",
    );
  }
  return h(
    "ul.cards",
    { "aria-label": "Crimes" },
    rogue.crimes.map((crime) => h("li", { key: crime.id }, drawCrime(table, crime))),
  );
}

/** @param {Heist} table @param {Crime} crime */
function stakeOf(table, crime) {
  return table.view.objectives.find((each) => each.id === crime.staked)?.name;
}

/** @param {Heist} table @param {Crime} crime */
function drawCrime(table, crime) {
  const mark = markFor(table, "crime", crime.id);
  const aimed = table.view.attack?.crime === crime.id;
  const stake = stakeOf(table, crime);
  return h(
    "button.card.crime.crew-dice",
    { class: { marked: mark, aimed }, onclick: () => openCrime(table, crime) },
    h("span.title", crime.name),
    h(
      "span.count",
      drawSet(crime.set),
      crime.protected ? h("span.risk", "protected") : drawRisk(crime.risk),
    ),
    stake && h("span.note", h("span.unseen", "staked on"), stake),
    aimed ? h("span.mark", "Under attack") : mark,
  );
}

/** @param {number} chance */
export function drawRisk(chance) {
  return h("span.risk", { class: { high: chance >= 0.5 } }, `${percent(chance)} risk`);
}

/** @param {Heist} opened @param {Crime} crime */
function openCrime(opened, { id, name }) {
  /** @param {Heist} table */
  const now = (table) => /** @type {Crime} */ (crimeOf(table, id));
  /** @param {Heist} table */
  const themeOf = (table) => table.guide.themes[now(table).set[1] - 1];
  const owner = opened.view.rogues.find((rogue) => rogue.crimes.some((each) => each.id === id));
  openSheet(opened, {
    title: name,
    stands: now,
    involves: (choice) => choice.crime === id,
    above: (table) => {
      const crime = now(table);
      const stake = stakeOf(table, crime);
      return [
        h(
          "div.row.crew-dice.large",
          drawSet(crime.set),
          h("span", `${owner?.name}’s `, term(table, "Crime"), ` · ${themeOf(table).name}`),
        ),
        h(
          "p",
          h("strong", percent(crime.risk)),
          " that the House’s next roll can destroy it, before any ",
          term(table, "Remainder", "remainder"),
          crime.threat_risk > 0 && [
            ", and ",
            h("strong", percent(crime.threat_risk)),
            " that a Threat’s can",
          ],
          ".",
        ),
        stake && h("p", term(table, "Stake", "Staked"), ` on ${stake}.`),
        crime.fresh && h("p", "It must survive the House before it counts for an Objective."),
      ];
    },
    whyNot: (table) => {
      if (owner?.seat !== table.seat) return `Only ${owner?.name} decides what becomes of it.`;
      if (table.question === null || table.view.turn)
        return "It can be used on your turn, or in a Flash.";
      return table.view.threats.length
        ? "It is no match for any Threat."
        : "There is no Threat to use it on.";
    },
    below: (table, close) => drawRename(table, now(table), themeOf(table).crimes, close),
  });
}

/** @param {Heist} opened @param {Rogue} rogue */
function openRogue(opened, { id, name }) {
  /** @param {Heist} table */
  const now = (table) => /** @type {Rogue} */ (rogueOf(table, id));
  openSheet(opened, {
    title: name,
    stands: now,
    involves: (choice) => choice.rogue === id && choice.verb !== "flash", // that one asks first
    above: (table) => {
      const { loadout, cannot_act: why } = now(table);
      const rows = loadout.map(({ slot, trait, spent, next }) =>
        h(
          "li",
          h("span.slot", slot),
          h("div", h("strong", trait), h("p.soft", table.guide.terms[trait])),
          (spent || next) && h("span.badge", { class: { lit: next } }, spent ? "spent" : "next"),
        ),
      );
      return [
        h("p", table.guide.terms.Loadout),
        h("ol.ordering", rows),
        why && h("p.hint", glossed(table, why)),
      ];
    },
    below: (table) => now(table).seat === table.seat && drawKeep(now(table)),
  });
}
