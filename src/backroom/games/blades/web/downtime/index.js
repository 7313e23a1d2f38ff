/** What the page draws of downtime activities. */

import { drawActivities } from "./activities.js";
import { formButton } from "./dialogs.js";
import { drawMagnitude, drawWorks } from "./works.js";

/** @import { Child } from "/static/types.js" */
/** @import { Blades, Panel } from "../types.js" */

/** @type {Record<string, (table: Blades) => Child>} */
export const stages = { activities: drawActivities };

/** @type {Panel[]} */
export const panels = [
  {
    key: "projects",
    title: "Projects",
    shown: ({ view: { downtime, gm } }) =>
      Boolean(downtime && (gm || downtime.projects.length || Object.keys(downtime.assets).length)),
    draw: drawWorks,
  },
  {
    key: "magnitude",
    title: "Magnitude",
    shown: ({ view, guide }) => Boolean(view.secrets && guide.downtime && !view.downtime),
    draw: drawMagnitude,
  },
];

export const placedForms = [
  ...["acquire", "craft", "healer", "project", "invent", "ritual", "learn", "purveyor"],
  ...["activity-dice", "activity-bonus", "activity-minimum", "activity-count", "end-activities"],
  ...[
    "not-done",
    "other-scoundrel",
    "late-activity",
    "add-asset",
    "use-asset",
    "edit-project",
    "forget",
  ],
];

/** Drawn under whatever is being asked. @param {Blades} table @returns {Child} */
export function drawExtras(table) {
  return formButton(table, "purveyor", { classes: ".small" });
}
