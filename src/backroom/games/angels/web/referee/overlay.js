/** The answer, drawn on the board: routes, shots and ties. */

import { h } from "/static/kit.js";
import { placeOf, through } from "../grid.js";
import { enemyToken, icon } from "./tokens.js";

/** @import { Child } from "/static/types.js" */
/** @import { Activation, Answer, Outcome } from "./types.js" */

/** @param {string} square @param {Child} drawing */
export function on(square, drawing) {
  const [x, y] = placeOf(square);
  return h("g", { transform: `translate(${x + 0.5} ${y + 0.5})` }, drawing);
}

function tieMark() {
  return h(
    "g.tie-mark",
    h("rect", { x: -0.4, y: -0.4, width: 0.8, height: 0.8, rx: 0.12 }),
    h("path", { d: "M-.14-.07h.28m0 .14h-.28" }),
  );
}

/** @param {boolean} [tied] */
function sights(tied) {
  const ticks = "M0-.56v.14M0 .56v-.14M-.56 0h.14M.56 0h-.14";
  return h("g.sights", { class: { tied } }, h("circle", { r: 0.47 }), h("path", { d: ticks }));
}

/** @param {Activation} enemy @param {Outcome} line @param {(hero: string) => string} squareOf */
function drawLine(enemy, line, squareOf) {
  const rivals = line.tied_heroes.map((hero) => on(squareOf(hero), sights(true)));
  if (line.do === "move") {
    const end = line.route[line.route.length - 1];
    const ties = [...new Set([...line.tied_squares, ...line.tied_ends])].filter(
      (each) => each !== end,
    );
    return [
      line.tied_routes.map((route) => h("path.route.tied", { d: through(route) })),
      rivals,
      ties.map((square) => on(square, tieMark())),
      line.route.length > 1 && [
        h("path.route", { d: through(line.route) }),
        line.route.slice(1, -1).map((square) => on(square, h("circle.step", { r: 0.09 }))),
        on(end, h("g.ghost", enemyToken(enemy))),
      ],
    ];
  }
  return [line.targets.map((hero) => on(squareOf(hero), sights())), rivals];
}

/**
 * Shots lie beneath all else. With one of the acting enemies chosen, the others fade.
 * @param {Answer} answer @param {string | undefined} chosen
 */
export function drawAnswer({ turns, before }, chosen) {
  /** @param {string} name */
  const squareOf = (name) => before.position.heroes?.find((x) => x.name === name)?.at ?? "A1";
  const singled = turns.some(({ enemy }) => enemy === chosen);
  /** @param {(turn: Activation, line: Outcome) => Child} draw */
  const layer = (draw) =>
    turns.map((turn) =>
      h(
        "g.plan",
        { class: { [turn.colour]: true, faded: singled && turn.enemy !== chosen } },
        turn.lines.map((line) => draw(turn, line)),
      ),
    );
  /** @param {Outcome} line @param {string} hero */
  const shot = (line, hero) => h("path.shot", { d: through([line.at, squareOf(hero)]) });
  return h(
    "g",
    layer((_, line) => line.do !== "move" && line.targets.map((hero) => shot(line, hero))),
    layer((turn, line) => drawLine(turn, line, squareOf)),
  );
}

/** What the marks on the board mean. @param {Answer} answer */
export function drawKey({ side }) {
  /** @param {Child} mark @param {string} meaning */
  const entry = (mark, meaning) => h("li", icon(h("g", { class: side }, mark)), meaning);
  return h(
    "ul.key",
    { "aria-label": "Marks on the board" },
    entry(h("g.ghost", enemyToken({ colour: side })), "ends here"),
    entry(tieMark(), "tied square"),
    entry(h("g", { transform: "scale(.85)" }, sights()), "target"),
    entry(h("g", { transform: "scale(.85)" }, sights(true)), "tied hero"),
  );
}
