/** The middle of the table: whose turn it is, the dice in play, and what to do next. */

import { confirm, h, listOf, plural } from "/static/kit.js";
import { choicesOf, labelOf, take } from "./choices.js";
import { drawEpilogue } from "./ending.js";
import { drawFlashes, drawLastResort } from "./flash.js";
import { drawHand } from "./hand.js";
import { drawAttack, drawFacePicker, drawTurn } from "./opposition.js";
import { drawSet, glossed, portrait, rogueOf, term, threatOf } from "./pieces.js";
import { drawDoings, drawReport } from "./report.js";

/** @import { Child } from "/static/types.js" */
/** @import { Choice, Heist } from "./types.js" */
/** @typedef {{ tray?: Child, tip?: Child, controls?: Child }} Parts */

/** @param {Heist} table */
export function drawStage(table) {
  const { view } = table;
  const asked = table.question !== null;
  const flashes = drawFlashes(table);
  const { tray, tip, controls } = partsOf(table);
  const pickers = [
    drawFacePicker(table, "fix", "Fix a die on"),
    drawFacePicker(table, "name", "Name a face"),
  ];
  const prompt = table.info.declining ? view.prompt.replace(/ Cut in\?$/, "") : view.prompt;
  return h(
    "section.stage",
    { "aria-label": "The dice table", class: { asked, opposed: view.turn && !view.hand } },
    h(
      "header",
      h("p.whose", whoseTurn(table)),
      h("div.row", flashes),
      h("h2.prompt", { tabindex: -1, "data-focus": "rest" }, glossed(table, prompt)),
    ),
    h("div.felt", tray, tip && h("p.tip", tip)),
    h("div.row.controls", controls, pickers, table.otherMoves()),
  );
}

/** @param {Heist} table */
function whoseTurn(table) {
  const { hand, turn, waiting, moment, rogues } = table.view;
  const rolling = rogueOf(table, hand?.rogue);
  const trait = hand?.trait && [" · ", term(table, hand.trait)];
  const doing = rolling && [`${rolling.name}’s ${hand?.flash ? "Flash" : "Action"}`, trait];
  const opposed = turn && `${threatOf(table, turn.source)?.name ?? "The House"}’s turn`;
  if (table.question !== null) {
    const call = moment === "window" ? "Your call" : "Your turn";
    const context = doing ?? (table.seat !== "house" && opposed);
    return [h("span.badge.lit", call), context && h("span", context)];
  }
  const names = rogues.filter((each) => each.alive && waiting.includes(each.seat));
  const awaited = listOf(names.map((each) => each.name)) || "the House";
  return h("span", doing ?? opposed ?? `Waiting for ${awaited}`);
}

/** @param {Heist} table @returns {Parts} */
function partsOf(table) {
  const { moment, hand, turn, attack } = table.view;
  if (moment === "epilogue") return drawEpilogue(table);
  if (moment === "free") return drawFreeWindow(table);
  if (hand && table.question === null && rogueOf(table, hand.rogue)?.seat !== table.seat) {
    return { tray: [drawHand(table, hand).tray, drawDoings(table)] };
  }
  if (hand && (moment === "rolling" || moment === "spending")) return drawHand(table, hand);
  const controls = take(table, "pass", "done", "roll", "keep").map((choice) =>
    moveButton(table, choice, !hasSetsToUse(table)),
  );
  if (hand) return { tray: drawHand(table, hand).tray, controls };
  const dice = attack ? drawAttack(table, attack) : turn && drawTurn(table, turn);
  return { tray: [dice, drawReport(table)], tip: oppositionTip(table), controls };
}

/** @param {Heist} table */
function oppositionTip(table) {
  if (choicesOf(table, (choice) => choice.verb === "flash").length) {
    return glossed(
      table,
      "To cut in, Flash: it costs a die for good. The Menu sets when you are asked.",
    );
  }
  return hasSetsToUse(table) && "Each set does one thing. Use it here, or touch a marked card.";
}

/** @param {Heist} table */
function hasSetsToUse(table) {
  return table.seat === "house" && choicesOf(table, (choice) => choice.set).length > 0;
}

/** @param {Heist} table @param {Choice} choice @param {boolean} primary */
function moveButton(table, choice, primary) {
  const props = {
    key: choice.move,
    class: { primary },
    "data-focus": primary ? "next" : null,
    onclick: () => table.play(choice.move),
  };
  return h("button.button", props, labelOf(table, choice));
}

/** Between Actions. Every Rogue on this device is offered at once. @param {Heist} table @returns {Parts} */
function drawFreeWindow(table) {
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
  const canFight = choicesOf(table, (choice) => choice.threat).length > 0;
  const reasons = [
    ...own.map((rogue) => rogue.cannot_act),
    canFight && "Touch a marked Threat to sacrifice a Crime against it.",
    sharing(table) || (!view.bail && view.cannot_leave),
  ];
  return {
    tray: drawReport(table) ?? h("div.tray.idle", { "aria-hidden": true }, idleDice(table)),
    tip: table.question !== null && glossed(table, reasons.filter(Boolean).join(" ")),
    controls: [
      rolls,
      !anyAct && unfinished && drawLastResort(table),
      leave && drawLeave(table, leave, !anyAct),
      others.map((choice) => moveButton(table, choice, choice.verb === "recruit")),
      take(table, "wait").map((choice) => moveButton(table, choice, !rolls.length && anyAct)),
      drawGo(table),
      take(table, "bail", "concede").map((choice) => drawBail(table, choice)),
    ],
  };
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

/** Waiting is enough to let the bots go, unless another person is asked too. @param {Heist} table */
function drawGo(table) {
  const { seats, bots_waiting: waiting } = table.info;
  const people = seats.filter((seat) => !seat.bot && table.view.waiting.includes(seat.name));
  const onclick = () => table.act({ action: "go" });
  return waiting && people.length > 1 && h("button.button", { onclick }, "Let the bots go");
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
  const primary = last && !required.length;
  const onclick = async () => {
    const title = `${labelOf(table, choice)}?`;
    const ask = { title, body: h("p", glossed(table, warning)), yes: "End the phase" };
    if (!short.length || (await confirm(ask))) table.play(choice.move);
  };
  const props = {
    class: { primary, big: primary },
    "data-focus": primary ? "next" : null,
    onclick,
  };
  return h("button.button.leave", props, labelOf(table, choice));
}

/** @param {Heist} table @param {Choice} choice */
function drawBail(table, choice) {
  const label = labelOf(table, choice);
  const body =
    choice.verb === "bail"
      ? [h("p", "The job is lost, and there is no way back."), h("p.soft", table.guide.terms.Bail)]
      : h("p", "The heist ends here, with the worst epilogue.");
  const onclick = async () => {
    if (await confirm({ title: `${label}?`, body, yes: "Give it up" })) table.play(choice.move);
  };
  return h("button.button.quiet.small.aside", { onclick }, label);
}
