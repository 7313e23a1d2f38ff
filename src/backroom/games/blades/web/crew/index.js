/** What the page draws of the crew. */

import { drawDecision, drawReview, drawRolls } from "./questions.js";
import { drawSheet } from "./sheet.js";

/** @import { Child } from "/static/types.js" */
/** @import { Blades, Panel } from "../types.js" */

const DECISIONS = [
  ...["crew_type", "crew_blank", "crew_faction", "crew_terms", "crew_intensity"],
  ...["crew_first_ability", "crew_upgrades", "cohort_making", "cohort_training"],
  ...["crew_advance", "crew_development", "crew_surplus"],
  ...["prison_claim", "allied_claim", "prison_faction"],
];

/** @type {Record<string, (table: Blades) => Child>} */
export const stages = {
  ...Object.fromEntries(DECISIONS.map((tag) => [tag, drawDecision])),
  crew_review: drawReview,
  cohort_errand: drawRolls,
  incarceration: drawRolls,
};

/** @type {Panel[]} */
export const panels = [
  {
    key: "crew",
    title: "Crew",
    shown: ({ view }) => Boolean(view.crew_sheet?.sheet),
    draw: drawSheet,
  },
];

export const placedForms = [
  ...["crew-words", "crew-write", "crew-existing", "crew-call-off"],
  ...["crew-describe", "crew-share", "crew-advance", "crew-develop", "crew-fall"],
  ...["crew-correct", "crew-event", "crew-add", "crew-remove", "crew-claim"],
  ...["crew-cohort", "cohort-send", "cohort-harm"],
];
