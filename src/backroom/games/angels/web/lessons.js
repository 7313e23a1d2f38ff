/** What the coach says, the first time that each kind of choice comes up. */

import { coach } from "/static/kit.js";
import { lastPhase } from "./log.js";
import { pickedCard } from "./reach.js";
import { listed } from "./widgets.js";

/** @import { Game, Reach } from "./types.js" */

/** @param {Game} table @param {Reach} reach */
export function drawLesson(table, reach) {
  return table.question === null ? null : coach(table, lessons(table, reach));
}

/** @param {Game} table @param {Reach} reach */
export function lessons(table, { squares, aims }) {
  const { view, events } = table;
  const { step, heroes, active, mission } = view;
  const track = heroes.find(({ key }) => key === active)?.track ?? [];
  const picked = step === "act" && pickedCard(table);
  const browsing = step === "act" && !picked;
  return {
    muster:
      step === "muster" &&
      Boolean(mission?.enemies.length) &&
      "Touch an enemy to learn how far it moves and hits. Then start out of its reach, or near enough to strike first.",
    who:
      step === "who" &&
      "Every hero gets one turn a round, in any order. Send first whoever can do most for the goal above the map.",
    enemies:
      step === "who" &&
      lastPhase(events).length > 0 &&
      "The enemies have answered: touch one to learn what it did, and why. Their behaviour card says which colour acts next.",
    hand:
      browsing &&
      "Touch a card to see where it reaches: looking costs nothing. If no attack has a target, move closer first.",
    picked:
      picked &&
      squares.length + aims.length > 0 &&
      "The map now shows what this card can reach. The ringed number on a card is how long it cools down once played.",
    boost:
      picked &&
      Boolean(picked.held.boosted) &&
      "Boost makes this card stronger, for a token of its colour. Each token works once a mission, so pick your moment.",
    dice:
      step === "dice" &&
      listed(table, "reroll").length > 0 &&
      "A plus raises the card’s number in [brackets]. Other faces give a shield or steps. Save your focus for rolls that matter.",
    wound:
      browsing &&
      track.some((slot) => slot?.damage) &&
      "A damage card is blocking a slot of your track. Rest to slide it off sooner: a hit that finds no slot puts you down.",
    track:
      browsing &&
      track.some((slot) => slot && !slot.damage) &&
      "A played card waits on your track, and slides one slot home after each turn. Rest slides it now, for one action.",
    bag:
      step === "luck" &&
      "Draw until you have three of a colour. Once a white is out, think of stopping: your best colour waits there for the next try.",
  };
}
