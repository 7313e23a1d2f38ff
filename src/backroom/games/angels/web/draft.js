/** What the player has chosen on this device, and not yet sent. */

import { questionState } from "/static/kit.js";

/** @import { Game } from "./types.js" */

export const draft = questionState(
  {
    card: "",
    slot: /** @type {number | null} */ (null),
    boost: false,
    /** What each either-or die is for, by its place in the roll. */
    uses: /** @type {Record<number, string>} */ ({}),
    /** The one who is being placed, who speaks or who takes the scar. */
    hero: "",
    /** The square or piece that was touched to play the card. */
    intent: "",
    /** The player has changed a square or a card at this muster. */
    arranged: false,
  },
  {
    also: (/** @type {Game} */ { view }) => [view.step, view.active, view.actions_left],
    keep: ({ hero, intent, arranged }, { view }) => ({
      hero,
      intent: view.step === "dice" ? intent : "",
      arranged: arranged && view.step === "muster",
    }),
  },
);
