/** This phase's Objectives. */

import { dice, h, listOf } from "/static/kit.js";
import { openSheet } from "./choices.js";
import { drawSet, glossed, term } from "./pieces.js";

/** @import { Heist, ObjectiveView } from "./types.js" */

/** @param {Heist} table */
export function drawObjectives(table) {
  const { objectives, cannot_stake: blocked } = table.view;
  const cards = objectives.map((each) => h("li", { key: each.id }, drawObjective(table, each)));
  return h(
    "section.objectives",
    { "aria-label": "Objectives" },
    h("h2.eyebrow", term(table, "Objective", "Objectives")),
    cards.length ? h("ul", cards) : h("p.soft", glossed(table, lookingAhead(table))),
    blocked && h("p.blocked", glossed(table, blocked)),
  );
}

/** @param {Heist} table */
function lookingAhead({ view, guide }) {
  if (view.bail) return "Only one is left: the Crew must get rid of every Crime and every Threat.";
  const next = guide.phases.slice(view.phase ?? 0).find((phase) => phase.objectives.length);
  const names = next?.objectives.map((each) => each.name);
  return names ? `None yet. Crimes that are kept now can count for ${listOf(names)}.` : "None.";
}

/** @param {ObjectiveView} objective */
function standing({ done, held, need, open, optional, bonus }) {
  if (done) return "✓ Done";
  if (held >= need) return "✓ Met for now";
  if (!open) return "Later";
  if (bonus) return "Bonus";
  return optional ? "Optional" : "Required";
}

/** @param {ObjectiveView} objective */
function drawFaces({ pips, distinct, widest }) {
  if (widest)
    return [pips.length < 6 && dice(pips, `of ${listOf(pips, "or")}`), h("span", "in one Crime")];
  if (pips.length === 6) return h("span", distinct ? "different faces" : "dice, any face");
  return dice(pips, `of ${listOf(pips, "or")}`);
}

/** @param {Heist} table @param {ObjectiveView} objective */
function drawObjective(table, objective) {
  const { name, held, need, open, done } = objective;
  const filled = { "--held": Math.min(held, need), "--need": need };
  return h(
    "button.card.objective",
    {
      class: { met: held >= need, later: !open && !done },
      onclick: () => openObjective(table, objective),
    },
    h("span.kind", standing(objective)),
    h("span.title", name),
    h("span.count", h("strong", `${Math.min(held, need)} of ${need}`), drawFaces(objective)),
    h("span.meter", { style: filled }),
    objective.outcome && !done && h("small.outcome", objective.outcome),
  );
}

/** @param {Heist} opened @param {ObjectiveView} objective */
function openObjective(opened, { id, name }) {
  /** @param {Heist} table */
  const find = (table) => table.view.objectives.find((each) => each.id === id);
  /** @param {Heist} table */
  const above = (table) => {
    const objective = /** @type {ObjectiveView} */ (find(table));
    const { held, need, distinct, widest, pips, outcome } = objective;
    const staked = table.view.rogues.flatMap((rogue) =>
      rogue.crimes
        .filter((crime) => crime.staked === id)
        .map((crime) =>
          h(
            "li.row.crew-dice",
            drawSet(crime.set),
            `${crime.name} (${rogue.name})`,
            rogue.pressure > 0
              ? term(table, "Pressure", "does not count under Pressure")
              : !crime.counts_for && h("small", "adds nothing"),
          ),
        ),
    );
    const eases = table.guide.phases
      .flatMap((phase) => phase.objectives)
      .find((later) => later.discount === name);
    const wanted = distinct ? "different faces" : "dice";
    const faces = pips.length < 6 ? ` showing ${listOf(pips, "or")}` : "";
    return [
      h("p.eyebrow", standing(objective)),
      h(
        "p",
        `It needs ${widest ? "one Crime" : "Crimes"} with ${need} ${wanted}${faces}, and has ${held}.`,
      ),
      outcome && h("p", h("strong", outcome)),
      eases && h("p", `Finish it, and ${eases.name} will be easier.`),
      staked.length > 0 && h("ul.stack", staked),
      h("p.soft", table.guide.terms[objective.bonus ? "Bonus Objective" : "Objective"]),
      h("p.soft", table.guide.terms.Stake),
    ];
  };
  openSheet(opened, {
    title: name,
    stands: find,
    involves: (each) => each.objective === id,
    above,
  });
}
