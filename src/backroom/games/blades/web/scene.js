/** Where the crew is: the route so far, the scene, its clocks, and whatever lasts through it. */

import { h, narration } from "/static/kit.js";
import { drawInterlude } from "./campaign/index.js";
import { drawClocks } from "./clocks.js";
import { isRunning, nameAt, term } from "./pieces.js";

/** @import { Blades, Score } from "./types.js" */

const CHAPTERS = ["scene", "score_ended", "next_score"];

/** @param {Blades} table */
export function drawScene(table) {
  const { score, clocks } = table.view;
  const goal = score?.obstacle?.clock;
  const ordered = clocks
    .filter(
      (clock) =>
        !score || (clock.danger && !table.view.desk?.groups[clock.id]) || clock.id === goal,
    )
    .toSorted((a, b) => Number(b.id === goal) - Number(a.id === goal));
  return h(
    "section.scene",
    { "aria-label": "The scene" },
    h(
      "div.telling",
      score ? drawObstacle(table, score) : drawNarrated(table),
      drawLasting(table),
      isRunning(table) && narration(table),
    ),
    drawClocks(table, ordered),
  );
}

/** @param {Blades} table @param {Score} score */
function drawObstacle(table, { name, route, obstacle }) {
  const { result, past, view } = table;
  if (view.campaign && !obstacle) return drawInterlude(table);
  const ref = () => past || scrollTo(0, 0); // a new scene is read from its start
  return [
    h(
      "ol.route",
      { "aria-label": "The route so far" },
      h("li.eyebrow", name),
      route.map((step) =>
        h(
          "li",
          { class: { beaten: !step.overcome } },
          h("span", { role: "img", "aria-label": step.overcome ? "Overcome:" : "Failed:" }, [
            step.overcome ? "✓ " : "✗ ",
          ]),
          step.name,
        ),
      ),
    ),
    obstacle && [h("h2", { key: obstacle.name, ref }, obstacle.name), h("p.prose", obstacle.scene)],
    !obstacle && !result && h("h2", "The crew gathers"),
  ];
}

/** With a GM, the scene is whatever they last told in it. @param {Blades} table */
function drawNarrated(table) {
  const { view, events, result } = table;
  const told = events.findLast(
    ({ kind, data }) => CHAPTERS.includes(kind) || (kind === "narration" && data.seat === "gm"),
  );
  const edition = view.edition === "srd" ? "Final edition" : "Quick start";
  const { name, session } = view.desk ?? {};
  const numbered = Boolean(name || view.job?.downtime || (session ?? 1) > 1);
  return [
    h("p.eyebrow", name || edition, " · ", numbered ? `session ${session}` : "with a GM"),
    h("h2", result ? "The book is closed" : titleOf(table)),
    told?.kind === "narration"
      ? h("p.prose", String(told.data.words))
      : !result && h("p.prose.soft", untold(table)),
  ];
}

/** @param {Blades} table */
function titleOf({ view }) {
  const score = `Score ${view.scores_ended + 1}`;
  if (view.stage === "respite") return "Lying low";
  if (view.stage === "assemble" || view.crew_sheet?.question?.part) return "The crew gathers";
  if (!view.job?.downtime) return score;
  if (view.job.phase === "free") return "Free play";
  return ["plan", "engagement", "score"].includes(view.job.phase) ? score : "Downtime";
}

/** @param {Blades} table */
function untold(table) {
  const { view, info } = table;
  if (isRunning(table)) return "What you tell shows here, for the whole table.";
  if (info.seats.some(({ name, bot }) => name === "gm" && bot)) {
    return "The computer is the GM. It calls each roll, but tells no story. The menu has “End the match”, and lets the host free the seat for a person.";
  }
  return view.stage === "respite"
    ? "The job is done, and there is time to mend."
    : "The lamps are lit, and the GM has the floor.";
}

/** @param {Blades} table */
function drawLasting(table) {
  const { score, hired, setup, opening, locks } = table.view;
  const setback = score?.obstacle?.setback;
  const lines = [
    score?.hardened && "The opposition is roused, and everything is harder.",
    setback && [
      term(table, "Setback", "After a setback"),
      `, this obstacle is harder: ${setback}.`,
    ],
    score?.obstacle?.last_chance && "Last chance: if the crew fails here, the score ends.",
    hired && "A hired gang makes the crew one size larger.",
    setup && `Set up: the crew has a better ${setup} in this scene.`,
    opening && `${nameAt(table, opening)} has an opening.`,
    ...(score ? (score.obstacle?.rules ?? []) : locks),
  ].filter(Boolean);
  if (!lines.length || table.result) return null;
  return h(
    "ul.lasting",
    lines.map((line) => h("li", line)),
  );
}
