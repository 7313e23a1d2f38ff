/** What the page draws of a score's plan and what follows it. */

import { drawHeat, drawPayoff } from "./bills.js";
import { drawEntangle, drawPick, drawWays } from "./entanglement.js";
import { drawAsides, drawPaying, drawPricing } from "./flashback.js";
import { drawEngagement, drawPlans, drawTarget } from "./planning.js";

/** @import { Child } from "/static/types.js" */
/** @import { Blades, Panel } from "../types.js" */

/** @type {Record<string, (table: Blades) => Child>} */
export const stages = {
  job_target: drawTarget,
  job_plan: drawPlans,
  job_engage: drawEngagement,
  flashback_price: drawPricing,
  flashback_pay: drawPaying,
  job_payoff: drawPayoff,
  job_heat: drawHeat,
  entangle: drawEntangle,
  entanglement_pick: drawPick,
  entanglement_about: drawPick,
  entanglement_way: drawWays,
};

/** @type {Panel[]} */
export const panels = [];

export const placedForms = [
  ...["target", "plan", "engagement", "engagement-reason", "engagement-result"],
  ...["flashback", "flashback-price", "give-up"],
  ...["payoff", "payoff-status", "heat", "entanglement", "nerve", "move-on"],
];

export const drawExtras = drawAsides;
