/** The panel under the map, where whatever is being asked is answered. */

import { h } from "/static/kit.js";
import { drawAction } from "./action.js";
import { emblem, portrait } from "./art.js";
import { drawCrew, drawHeroBoard, drawWho } from "./crew.js";
import { drawDecision } from "./decisions.js";
import { drawHand } from "./hand.js";
import { told } from "./map-text.js";
import { drawMuster } from "./muster.js";
import { playback, skip } from "./playback.js";
import { heading } from "./widgets.js";

/** @import { Child, LogEvent } from "/static/types.js" */
/** @import { Game, Reach } from "./types.js" */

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
  if (view.step === "who") return helm(drawWho(table), []);
  if (view.step === "muster") return helm(drawMuster(table), view.heroes);
  const hero = view.heroes.find(({ key }) => key === view.active);
  if (view.decision || !hero) return helm(drawDecision(table) ?? heading(view.prompt), view.heroes);
  return helm(
    [
      drawHeroBoard(table, hero),
      view.action ? drawAction(table, view.action, reach) : drawHand(table, hero, reach),
    ],
    view.heroes.filter((each) => each !== hero),
  );
}

/** @param {Game} table @param {LogEvent} beat */
function drawBeat(table, beat) {
  const enemy = table.view.mission?.enemies.find(({ id }) => id === beat.data.enemy);
  const hero = table.view.heroes.find(({ key }) => key === beat.data.hero);
  return h(
    "div.bar-of-choices.beat",
    { ref: () => document.querySelector(".map")?.scrollIntoView({ block: "nearest" }) },
    enemy ? emblem(enemy.colour, enemy.look) : hero && portrait(table.guide, hero.key),
    heading(told(table, beat)),
    h("button.button", { onclick: skip, "data-focus": "next" }, "Skip ahead"),
  );
}
