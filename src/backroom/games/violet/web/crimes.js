/** A Rogue's Crimes: their cards, and the sheet behind each. */

import { h, percent } from "/static/kit.js";
import { drawRename, markFor, openSheet } from "./choices.js";
import { crimeOf, drawRisk, drawSet, ownerOf, stakeOf, term } from "./pieces.js";

/** @import { CrimeView, Heist, RogueView } from "./types.js" */

/** @param {Heist} table @param {RogueView} rogue */
export function drawCrimes(table, rogue) {
  if (!rogue.crimes.length) {
    const exposed = term(table, "Compromised", "exposed");
    const crimes = term(table, "Crime", "Crimes");
    return h("p.soft.bare", "No ", crimes, " to hide behind: ", exposed, ".");
  }
  return h(
    "ul.cards",
    { "aria-label": "Crimes" },
    rogue.crimes.map((crime) => h("li", { key: crime.id }, drawCrime(table, crime))),
  );
}

/** @param {Heist} table @param {CrimeView} crime */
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
    stake && h("span.note", h("span.unseen", "counts for"), stake),
    aimed ? h("span.mark", "Under attack") : mark,
  );
}

/** @param {Heist} opened @param {CrimeView} crime */
function openCrime(opened, { id, name }) {
  /** @param {Heist} table */
  const now = (table) => /** @type {CrimeView} */ (crimeOf(table, id));
  /** @param {Heist} table */
  const themeOf = (table) => table.guide.themes[now(table).set[1] - 1];
  const owner = ownerOf(opened, id);
  openSheet(opened, {
    title: name,
    stands: now,
    involves: (choice) => choice.crime === id,
    above: (table) => {
      const crime = now(table);
      const stake = table.view.objectives.find((each) => each.id === crime.staked)?.name;
      const idle = crime.counts_for ? "" : ", where it adds nothing at present";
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
        stake && h("p", term(table, "Stake", "Staked"), ` on ${stake}${idle}.`),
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
