/** What the player has chosen on this device, and not yet sent. */

import { redraw } from "/static/kit.js";

/** @import { Game } from "./types.js" */

const blank = () => ({
  card: "",
  /** @type {number | null} */
  slot: null,
  boost: false,
  /** What each either-or die is for, by its place in the roll. @type {Record<number, string>} */
  uses: {},
});

/** `hero` is the one who is being placed, who speaks or who takes the scar. `intent` is the
 * square or piece that was touched to play the card. */
export const draft = { ...blank(), hero: "", intent: "" };

let moment = "";

/** Choices last until the question changes. @param {Game} table */
export function keepDraft({ seat, question, view }) {
  const now = `${seat} ${question} ${view.step} ${view.active} ${view.actions_left}`;
  if (now === moment) return;
  moment = now;
  Object.assign(draft, blank());
  if (view.step !== "dice") draft.intent = "";
}

/** @param {Partial<typeof draft>} changes */
export function change(changes) {
  Object.assign(draft, changes);
  redraw();
}
