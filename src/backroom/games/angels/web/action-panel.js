/** The panel under the map, where whatever is being asked is answered. */

import { h, moveButton } from "/static/kit.js";
import { drawAction, drawGiven } from "./action.js";
import { emblem, portrait } from "./art.js";
import { drawCrew, drawHeroBoard, drawWho } from "./crew.js";
import { drawDecision } from "./decisions.js";
import { showSoon } from "./focus.js";
import { drawHand } from "./hand.js";
import { told } from "./map-text.js";
import { drawMuster } from "./muster.js";
import { playback, skip } from "./playback.js";
import { drawQuestion } from "./questions.js";
import { gloss, heading, mainIf } from "./widgets.js";

/** @import { Child, LogEvent } from "/static/types.js" */
/** @import { Game, Reach } from "./types.js" */

const HITS = ["enemy_attack", "caught", "harmed"];

/** The panel, and under it the boards of the heroes that it does not show.
 * @param {Game} table @param {Reach} reach */
export function drawHelm(table, reach) {
  const { view } = table;
  const { beat } = playback;
  /** @param {Child} content @param {typeof view.heroes} others */
  const helm = (content, others) => [
    h(
      "section.glass.helm",
      {
        "aria-label": "Controls",
        "data-step": beat ? "playback" : view.step,
        "data-asked": table.question !== null,
      },
      content,
    ),
    others.length > 0 && drawCrew(table, others),
  ];
  if (beat) return helm([drawBeat(table, beat), drawCrew(table, view.heroes)], []);
  const question = drawQuestion(table) ?? drawGiven(table, reach);
  if (question) return helm([question, drawCrew(table, view.heroes)], []);
  if (view.step === "who") return helm(drawWho(table), []);
  if (view.step === "muster") return helm(drawMuster(table), view.heroes);
  const hero = view.heroes.find(({ key }) => key === (view.placing ?? view.active));
  if (view.decision || !hero) return helm(drawDecision(table) ?? heading(view.prompt), view.heroes);
  return helm(
    [
      drawHeroBoard(table, hero),
      view.placing
        ? drawPlacing(table)
        : view.action
          ? drawAction(table, view.action, reach)
          : drawHand(table, hero, reach),
    ],
    view.heroes.filter((each) => each !== hero),
  );
}

/** A damage card whose own slot is taken. @param {Game} table */
function drawPlacing(table) {
  const blow = table.events.findLast(
    ({ kind, data }) => HITS.includes(kind) && data.hero === table.view.placing,
  );
  return h(
    "div.stack.placing",
    { ref: table.question !== null && showSoon },
    blow && h("p.why", blow.text),
    heading(gloss(table.guide, table.view.prompt)),
    h(
      "div.row",
      table.moves.map(({ text, label }) => {
        const [slot, wait] = label.split(":");
        const lines = h("span.two-lines", slot, h("small", wait));
        return moveButton(table, text, { label: lines, ...mainIf(table, text) });
      }),
    ),
  );
}

/** @param {Game} table @param {LogEvent} beat */
function drawBeat(table, beat) {
  const enemy = table.view.mission?.enemies.find(({ id }) => id === beat.data.enemy);
  const hero = table.view.heroes.find(({ key }) => key === beat.data.hero);
  return h(
    "div.bar-of-choices.beat",
    { ref: () => document.querySelector(".map")?.scrollIntoView({ block: "nearest" }) },
    enemy ? emblem(enemy.colour, enemy.look, table.guide) : hero && portrait(table.guide, hero.key),
    heading(told(table, beat)),
    h("button.button", { onclick: skip, "data-focus": "next" }, "Skip ahead"),
  );
}
