/** The map, played by touch or with a cursor. */

import { h, redraw } from "/static/kit.js";
import { draft } from "./draft.js";
import { centreOf, drawFigures } from "./figures.js";
import { drawFloor, drawWalls, nameOf, placeOf, viewBox } from "./grid.js";
import { drawBlows, drawPlaces, drawSights, drawSquares, drawTrails } from "./overlays.js";
import { playback } from "./playback.js";

/** @import { Game, Mission, Reach } from "./types.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The square being looked at, if any, and the door on its edge if that was touched. */
export const cursor = { at: "", door: "", zoomed: false };

let moment = "";

/** @param {string} at */
function look(at, door = "") {
  if (at === cursor.at && door === cursor.door) return;
  Object.assign(cursor, { at, door });
  redraw();
}

/** @param {Game} table @param {Mission} mission @param {Reach} reach */
export function drawMap(table, mission, reach) {
  const { board } = mission;
  const now = `${table.events.at(-1)?.n} ${table.view.step} ${draft.card}`;
  if (now !== moment) Object.assign(cursor, { at: "", door: "" });
  moment = now;

  /** @param {MouseEvent} event */
  const point = (event) => {
    const svg = /** @type {SVGSVGElement} */ (event.currentTarget);
    const spot = new DOMPoint(event.clientX, event.clientY).matrixTransform(
      svg.getScreenCTM()?.inverse(),
    );
    const [x, y] = [spot.x, spot.y].map(Math.floor);
    const door = /** @type {Element} */ (event.target).closest("[data-door]");
    const within = x >= 0 && y >= 0 && x < board.width && y < board.height;
    look(within ? nameOf(x, y) : "", door?.getAttribute("data-door") ?? "");
  };
  /** @param {MouseEvent} event */
  const onclick = (event) => {
    point(event);
    choiceAt(table, mission, reach)?.();
  };
  /** @param {KeyboardEvent} event */
  const onkeydown = (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!arrow) return choiceAt(table, mission, reach)?.();
    const [x, y] = placeOf(cursor.at || homeOf(table));
    look(nameOf(clamp(x + arrow[0], board.width), clamp(y + arrow[1], board.height)));
    queueMicrotask(() => reveal(document.querySelector(".map .cursor")));
  };
  const aiming = ["walk", "lead"].includes(table.view.step) && table.question !== null;
  const [x, y] = placeOf(cursor.at || "A1");
  return h(
    "div.map",
    {
      tabindex: 0,
      role: "application",
      "aria-label": "The map. Arrow keys move the cursor, and Enter picks its square.",
      "data-focus": aiming ? "next" : null,
      class: { zoomed: cursor.zoomed, live: Boolean(choiceAt(table, mission, reach)) },
      style: { "--columns": board.width },
      onkeydown,
      onfocus: (/** @type {FocusEvent} */ { target }) =>
        /** @type {Element} */ (target).matches(":focus-visible") &&
        look(cursor.at || homeOf(table)),
    },
    h(
      "svg",
      {
        viewBox: viewBox(board),
        "aria-hidden": true,
        onclick,
        onpointermove: (/** @type {PointerEvent} */ event) => isMouse(event) && point(event),
        onpointerleave: (/** @type {PointerEvent} */ event) => isMouse(event) && look(""),
      },
      drawFloor(board),
      h("g", drawPlaces(mission)),
      h("g", drawSquares(reach)),
      h("g.glow", drawWalls(board)),
      drawWalls(board),
      h("g", drawTrails(table, mission)),
      h("g", drawFigures(table, mission)),
      cursor.at && !cursor.door && h("rect.cursor", { x, y, width: 1, height: 1, rx: 0.1 }),
      h("g.over", drawSights(mission, reach), drawBlows(table, mission)),
      cursor.zoomed && drawAnchor(table),
    ),
  );
}

/** @param {PointerEvent} event */
function isMouse(event) {
  return event.pointerType === "mouse";
}

/** @param {number} at @param {number} length */
function clamp(at, length) {
  return Math.max(0, Math.min(length - 1, at));
}

/** Where the cursor starts from. @param {Game} table */
function homeOf({ view, seat }) {
  const moving = view.heroes.find(({ key }) => key === (view.action?.led ?? view.active));
  return (moving ?? view.heroes.find((hero) => hero.seat === seat) ?? view.heroes[0]).at ?? "A1";
}

/** Keeps whoever is acting in the frame of a zoomed map. @param {Game} table */
function drawAnchor(table) {
  const at = playback.squares.get(String(playback.beat?.data.enemy)) ?? homeOf(table);
  const [x, y] = centreOf({ at }).map((middle) => middle - 2);
  const ref = (/** @type {Element} */ anchor) => queueMicrotask(() => reveal(anchor));
  return h("rect", { key: at, x, y, width: 4, height: 4, fill: "none", ref });
}

/** @param {Element | null} element */
function reveal(element) {
  element?.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/** What picking the cursor's square would do. An empty one stands for a door on its edge.
 * @param {Game} table @param {Mission} mission @param {Reach} reach */
function choiceAt({ view }, { things, enemies, allies }, { squares, lucky, go, aims }) {
  const { at, door } = cursor;
  const aimAt = (/** @type {string | undefined} */ id) => aims.find((aim) => aim.id === id)?.take;
  const standing =
    view.heroes.find((hero) => hero.at === at)?.key ??
    [...enemies, ...allies, ...things.filter((thing) => !thing.beyond)].find(
      (each) => each.at === at,
    )?.id;
  if (door || standing) return aimAt(door || standing);
  if (go && [...squares, ...lucky].includes(at)) return () => go(at);
  const doors = things.filter((thing) => thing.at === at || thing.beyond === at);
  return doors.map(({ id }) => aimAt(id)).find(Boolean);
}
