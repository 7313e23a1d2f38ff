/** The Crew: each Rogue with their pool, loadout and Crimes. */

import { h, plural } from "/static/kit.js";
import { drawCareer } from "./career.js";
import { markFor, openSheet } from "./choices.js";
import { drawCrimes } from "./crimes.js";
import { drawKeep } from "./kept.js";
import { drawSet, drawSlot, glossed, portrait, rogueOf, term } from "./pieces.js";

/** @import { Heist, RogueView } from "./types.js" */

/** @param {Heist} table */
export function drawCrew(table) {
  /** @param {RogueView} rogue */
  const place = (rogue) => Number(!rogue.alive) * 2 + Number(rogue.seat !== table.seat);
  const alone = table.held.length === 1;
  const rogues = table.view.rogues.toSorted((a, b) => (alone ? place(a) - place(b) : 0));
  return h(
    "section.crew",
    { "aria-label": "The Crew" },
    rogues.map((rogue) => drawRogue(table, rogue)),
  );
}

/** @param {Heist} table @param {RogueView} rogue */
function player(table, rogue) {
  if (rogue.seat === table.seat) return "you";
  const seat = table.info.seats.find((each) => each.name === rogue.seat);
  return seat?.bot ? "computer" : (seat?.person ?? "empty seat");
}

/** @param {Heist} table @param {RogueView} rogue */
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
        rogue.pressure > 0 &&
          term(table, "Pressure", `Pressure −${rogue.pressure}`, ".badge.alarm"),
      ),
      rogue.alive &&
        h("div.tally", term(table, "Pool", "Pool", ".term.eyebrow"), h("strong", rogue.pool)),
    ),
    rogue.alive && [drawLoadout(table, rogue), drawCrimes(table, rogue)],
    rogue.bonuses.length > 0 &&
      h("div.row.payout.bonuses", term(table, "Bonus", "Bonuses"), rogue.bonuses.map(drawSet)),
  );
}

/** @param {Heist} table @param {RogueView} rogue */
function drawLoadout(table, rogue) {
  const slots = rogue.loadout.map(({ slot, trait, spent, next }) => {
    const state = spent ? " (spent)" : next && " (next Flash)";
    const label = [h("b", slot), ` ${trait}`, h("span.unseen", state)];
    return h("li", { class: { spent, next } }, term(table, trait, label, ".trait"));
  });
  return h("ol.loadout", { "aria-label": "Loadout" }, slots);
}

/** @param {Heist} opened @param {RogueView} rogue */
function openRogue(opened, { id, name }) {
  /** @param {Heist} table */
  const now = (table) => /** @type {RogueView} */ (rogueOf(table, id));
  openSheet(opened, {
    title: name,
    stands: now,
    involves: (choice) => choice.rogue === id && choice.verb !== "flash", // that one asks first
    above: (table) => {
      const { loadout, cannot_act: why } = now(table);
      const rows = loadout.map(({ slot, trait, spent, next }) => {
        const badge = h("span.badge", { class: { lit: next } }, spent ? "spent" : "next");
        return drawSlot(table, slot, trait, (spent || next) && badge);
      });
      return [
        h("p", table.guide.terms.Loadout),
        h("ol.ordering", rows),
        drawCareer(table, now(table)),
        why && h("p.hint", glossed(table, why)),
      ];
    },
    below: (table) => now(table).seat === table.seat && drawKeep(now(table)),
  });
}
