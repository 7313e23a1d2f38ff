/** What a newcomer is told, as each decision first comes up. */

import { coach } from "/static/kit.js";
import { can, choicesOf } from "./choices.js";
import { pickedFaces } from "./reroll.js";

/** @import { Heist } from "./types.js" */

/** @param {Heist} table */
export function drawCoach(table) {
  if (table.question === null) return null;
  return coach(table, table.seat === "house" ? forTheHouse(table) : forARogue(table));
}

/** The more pressing come first. @param {Heist} table */
function forARogue(table) {
  const { moment, bail, hand, objectives, threats } = table.view;
  const free = moment === "free";
  const picking = pickedFaces().length > 0;
  const keeping = !bail && !picking && Boolean(hand?.plans.length);
  const wanting = objectives.some((each) => each.open && each.held < each.need);
  return {
    flash:
      moment === "window" &&
      can(table, "flash") &&
      !can(table, "finish") &&
      table.view.suggested?.moves[0] === "pass" &&
      "This is your chance to Flash. You have only a few in the whole heist, so “Let it happen” unless the loss would really hurt.",
    bail:
      free &&
      Boolean(bail) &&
      can(table, "act", "flash", "sacrifice", "weaken") &&
      "Now Crimes are evidence. Spend them on Threats, and roll for 6s to destroy the rest. Keep a new one only to fight with it.",
    partners:
      can(table, "act") &&
      table.view.rogues.filter((rogue) => rogue.seat === table.seat).length > 1 &&
      "You play several Rogues, each with their own dice, Crimes and Flashes. Share the Actions out: a Rogue with no Crimes is an easy mark.",
    action:
      !bail &&
      can(table, "act") &&
      "Touch “Roll” to take an Action. Each phase has only so many, and the House answers every one. The orange button is always a sound move.",
    keep:
      keeping &&
      "Touch a card to keep one set, or a button to keep several. Risk is the House’s chance to destroy it, and grows with the dice that you leave.",
    reroll:
      keeping &&
      can(table, "reroll") &&
      "Want a wider set? Touch a stray die to see what a reroll would buy, and what it would hand the House. Nothing is rolled until you say so.",
    threat:
      free &&
      threats.length > 0 &&
      choicesOf(table, (choice) => choice.threat).length > 0 &&
      "Left alone, a Threat keeps coming after you. “Fight a Threat” trades one of your Crimes against it, and takes no Action.",
    objectives:
      free &&
      wanting &&
      can(table, "act") &&
      "Each Objective shows the faces that it wants. Keep sets of those faces, and the table counts them for you.",
    crew:
      can(table, "wait") &&
      table.view.rogues.some((rogue) => rogue.seat !== table.seat && !rogue.cannot_act) &&
      "The Crew chooses who rolls next. Touch “Let someone else go” now and then: a Rogue with no Crimes is an easy mark.",
  };
}

/** @param {Heist} table */
function forTheHouse(table) {
  const own = table.view.turn?.source === "house";
  return {
    "house destroy":
      own &&
      can(table, "destroy") &&
      "Touch “Use” under a set to see what it can destroy. Go for wide Crimes, and those that count for an Objective.",
    "house threat":
      can(table, "threat") &&
      "You have earned a Threat: “Use” a spare set to make one. Your pool pays a die for each of its dice, but it rolls turn after turn.",
    "house compromise":
      can(table, "compromise") &&
      "A Rogue with no Crimes is exposed. “Use” any set to compromise them, and your pool grows by theirs.",
    "house pressure":
      !own &&
      can(table, "destroy") &&
      "This is your Threat’s own roll. If it destroys a Crime it stays on that Rogue as Pressure, and they roll fewer dice.",
    "house kill":
      can(table, "kill") &&
      "A Threat can kill a Rogue who has no Crimes. You may spare them, if that makes the better story.",
    "house fix":
      can(table, "fix") &&
      "Your pool is more than you can roll. Touch a face to pay for a die that is sure to show it, or roll as you are.",
  };
}
