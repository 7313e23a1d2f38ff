/** The stage between Actions: rolling, letting others go, moving on and giving up. */

import { h, listOf } from "/static/kit.js";
import { choicesOf, drawChoice, explained, labelOf, openSheet, take } from "./choices.js";
import { drawMain, leadingSeat, others, rollAs } from "./main-button.js";
import { drawSet, glossed } from "./pieces.js";
import { drawReport } from "./report.js";

/** @import { Heist } from "./types.js" */

/** Every Rogue on this device is offered at once. @param {Heist} table */
export function drawFreeWindow(table) {
  const { view } = table;
  const lead = leadingSeat(table);
  const rolls = table.held.flatMap((seat) =>
    take(seat, "act")
      .filter(({ move }) => move !== lead.view.suggested?.moves[0])
      .map((choice) => drawChoice(seat, choice, ".roll", rollAs(seat, choice))),
  );
  const own = view.rogues.filter((rogue) => rogue.seat === table.seat && rogue.alive);
  const reasons = [
    // Of several Rogues, only those whom Pressure holds back need a word.
    ...own.map((rogue) => (own.length === 1 || rogue.pressure > 0) && rogue.cannot_act),
    sharing(table) || (!view.bail && view.cannot_leave),
  ];
  return {
    tray: drawReport(table) ?? h("div.tray.idle", { "aria-hidden": true }, idleDice(table)),
    tip: table.question !== null && glossed(table, reasons.filter(Boolean).join(" ")),
    controls: [
      drawMain(table),
      rolls,
      choicesOf(table, (choice) => choice.threat).length > 0 && drawFight(table),
      others(table, "leave").map((choice) => drawChoice(table, choice, ".leave")),
      others(table, "forfeit", "recruit").map((choice) => drawChoice(table, choice)),
      drawStepBack(table),
      table.forms.some(({ name }) => name === "recast") && drawRecast(table),
      others(table, "bail", "concede").map((choice) =>
        drawChoice(table, choice, ".give-up.quiet.small.aside"),
      ),
    ],
  };
}

/** The Threats' cards offer the same moves, but on a phone they are out of sight.
 * @param {Heist} table */
function drawFight(table) {
  const title = "Sacrifice a Crime against a Threat";
  const onclick = () => openSheet(table, { title, involves: (choice) => choice.threat });
  return h("button.button.fight", { onclick }, "Fight a Threat");
}

/** @param {Heist} table */
function drawRecast(table) {
  const onclick = () => table.openForm("recast", { helps: table.guide.traits });
  return h("button.button.quiet.small.aside", { onclick }, "Change a partner");
}

/** Whoever always rolls first leaves the rest of the Crew with nothing. @param {Heist} table */
function sharing({ view, seat }) {
  const able = view.rogues.filter((rogue) => !rogue.cannot_act);
  const own = able.some((rogue) => rogue.seat === seat && rogue.crimes.length && !rogue.actions);
  const bare = able.filter((rogue) => rogue.seat !== seat && !rogue.crimes.length);
  if (view.bail || !own || !bare.length) return null;
  const have = `${listOf(bare.map((rogue) => rogue.name))} ${bare.length > 1 ? "have" : "has"}`;
  return `These Actions are shared, and ${have} no Crime to hide behind.`;
}

/** Waiting is enough to let the bots go, unless another person is asked too. Then there are two
 * ways to step back, and each says who goes next.
 * @param {Heist} table */
function drawStepBack(table) {
  const { view, info } = table;
  const waits = others(table, "wait");
  const people = info.seats
    .filter(({ bot, name }) => !bot && name !== table.seat && view.waiting.includes(name))
    .map(
      ({ name }) => view.rogues.find((r) => r.alive && r.seat === name)?.name ?? table.nameOf(name),
    );
  if (!info.bots_waiting || !people.length) {
    return waits.map((choice) => drawChoice(table, choice));
  }
  const names = listOf(people);
  const onclick = () => table.act({ action: "go" });
  return [
    waits.map((choice) => {
      const outcome = `Leave it to ${names}: the bots keep waiting`;
      return drawChoice(table, choice, ".step-back", explained(labelOf(table, choice), outcome));
    }),
    h(
      "button.button.step-back",
      { onclick },
      explained("Let the bots go", `They go now, without waiting for ${names}`),
    ),
  ];
}

/** @param {Heist} table */
function idleDice({ view, seat }) {
  const rogue = view.rogues.find((each) => each.seat === seat && !each.cannot_act);
  return drawSet([rogue?.action_dice ?? 6, 0]);
}
