/** Decisions, what follows a mission, and the ending. */

import { confirm, h } from "/static/kit.js";
import { icon, portrait, tint } from "./art.js";
import { capital, heading, listed, mark, moveButton, promptOf, term } from "./bits.js";
import { drawCard } from "./cards.js";
import { draft } from "./draft.js";
import { aftermathOf } from "./log.js";
import { heroChooser } from "./muster.js";
import { drawLines } from "./story.js";

/** @import { Child, LogEvent } from "/static/types.js" */
/** @import { Game } from "./types.js" */

const REWARDS = ["unlocked", "acquired"];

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
  const { decision } = table.view;
  if (!decision) return null;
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
        term(table.guide, "Mark", "mark"),
        ", which pays for a ",
        term(table.guide, "Boost", "boost"),
        " in each later mission.",
      ),
  ];
}

/** @param {Game} table */
function drawScars(table) {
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
  ];
}

/** @param {Game} table */
function drawRetire(table) {
  const move = table.offer("retire");
  const ask = {
    title: "End the campaign here?",
    body: h("p", "The whole team loses, and the story stops at this mission."),
    yes: "End it",
    stands: () => table.now().question === table.question,
  };
  const onclick = async () => (await confirm(ask)) && table.play("retire");
  return move && h("button.button", { onclick }, move.label);
}

/** @param {Game} table */
export function drawAftermath(table) {
  const [ending, ...rest] = aftermathOf(table.events);
  const won = ending.data.how === "won";
  const only = (/** @type {string[]} */ ...kinds) =>
    rest.filter(({ kind }) => kinds.includes(kind));
  return h(
    "div.stack.aftermath",
    { class: { won }, ref: () => scrollTo(0, 0) },
    h("header.title-card", h("p.eyebrow", "Aftermath"), h("h2", ending.text)),
    h(
      "section.glass.stack",
      drawLines(only("cutscene")),
      drawRewards(table, only(...REWARDS)),
      drawLines(only("decision", "scar")),
      drawDecision(table) ?? [
        heading(promptOf(table)),
        drawScars(table),
        h(
          "div.row",
          moveButton(table, "onward", { main: true }),
          moveButton(table, "repeat", { main: true }),
          drawRetire(table),
        ),
      ],
    ),
    drawRecord(table),
  );
}

/** @param {Game} table @param {LogEvent[]} events */
function drawRewards({ guide }, events) {
  const cards = events.map(({ n, kind, data }) => {
    const card = Object.values(guide.cards).find(({ name }) => name === data.name);
    const note =
      kind === "unlocked"
        ? `New for ${data.who}`
        : data.companion
          ? "Joins the team"
          : "For the team";
    return card && drawCard(card, { key: n }, { note });
  });
  return cards.length > 0 && h("div", h("h3.eyebrow", "Rewards"), h("div.hand.rewards", cards));
}

/** The missions so far, and what they have made of each hero. @param {Game} table */
function drawRecord({ guide, view }) {
  return h(
    "div.stack",
    view.campaign &&
      h(
        "ol.row",
        { "aria-label": "Missions played" },
        view.results.map(({ mission, won }) =>
          h("li.badge", { class: { lit: won } }, `${mission}: ${won ? "won" : "failed"}`),
        ),
      ),
    h(
      "ul.roll-call",
      view.heroes.map(({ key, name, marks, scars }) =>
        h(
          "li",
          { style: tint(guide, key) },
          portrait(guide, key),
          h(
            "div",
            h("h3", name),
            h("small", guide.heroes[key].role),
            h(
              "p.row",
              marks.length > 0 && h("small", term(guide, "Mark", "Marks")),
              marks.toSorted().map((colour) => mark(colour)),
              scars.map((scar) => h("span.chip.hurt", icon("wound"), guide.scars[scar].name)),
            ),
          ),
        ),
      ),
    ),
  );
}

/** @param {Game} table */
export function drawEnding(table) {
  const told = aftermathOf(table.events).filter(
    ({ kind }) => kind === "mission_over" || kind === "cutscene",
  );
  return [drawLines(told), drawRecord(table)];
}
