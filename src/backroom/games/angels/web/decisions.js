/** The story's decisions, and the choice of a scar. */

import { capital, h, term } from "/static/kit.js";
import { icon } from "./art.js";
import { draft } from "./draft.js";
import { aftermathOf } from "./log.js";
import { heading, heroChooser, listed, mark, promptOf } from "./widgets.js";

/** @import { Child } from "/static/types.js" */
/** @import { Game } from "./types.js" */

/** The heroes that moves with this verb name, and the one who is chosen.
 * @param {Game} table @param {string} verb */
function candidates(table, verb) {
  const keys = listed(table, verb).map((rest) => rest.split(" ")[1]);
  const heroes = table.view.heroes.filter(({ key }) => keys.includes(key));
  const own = heroes.find(({ seat }) => seat === table.seat);
  return { heroes, hero: heroes.find(({ key }) => key === draft.hero) ?? own ?? heroes.at(0) };
}

/** @param {Game} table @param {string} text @param {...Child} content */
function answer(table, text, ...content) {
  const onclick = table.offer(text) && (() => table.play(text));
  return h(onclick ? "button.answer" : "p.answer", { key: text, onclick }, content);
}

/** @param {Game} table */
export function drawDecision(table) {
  const { decision, campaign, mission } = table.view;
  if (!decision) return null;
  const later = table.view.run || (campaign && (mission?.number ?? 0) < table.guide.missions);
  const underWay = !aftermathOf(table.events).length;
  const verb = decision.personal ? "answer" : "decide";
  const { heroes, hero } = candidates(table, verb);
  return [
    h("p.eyebrow", hero && decision.personal ? `${hero.name} answers` : "A decision"),
    heading(decision.question),
    !hero && h("p.soft", promptOf(table)),
    hero && heroes.length > 1 && heroChooser(table, "Who speaks", heroes, hero),
    h(
      "div.answers",
      decision.answers.map(({ text, mark: colour }, at) =>
        answer(
          table,
          `${verb} ${at + 1} ${hero?.key}`,
          h("span", text),
          colour && mark(colour, `${capital(colour)} mark`),
        ),
      ),
    ),
    decision.answers.some((each) => each.mark) &&
      h(
        "p.soft",
        "Whoever speaks earns the ",
        term(table.guide.terms, "Mark", "mark"),
        ", which pays for a ",
        term(table.guide.terms, "Boost", "boost"),
        later
          ? ` in each later mission${underWay ? ", unless this one must be repeated" : ""}.`
          : ", but there is no later mission to spend it in.",
      ),
  ];
}

/** @param {Game} table */
export function drawScars(table) {
  const { heroes, hero } = candidates(table, "scar");
  if (!hero) return null;
  const scars = Object.entries(table.guide.scars).filter(([key]) =>
    table.offer(`scar ${key} ${hero.key}`),
  );
  return [
    heroChooser(table, "Who takes it", heroes, hero),
    h(
      "div.answers",
      scars.map(([key, { name, text }]) =>
        answer(
          table,
          `scar ${key} ${hero.key}`,
          h("strong", icon("wound"), " ", name),
          h("small", `${capital(text)}.`),
        ),
      ),
    ),
    h("p.soft", "A scar stays with its hero for the rest of the campaign."),
  ];
}
