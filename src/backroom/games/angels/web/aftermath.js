/** What follows a mission, and the ending. */

import { h, moveButton, term } from "/static/kit.js";
import { icon, portrait, tint } from "./art.js";
import { drawCard, knownCards } from "./cards.js";
import { drawDecision, drawScars } from "./decisions.js";
import { aftermathOf } from "./log.js";
import { drawQuestion } from "./questions.js";
import { drawLines } from "./story.js";
import { heading, MAIN, marksOf, promptOf } from "./widgets.js";

/** @import { LogEvent } from "/static/types.js" */
/** @import { Game } from "./types.js" */

const RETIRING = "The whole team loses, and the story stops at this mission.";
const REWARDS = ["unlocked", "acquired"];

/** @param {Game} table */
export function drawAftermath(table) {
  const [ending, ...rest] = aftermathOf(table.events);
  const won = ending.data.how === "won";
  const only = (/** @type {string[]} */ ...kinds) =>
    rest.filter(({ kind }) => kinds.includes(kind));
  return h(
    "div.stack.aftermath",
    {
      class: { won },
      "data-step": table.view.step,
      "data-asked": table.question !== null,
      ref: () => table.past || scrollTo(0, 0),
    },
    h(
      "header.title-card",
      h("p.eyebrow", "Aftermath"),
      h("h2", `${ending.data.name}: ${won ? "won" : "failed"}`),
    ),
    h(
      "section.glass.stack",
      !won && h("p.cause", ending.text),
      drawLines(only("cutscene")),
      drawRewards(table, only(...REWARDS)),
      drawLines(only("decision", "scar")),
      drawQuestion(table) ??
        drawDecision(table) ?? [
          heading(promptOf(table)),
          drawScars(table),
          h(
            "div.row",
            moveButton(table, "onward", MAIN),
            moveButton(table, "repeat", MAIN),
            moveButton(table, "retire", { warning: RETIRING }),
          ),
        ],
    ),
    drawRecord(table),
  );
}

/** @param {Game} table @param {LogEvent[]} events */
function drawRewards(table, events) {
  const cards = events.map(({ n, kind, data }) => {
    const card = Object.values(knownCards(table)).find(({ name }) => name === data.name);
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
              marks.length > 0 && h("small", term(guide.terms, "Mark", "Marks")),
              marksOf(marks),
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
  const scenes = aftermathOf(table.events).filter(({ kind }) => kind === "cutscene");
  return [drawLines(scenes), drawRecord(table)];
}
