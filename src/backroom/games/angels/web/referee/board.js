/** The board in its scrolling frame, and what the keyboard's square holds. */

import { h, redraw } from "/static/kit.js";
import {
  along,
  covering,
  drawFloor,
  drawWalls,
  MARGIN,
  nameOf,
  placeOf,
  viewBox,
} from "../grid.js";
import { pieceAt } from "./draft.js";
import { ARROWS, cursorSquare, draws, onKey, pointing, preview } from "./gestures.js";
import { drawAnswer, on } from "./overlay.js";
import { state } from "./store.js";
import { enemyToken, heroToken, objectToken } from "./tokens.js";

/** @import { Child } from "/static/types.js" */
/** @import { Draft } from "./types.js" */

const ZOOMS = [0.2, 0.35, 0.5, 0.7, 1, 1.4, 2];
let zoom = ZOOMS.indexOf(1);
/** The keys are explained from when the keyboard first reaches the board. */
let keyed = false;

/** Keeps a drag quick on a large map. @type {WeakMap<Draft, { floor: Child, top: Child }>} */
const drawn = new WeakMap();

/** @param {Draft} draft */
function drawDraft(draft) {
  const doors = draft.board.doors.map(along).join("");
  const layers = drawn.get(draft) ?? {
    floor: drawFloor(draft.board),
    top: h(
      "g",
      drawWalls(draft.board),
      h("path.doors", { d: doors }),
      h("path.door-slits", { d: doors }),
      draft.objects.map((at) => on(at, objectToken())),
      draft.heroes.map((hero) => on(hero.at, heroToken(hero))),
      draft.enemies.map((enemy) => on(enemy.at, enemyToken(enemy))),
    ),
  };
  drawn.set(draft, layers);
  return layers;
}

/** @param {string} square */
function describe(square) {
  const { board } = state.draft;
  const [x, y] = placeOf(square);
  const piece = pieceAt(state.draft, square);
  const sides = Object.values(ARROWS).flatMap(([dx, dy], n) => {
    const beyond = x + dx < 0 ? "" : nameOf(x + dx, y + dy);
    /** @param {string[]} edge */
    const here = (edge) => edge.includes(square) && edge.includes(beyond);
    const kind = board.walls.some(here) ? "wall" : board.doors.some(here) && "door";
    return kind ? [`${kind} ${["above", "to the right", "below", "to the left"][n]}`] : [];
  });
  const holds = piece?.name ?? (board.solid.includes(square) ? "solid" : "empty");
  const chosen = piece && state.chosen === square ? ["chosen"] : [];
  return `${square}: ${[holds, ...chosen, ...sides].join(", ")}`;
}

/** A finger on a piece drags it, where elsewhere it scrolls. @param {HTMLElement} frame */
function holdPieces(frame) {
  /** @param {TouchEvent} event */
  const hold = (event) => {
    const onPiece = /** @type {Element} */ (event.target).closest(".token:not(.ghost *)");
    if (onPiece && event.touches.length === 1 && event.cancelable) event.preventDefault();
  };
  frame.addEventListener("touchmove", hold, { passive: false });
}

export function drawBoard() {
  const { draft, answer } = state;
  const { width, height } = draft.board;
  const { floor, top } = drawDraft(draft);
  const [stroke, chosen] = [preview(), pieceAt(draft, state.chosen)];
  const size = { "--across": width + MARGIN, "--down": height + MARGIN, "--zoom": ZOOMS[zoom] };
  const frame = {
    role: "application",
    "aria-label": `The board, ${width} by ${height}`,
    "aria-describedby": "keys",
    tabindex: 0,
    "data-repeat": true,
    onkeydown: onKey,
    onkeyup: () => {
      keyed = true;
      redraw();
    },
    ref: holdPieces,
  };
  return [
    h(
      "div.frame",
      frame,
      h(
        "svg.map",
        {
          viewBox: viewBox(draft.board),
          "aria-hidden": true,
          class: { drawing: draws() },
          style: size,
          ...pointing,
        },
        floor,
        chosen && h("path.chosen", { d: covering([chosen.at]) }),
        answer && drawAnswer(answer, chosen?.name),
        top,
        stroke && h("path.covered", { d: covering(stroke.squares) }),
        stroke && h("path.traced", { d: stroke.edges.map(along).join("") }),
        h("path.cursor", { d: covering([cursorSquare()]) }),
      ),
    ),
    h(
      "div.keys",
      { class: { unseen: !keyed } },
      h("p", { role: "status" }, describe(cursorSquare())),
      h(
        "p.soft",
        { id: "keys" },
        "Arrows go from square to square. Enter uses the tool. Shift and an arrow draws or " +
          "clears a wall or door on that side. Delete empties the square.",
      ),
    ),
  ];
}

export function drawZoom() {
  /** @param {number} by @param {string} label @param {string} sign */
  const button = (by, label, sign) => {
    const onclick = () => {
      if (ZOOMS[zoom + by]) zoom += by;
      redraw();
    };
    const props = {
      "aria-label": label,
      "aria-disabled": !ZOOMS[zoom + by],
      "data-repeat": true,
      onclick,
    };
    return h("button.button.small.square", props, sign);
  };
  return [button(-1, "Zoom out", "−"), button(1, "Zoom in", "+")];
}
