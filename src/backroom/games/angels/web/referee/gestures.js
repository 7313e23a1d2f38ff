/** Using the tools on the board, by pointer and by keyboard. */

import { redraw } from "/static/kit.js";
import { nameOf, placeOf } from "../grid.js";
import { pieceAt } from "./draft.js";
import { drawEdges, drawSolid, erase, move, place } from "./edits.js";
import { edit, state } from "./store.js";
import { box, centreOf, clamp, nearestEdge, offLine, run, SLACK, squareAt } from "./strokes.js";

/** @import { Point, Stroke } from "./types.js" */

/** @type {Record<string, Point>} */
export const ARROWS = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};

/** @type {{ from: Point, to: Point, dragged: boolean } | null} */
let press = null;
let cursor = "A1";

/** The keyboard's square. */
export function cursorSquare() {
  return squareAt(state.draft.board, placeOf(cursor));
}

/** Whether a drag on the board draws, and so must not scroll it. */
export function draws() {
  return ["wall", "door", "solid", "erase"].includes(state.tool);
}

/** What the drag under way would cover. @returns {Stroke | null} */
export function preview() {
  return press?.dragged ? dragged(press.from, press.to) : null;
}

/** @param {Point} from @param {Point} to @returns {Stroke} */
function dragged(from, to) {
  const { tool, draft } = state;
  const { board } = draft;
  if (tool === "wall" || tool === "door") return { edges: run(board, from, to), squares: [] };
  if (tool === "solid") return { ...box(board, centreOf(from), centreOf(to)), edges: [] };
  if (tool === "erase") return box(board, from, to);
  return { edges: [], squares: pieceAt(draft, squareAt(board, from)) ? [squareAt(board, to)] : [] };
}

/** @param {Point} point @returns {Stroke} */
function touched(point) {
  const { tool, draft } = state;
  const edges = nearestEdge(draft.board, point);
  const drawn = [...draft.board.walls, ...draft.board.doors].map(String).includes(String(edges[0]));
  const onEdge = tool === "erase" && drawn && Math.min(...point.map(offLine)) < SLACK;
  if (tool === "wall" || tool === "door" || onEdge) return { edges, squares: [] };
  return { edges: [], squares: [squareAt(draft.board, point)] };
}

/** @param {Stroke} stroke @param {boolean} toggle */
function draw(stroke, toggle) {
  const { tool } = state;
  edit((draft) => {
    if (tool === "erase") erase(draft, stroke);
    else if (tool === "solid") drawSolid(draft, stroke.squares, toggle);
    else drawEdges(draft, tool === "door" ? "doors" : "walls", stroke.edges, toggle);
  });
}

/** @param {string} from @param {string} to */
function carry(from, to) {
  if (from !== to && edit((draft) => move(draft, from, to))) state.chosen = null;
}

/** @param {Point} point */
function touch(point) {
  const { tool, chosen, draft } = state;
  const square = squareAt(draft.board, point);
  if (tool === "wall" || tool === "door" || tool === "solid" || tool === "erase") {
    draw(touched(point), true);
  } else if (pieceAt(draft, square)) {
    state.chosen = chosen === square ? null : square;
  } else if (tool !== "move") {
    if (edit((next) => place(next, tool, square))) state.chosen = square;
  } else if (chosen && pieceAt(draft, chosen)) {
    carry(chosen, square);
  }
}

/** @param {PointerEvent} event @returns {Point} */
function pointOf(event) {
  const svg = /** @type {SVGSVGElement} */ (event.currentTarget);
  const screen = new DOMPoint(event.clientX, event.clientY);
  const { x, y } = screen.matrixTransform(svg.getScreenCTM()?.inverse());
  return [x, y];
}

function cancel() {
  press = null;
  redraw();
}

export const pointing = {
  /** @param {PointerEvent} event */
  onpointerdown(event) {
    if (!event.isPrimary || event.button) return cancel(); // a second finger scrolls
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    press = { from: pointOf(event), to: pointOf(event), dragged: false };
  },
  /** @param {PointerEvent} event */
  onpointermove(event) {
    if (!press) return;
    const [x, y] = pointOf(event);
    press.to = [x, y];
    press.dragged ||= Math.hypot(x - press.from[0], y - press.from[1]) > 2 * SLACK;
    if (press.dragged) redraw();
  },
  onpointerup() {
    if (!press) return;
    const { from, to } = press;
    const [start, end] = [from, to].map((point) => squareAt(state.draft.board, point));
    if (!press.dragged) touch(from);
    else if (draws()) draw(dragged(from, to), false);
    else if (pieceAt(state.draft, start)) carry(start, end);
    cursor = end;
    cancel();
  },
  onpointercancel: cancel,
};

/** @param {KeyboardEvent} event */
export function onKey(event) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const { board } = state.draft;
  const [x, y] = placeOf(cursorSquare());
  const [dx, dy] = ARROWS[event.key] ?? [0, 0];
  const onEdges = state.tool === "wall" || state.tool === "door";
  if ((dx || dy) && event.shiftKey && (onEdges || state.tool === "erase")) {
    draw({ edges: nearestEdge(board, [x + 0.5 + dx / 2, y + 0.5 + dy / 2]), squares: [] }, true);
  } else if (dx || dy) {
    cursor = nameOf(clamp(x + dx, 0, board.width - 1), clamp(y + dy, 0, board.height - 1));
    requestAnimationFrame(() => reveal(".cursor", "nearest"));
  } else if (event.key === "Enter" || event.key === " ") {
    if (!onEdges) touch([x + 0.5, y + 0.5]);
  } else if (event.key === "Delete" || event.key === "Backspace") {
    edit((draft) => erase(draft, { edges: [], squares: [cursorSquare()] }));
  } else if (event.key === "Escape") {
    state.chosen = null;
  } else {
    return;
  }
  event.preventDefault();
  redraw();
}

/** Chooses a piece from off the board, ready to be moved. @param {string} square */
export function choose(square) {
  Object.assign(state, { tool: "move", chosen: state.chosen === square ? null : square });
  cursor = square;
  redraw();
  requestAnimationFrame(() => reveal(".chosen", "center"));
}

/** Scrolls the board's frame to a mark. @param {string} selector @param {ScrollLogicalPosition} where */
function reveal(selector, where) {
  const mark = document.querySelector(`.frame ${selector}`);
  mark?.scrollIntoView({ block: where, inline: where });
}
