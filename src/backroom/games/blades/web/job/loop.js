/** Where the table is on its way from free play, through a score, to the end of downtime. */

import { capital, h } from "/static/kit.js";
import { positionTag } from "../pieces.js";
import { drawThrow } from "../thrown.js";

/** @import { Blades, JobScore, JobThrow } from "../types.js" */

const PHASES = {
  free: "Free play",
  plan: "Plan",
  engagement: "Engagement",
  score: "Score",
  payoff: "Payoff",
  heat: "Heat",
  entanglement: "Entanglement",
  activities: "Activities",
  factions: "Factions",
};
const WITHOUT_DOWNTIME = 4;
/** What the stage below tells in full. */
const UNTOLD = ["entanglement", "narration", "note", "obstacle", "clock"];
const MOST_LINES = 4;

/** @param {Blades} table */
export function drawLoop(table) {
  const { job, gm } = table.view;
  if (!job) return null;
  const phases = Object.entries(PHASES)
    .slice(0, job.downtime ? undefined : WITHOUT_DOWNTIME)
    .filter(([key]) => gm || key !== "free");
  const now = phases.findIndex(([key]) => key === job.phase);
  if (now < 0) return null;
  return h(
    "section.job-loop",
    { "aria-label": "Where the table is" },
    h(
      "ol",
      phases.map(([key, name], at) =>
        h(
          "li",
          { key, class: { done: at < now }, "aria-current": at === now ? "step" : null },
          h("span", name),
        ),
      ),
    ),
    job.score && drawScore(table, job.score),
    job.thrown && drawThrown(table, job.thrown),
  );
}

/** An authored score tells its own goal. @param {Blades} table @param {JobScore} score */
function drawScore({ view, guide }, { goal, target, tier, claim, plan, detail, position }) {
  const facts = [
    view.gm && goal && h("strong", goal),
    target && `Against ${target}, Tier ${guide.desk?.tiers[tier] ?? tier}`,
    claim && `To seize ${claim}`,
    plan && [capital(plan), detail && `: ${detail}`],
    position && ["First actions: ", positionTag(position)],
  ].filter(Boolean);
  return (
    facts.length > 0 &&
    h(
      "ul.job-facts",
      facts.map((fact) => h("li", fact)),
    )
  );
}

/** @param {Blades} table @param {JobThrow} thrown */
function drawThrown({ events }, thrown) {
  const lines = events.filter(({ n, kind }) => n >= thrown.n && !UNTOLD.includes(kind));
  return h(
    "div.thrown",
    { role: "group", "aria-label": `The ${thrown.kind.toLowerCase()} roll` },
    h("ul.throws", drawThrow(thrown, 0, [thrown])),
    h(
      "ol.aftermath",
      lines.slice(0, MOST_LINES).map(({ n, text }) => h("li", { key: n }, text)),
    ),
  );
}
