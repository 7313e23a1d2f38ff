/** The stage between Actions: rolling, letting others go, moving on and giving up. */

import { confirm, h, listOf, moveButton, plural } from "/static/kit.js";
import {
  choicesOf,
  drawChoice,
  explained,
  labelOf,
  openSheet,
  stillAsked,
  take,
} from "./choices.js";
import { drawLastResort } from "./flash.js";
import { drawSet, glossed, portrait, rogueOf } from "./pieces.js";
import { drawReport } from "./report.js";

/** @import { Choice, Heist } from "./types.js" */

/** Every Rogue on this device is offered at once. @param {Heist} table */
export function drawFreeWindow(table) {
  const { view } = table;
  const rolls = table.held.flatMap((seat) =>
    take(seat, "act").map((choice) => drawRollButton(seat, choice)),
  );
  const others = take(table, "forfeit", "recruit");
  const leave = take(table, "leave")[0];
  const own = view.rogues.filter((rogue) => rogue.seat === table.seat && rogue.alive);
  const anyAct = view.rogues.some((rogue) => !rogue.cannot_act);
  const unfinished =
    view.bail || view.objectives.some((each) => !each.optional && each.held < each.need);
  const stuck = !anyAct && Boolean(unfinished);
  const lastResort = stuck ? drawLastResort(table) : [];
  const canFight = choicesOf(table, (choice) => choice.threat).length > 0;
  const spent = Boolean(view.bail) && stuck && !lastResort.length && !canFight;
  const reasons = [
    ...own.map((rogue) => rogue.cannot_act),
    sharing(table) || (!view.bail && view.cannot_leave),
  ];
  return {
    tray: drawReport(table) ?? h("div.tray.idle", { "aria-hidden": true }, idleDice(table)),
    tip: table.question !== null && glossed(table, reasons.filter(Boolean).join(" ")),
    controls: [
      rolls,
      lastResort,
      canFight && drawFight(table, stuck && !lastResort.length),
      leave && drawLeave(table, leave, !anyAct),
      others.map((choice) => drawChoice(table, choice, choice.verb === "recruit")),
      drawStepBack(table, !rolls.length && anyAct),
      take(table, "bail", "concede").map((choice) => drawBail(table, choice, spent)),
    ],
  };
}

/** The Threats' cards offer the same moves, but on a phone they are out of sight.
 * @param {Heist} table @param {boolean} primary */
function drawFight(table, primary) {
  const onclick = () =>
    openSheet(table, {
      title: "Sacrifice a Crime against a Threat",
      involves: (choice) => choice.threat,
    });
  const props = { class: { primary }, "data-focus": primary ? "next" : null, onclick };
  return h("button.button.fight", props, "Fight a Threat");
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
 * @param {Heist} table @param {boolean} primary */
function drawStepBack(table, primary) {
  const { view, info } = table;
  const waits = take(table, "wait");
  const people = info.seats
    .filter(({ bot, name }) => !bot && name !== table.seat && view.waiting.includes(name))
    .map(
      ({ name }) => view.rogues.find((r) => r.alive && r.seat === name)?.name ?? table.nameOf(name),
    );
  if (!info.bots_waiting || !people.length) {
    return waits.map((choice) => drawChoice(table, choice, primary));
  }
  const names = listOf(people);
  const onclick = () => table.act({ action: "go" });
  return [
    waits.map((choice) =>
      moveButton(table, choice.move, {
        label: explained(labelOf(table, choice), `Leave it to ${names}: the bots keep waiting`),
        classes: primary ? ".step-back.primary" : ".step-back",
        next: primary,
      }),
    ),
    h(
      "button.button.step-back",
      { onclick },
      explained("Let the bots go", `They go now, without waiting for ${names}`),
    ),
  ];
}

/** @param {Heist} table */
function idleDice({ view, seat }) {
  const rogue = view.rogues.find((each) => each.alive && each.seat === seat);
  return drawSet([rogue?.action_dice ?? 6, 0]);
}

/** @param {Heist} table @param {Choice} choice */
function drawRollButton(table, choice) {
  const rogue = rogueOf(table, choice.rogue);
  const onclick = () => table.play(choice.move);
  return h(
    "button.button.primary.big.roll",
    { key: choice.move, "data-focus": "next", onclick },
    portrait(table, rogue?.name ?? ""),
    `Roll ${plural(rogue?.action_dice ?? 0, "die", "dice")} as ${rogue?.name}`,
  );
}

/** @param {Heist} table @param {Choice} choice @param {boolean} last whether nobody has an Action to take */
function drawLeave(table, choice, last) {
  const short = table.view.objectives.filter((each) => each.held < each.need);
  const required = short.filter((each) => !each.optional);
  const names = listOf((required.length ? required : short).map((each) => each.name));
  const warning = required.length
    ? `Not met: ${names}. The job will be off, and the Crew will have to Bail.`
    : `Not met: ${names}. Each will become a Threat.`;
  const next = last && !required.length;
  return moveButton(table, choice.move, {
    classes: next ? ".leave.primary.big" : ".leave",
    next,
    warning: short.length > 0 && glossed(table, warning),
  });
}

/** @param {Heist} table @param {Choice} choice @param {boolean} spent whether it may be the only way on */
function drawBail(table, choice, spent) {
  const label = labelOf(table, choice);
  const body =
    choice.verb === "bail"
      ? [h("p", "The job is lost, and there is no way back."), h("p.soft", table.guide.terms.Bail)]
      : h("p", "The heist ends here, with the worst epilogue.");
  const onclick = async () => {
    const ask = { title: `${label}?`, body, yes: "Give it up", stands: stillAsked(table) };
    if (await confirm(ask)) table.play(choice.move);
  };
  return h("button.button.give-up", { class: !spent && "quiet small aside", onclick }, label);
}
