/** What is drawn over and under the pieces: places, reach, odds, routes and blows. */

import { h } from "/static/kit.js";
import { ICONS } from "./art.js";
import { boxAt, centreOf } from "./figures.js";
import { covering, placeOf, through } from "./grid.js";
import { lastPhase, since, tryOf } from "./log.js";
import { playback, routeOf } from "./playback.js";

/** @import { LogEvent } from "/static/types.js" */
/** @import { Game, Mission, Reach } from "./types.js" */

/** @param {Mission} mission */
export function drawPlaces({ board: { width, height }, places, goal }) {
  const centres = Array.from(
    { length: width * height },
    (_, at) => `M${at % width}.5 ${Math.floor(at / width)}.5h0`,
  );
  return [
    h("path.centres", { d: centres.join("") }),
    places.map(({ squares, hazard }) =>
      h("path.place", { d: covering(squares), class: { hazard } }),
    ),
    h("path.stripes", {
      d: places.flatMap((x) => (x.hazard ? x.squares.map(stripes) : [])).join(""),
    }),
    h("path.goal-squares", { d: covering(goal.squares) }),
    goal.squares.map((at) =>
      h(
        "g",
        { style: boxAt(centreOf({ at })) },
        h("path.flag", { d: ICONS.goal, transform: "translate(6 9) scale(.5)" }),
      ),
    ),
    places.map(({ name, squares }) => {
      const [x, y] = placeOf(squares[0]);
      return h("text.place-name", { x: x + 0.15, y: y + 0.27 }, name);
    }),
  ];
}

/** A hazard is hatched, so that it does not rest on colour alone. @param {string} square */
function stripes(square) {
  const [x, y] = placeOf(square);
  return `M${x} ${y + 0.5}l.5 -.5M${x} ${y + 1}l1 -1M${x + 0.5} ${y + 1}l.5 -.5`;
}

/** @param {Reach} reach */
export function drawSquares({ squares, lucky, risky }) {
  /** @param {string} spec @param {string} square */
  const lit = (spec, square) => {
    const [x, y] = placeOf(square).map((at) => at + 0.07);
    return h(spec, { key: square, "data-at": square, x, y, width: 0.86, height: 0.86, rx: 0.12 });
  };
  const warn = (/** @type {string} */ at) => (risky.includes(at) ? ".risky" : "");
  return [
    squares.map((at) => lit(`rect.lit${warn(at)}`, at)),
    lucky.map((at) => lit(`rect.lucky${warn(at)}`, at)),
    risky.map((at) => {
      const [x, y] = placeOf(at);
      return h("text.risk", { key: `! ${at}`, x: x + 0.78, y: y + 0.76 }, "!");
    }),
  ];
}

/** @param {Mission} mission @param {string} id */
function whereIs(mission, id) {
  const door = mission.things.find((thing) => thing.id === id);
  const at = playback.squares.get(id);
  return at ? centreOf(door ?? { at }) : null;
}

/** @param {Mission} mission @param {Reach} reach */
export function drawSights(mission, { aims }) {
  return aims.map(({ id, brief }) => {
    const [centre, width] = [whereIs(mission, id), 5 + 5 * brief.length];
    return (
      centre &&
      h(
        "g.sight",
        { key: id, style: boxAt(centre) },
        h("path", { d: "M-2 5v-7h7M19-2h7v7M26 19v7h-7M5 26h-7v-7" }),
        brief && [
          h("rect", { x: 12 - width / 2, y: -10.5, width, height: 9.5, rx: 3 }),
          h("text", { x: 12, y: -5.6 }, brief),
        ],
      )
    );
  });
}

/** The routes and shots of the last enemy phase. They stay until a hero does something.
 * @param {Game} table @param {Mission} mission */
export function drawTrails({ events }, mission) {
  const { beat } = playback;
  const stale = since(events, "enemy_phase").some(({ kind }) => kind === "play");
  return (stale ? [] : lastPhase(events)).map((event) => {
    const { enemy, hero, ally } = event.data;
    const colour = mission.enemies.find(({ id }) => id === enemy)?.colour;
    const props = { key: event.n, "data-colour": colour, class: { now: event === beat } };
    const route = routeOf(event);
    const [from, to] = [enemy, hero ?? ally].map((id) => whereIs(mission, String(id)));
    if (route.length < 2) return from && to && h("path.shot", { ...props, d: `M${from}L${to}` });
    const [cx, cy] = centreOf({ at: route[0] });
    return h("g.trail", props, h("path", { d: through(route) }), h("circle", { cx, cy, r: 0.1 }));
  });
}

/** A word that rises from a piece as something happens to it. @param {Game} table @param {Mission} mission */
export function drawBlows(table, mission) {
  return playback.fresh.map((event) => {
    if (event.kind === "explosion") {
      const [cx, cy] = centreOf({ at: String(event.data.at) });
      return h("circle.blast", { key: event.n, cx, cy, r: 1.5 });
    }
    const [id, word] = blowOf(table, event);
    const centre = word && whereIs(mission, String(id));
    return centre && h("text.blow", { key: event.n, x: centre[0], y: centre[1] }, word);
  });
}

/** @param {Game} table @param {LogEvent} event @returns {[unknown, string]} */
function blowOf({ events }, event) {
  const { kind, data } = event;
  const harm =
    Number(data.hits ?? data.shields) - Number(data.blocked ?? 0) + Number(data.cards ?? 0);
  if (kind === "hit") return [data.enemy, data.left ? `−${harm}` : "Destroyed"];
  if (kind === "enemy_attack" || kind === "caught" || kind === "harmed")
    return [data.hero, harm ? `−${harm}` : "Unhurt"];
  if (kind === "stun" || kind === "stunned") return [data.enemy, "Stunned"];
  if (kind === "ally_hit") return [data.ally, `−${data.damage}`];
  if (kind === "healed") return [data.piece, `+${data.gain}`];
  if (kind === "status") return [data.piece, Number(data.change) > 0 ? String(data.status) : ""];
  if (kind === "success") return [data.thing, "Open"];
  if (kind === "bust") return [tryOf(events, event).thing, "Bust"];
  return [data.hero, kind === "down" ? "Down" : ""];
}
