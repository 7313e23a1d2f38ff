/** An attempt's sum against its difficulty, and its odds. */

import { explain, h, listOf, percent, signed } from "/static/kit.js";
import { icon } from "./art.js";
import { chip } from "./cards.js";
import { characterOf, place, term } from "./words.js";

/** @import { Attempt, GoonOdds, Plan, RevealOdds, Shuffle } from "./types.js" */

/** @param {Shuffle} table @param {Pick<Plan, "lines" | "total" | "difficulty">} sum
 * @param {string} verdict */
export function drawTally(table, { lines, total, difficulty }, verdict) {
  const { terms } = table.guide;
  return h(
    "div.tally",
    h(
      "ol",
      { "aria-label": "The tally" },
      lines.map(([source, points]) =>
        h(
          "li",
          h("span", term(table, source)),
          h("b", { class: { minus: points < 0 } }, signed(points)),
        ),
      ),
    ),
    h(
      "p.sum",
      h(
        "span",
        h("b", String(total).replace("-", "−")),
        " ",
        term(table, "Influence", "influence"),
      ),
      h("span", explain("needs", "Difficulty", terms["Scene Change"]), " ", h("b", difficulty)),
      h("strong.verdict", { key: verdict }, verdict),
    ),
  );
}

/** The chances before the Scene Change card is turned. @param {RevealOdds} odds */
function oddsInWords({ success, shuffle, with_goons }) {
  const parts = [
    `${percent(success)} unopposed`,
    with_goons !== null && `${percent(with_goons)} with all your goons`,
    shuffle > 0 && `${percent(shuffle)} risk of the Big Shuffle`,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** @param {Shuffle} table @param {Attempt} attempt */
export function drawAttempt(table, attempt) {
  const { view } = table;
  const { scene, to, total, difficulty, revealed, patrols, odds } = attempt;
  const deed =
    scene && to
      ? `move ${scene.name} to ${place(to)}`
      : `take the title off ${place(attempt.column)}`;
  const ahead = total >= difficulty;
  const who = view.active === table.seat ? "You try" : `${characterOf(table, view.active)} tries`;
  const cards = revealed ? [revealed, ...patrols] : patrols;
  return h(
    "div.attempt",
    h("h3", `${who} to ${deed}`),
    attempt.stakes && h("p.hint", attempt.stakes),
    drawTally(table, attempt, ahead ? "Succeeding" : `${difficulty - total} short`),
    cards.length > 0 &&
      h(
        "div.chips",
        cards.map((card) => chip(table, card.key)),
      ),
    odds && h("p.odds", oddsInWords(odds)),
    attempt.goons && [drawThreat(table, attempt, attempt.goons, ahead), drawRound(table, attempt)],
  );
}

/** @param {Shuffle} table @param {Attempt} attempt */
function drawRound(table, { passed }) {
  const { players, waiting } = table.view;
  return h(
    "ul.round",
    { "aria-label": "Who has passed" },
    players.map(({ seat, name }) => {
      const out = passed.includes(seat);
      const asked = waiting.includes(seat);
      const state = (out && "passed") || (asked ? "deciding" : "still in");
      const who = seat === table.seat ? "You" : name;
      return h("li", { class: { out, asked } }, out && icon("tick"), `${who}: ${state}`);
    }),
  );
}

/** @param {Shuffle} table @param {Attempt} attempt @param {GoonOdds} goons
 * @param {boolean} ahead */
function drawThreat(table, { own_goons }, { swing, others, could_turn }, ahead) {
  const turn = ahead ? "stop it" : "save it";
  const names = listOf(others.map((seat) => characterOf(table, seat)));
  return h(
    "p.odds",
    term(table, "Goon", "Goons"),
    ` worth ${swing} would ${turn}. `,
    table.seat && own_goons > 0 && `Yours are worth ${own_goons}. `,
    others.length > 0 && [
      `The chance that ${names} ${others.length > 1 ? "together hold" : "holds"} enough: `,
      h("b", percent(could_turn)),
      ".",
    ],
  );
}
