/** What the page draws of the GM's desk. */

import { drawCity, drawFactionTurns } from "./city.js";
import { factionsOf } from "./city-state.js";
import { drawNotebook } from "./notebook.js";

/** @import { Child } from "/static/types.js" */
/** @import { Blades, Panel } from "../types.js" */

/** @type {Record<string, (table: Blades) => Child>} */
export const stages = { faction_turns: drawFactionTurns };

/** A lookup answers as of now, so a review has no notes. @type {Panel[]} */
export const panels = [
  {
    key: "city",
    title: "City",
    shown: (table) => Boolean(table.view.secrets?.desk) || factionsOf(table).length > 0,
    draw: drawCity,
  },
  {
    key: "notes",
    title: "Notes",
    shown: ({ view, past }) => Boolean(view.desk) && !past,
    draw: drawNotebook,
  },
];

/** @type {string[]} */
export const placedForms = [
  ...["new-faction", "faction", "faction-roll", "hidden-roll", "maneuver", "rumor"],
  ...["note", "secret-note", "recap", "campaign-name", "end-session"],
];
