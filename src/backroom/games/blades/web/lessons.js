/** What the coach says, to a player and to the GM. */

import { coach } from "/static/kit.js";
import { formOf, movesOf } from "./pieces.js";

/** @import { Blades } from "./types.js" */

/** @param {Blades} table */
export function drawCoach(table) {
  return coach(table, table.seat === "gm" ? forTheGm(table) : forAPlayer(table));
}

/** @param {Blades} table */
function forAPlayer(table) {
  const { view, info } = table;
  /** @param {...string} verbs */
  const may = (...verbs) => movesOf(table, ...verbs).length > 0;
  const choosing = view.stage === "turn" && may("act");
  const rolling = may("roll") && view.roll?.kind;
  const stepBack = info.bots_waiting ? "Let the bots go" : "Leave it to the others";
  return {
    approach:
      choosing &&
      "Touch a card to try it, weighing its chance against its danger. Nothing is rolled yet. If in doubt, take the highlighted choice.",
    share:
      choosing &&
      may("wait") &&
      `Anyone may go next. When a teammate is best placed, press “${stepBack}”.`,
    question:
      choosing &&
      may("gather") &&
      "Touch a question to look before you leap. A full answer can open a better way.",
    declare:
      view.stage === "floor" &&
      formOf(table, "declare") &&
      "Anyone may go next. An action with more dots throws more dice, and you can still back out once the GM has named the danger.",
    pool:
      rolling === "action" &&
      (may("ask", "bargain", "push")
        ? "Roll now, or first buy better odds with the buttons below. Nothing is paid until you throw."
        : "These are your dice, and the odds say what each result brings. Roll when you are ready."),
    effect:
      rolling === "effect" &&
      "This roll says how much you get done. The higher the die, the more you gain.",
    resist:
      rolling === "resist" &&
      "The danger has not landed yet. The higher you roll, the less stress it takes to avoid it.",
    price:
      may("pay") &&
      "Your roll to resist has set the price. Paying wipes the danger out, but stress adds up. Suffer the small things, and save it for what would sink the job.",
    face:
      may("resist") &&
      "Resisting always works, but the dice set its price in stress. Suffer the small things, and save it for what would sink the job.",
    risk:
      may("retry") &&
      "A bigger risk is a new roll with more at stake. If you abandon an approach, it stays shut for this scene.",
    help:
      (may("help") || formOf(table, "backup")) &&
      "You can put a die into a teammate’s roll, for stress of your own. It does the most for a small pool.",
  };
}

/** @param {Blades} table */
function forTheGm(table) {
  const { view, info, events } = table;
  const floor = view.stage === "floor";
  const rolled = events.some(({ kind }) => kind === "action_roll");
  return {
    scene:
      floor &&
      !events.some(({ kind, data }) => kind === "narration" && data.seat === "gm") &&
      "Begin in the box above: tell the crew where they are, and what stands in their way.",
    clock:
      floor &&
      !view.clocks.length &&
      "Press “Draw a clock” for an obstacle that takes more than one roll. Touch a clock to tick it yourself.",
    bots:
      floor &&
      info.bots_waiting &&
      "The computer’s scoundrels wait for you. Press “Let the bots go” when the scene is set.",
    call:
      view.stage === "judge" &&
      "Name the danger, and pick any clock that the roll should tick. The usual answers are already chosen, so “Make the call” alone will do.",
    bargain:
      view.stage === "prepare" &&
      formOf(table, "bargain") &&
      "While they weigh the roll, tempt them: “Offer a Devil’s Bargain”, below, gives a die for a price of your choosing.",
    secrets:
      floor &&
      rolled &&
      "Keep hidden clocks and notes behind the screen, below. No player is sent them.",
    close:
      floor &&
      rolled &&
      (view.job?.downtime
        ? "A new scene brings back anyone who is out. Ending a score leads to its payoff and downtime, and “End the match” finishes the story."
        : "A new scene brings back anyone who is out. “End the score” lets the crew recover, and “End the match” finishes the story."),
    respite:
      view.stage === "respite" &&
      "The players mend their own sheets now, as far as you agree is fair. You need not wait for them all.",
  };
}
