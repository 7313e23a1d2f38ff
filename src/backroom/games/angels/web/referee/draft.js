/** A draft from the server's reading of a position, and back into text for it. */

import { capital } from "/static/kit.js";
import { nameOf, placeOf } from "../grid.js";

/** @import { Draft, Layout, PlacedEnemy, Shown } from "./types.js" */

/** What the text form takes. The server has the last word. */
export const MOST = { side: 64, heroes: 8, enemies: 32, lines: 6, damageCards: 4, bytes: 100_000 };

/** @param {Shown} shown @returns {Draft} */
export function draftOf({ position: { map: _map, ...rest }, board }) {
  const card = { red: [], yellow: [] };
  const pieces = { heroes: [], acted: [], enemies: [], objects: [] };
  return { board, ...pieces, card, side: "red", corners: "block", ...rest };
}

/** JSON is valid in the text form. @param {Draft} draft */
export function textOf({ board, ...rest }) {
  return JSON.stringify({ map: mapText(board), ...rest });
}

/** @param {string[]} rows of a map that `textOf` wrote */
export function sizeOf(rows) {
  return { width: (rows[0].length - 1) / 2, height: (rows.length - 1) / 2 };
}

/** The inverse of `textOf`. Any other text is for the server to read.
 * @param {string} text @returns {Draft} */
export function draftOfOwnText(text) {
  const { map, ...rest } = JSON.parse(text);
  /** @type {string[]} */
  const rows = map.split("\n");
  const { width, height } = sizeOf(rows);
  /** @type {Layout} */
  const board = { width, height, solid: [], walls: [], doors: [] };
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (rows[2 * y + 1][2 * x + 1] === "#") board.solid.push(nameOf(x, y));
      for (const [dx, dy] of [
        [1, 0],
        [0, 1],
      ]) {
        const sign = rows[2 * y + 1 + dy][2 * x + 1 + dx];
        if (sign === " " || x + dx === width || y + dy === height) continue;
        board[sign === "D" ? "doors" : "walls"].push([nameOf(x, y), nameOf(x + dx, y + dy)]);
      }
    }
  }
  return { board, ...rest };
}

/** @param {Layout} layout */
function mapText({ width, height, solid, walls, doors }) {
  const rows = Array.from({ length: 2 * height + 1 }, (_, y) =>
    Array.from({ length: 2 * width + 1 }, (_, x) => {
      if (x % 2 === y % 2) return x % 2 ? "." : "+";
      if (x % (2 * width) === 0) return "|";
      return y % (2 * height) === 0 ? "-" : " ";
    }).map(String),
  );
  /** @param {string[]} sides @param {string} [sign] */
  const put = (sides, sign) => {
    const [[ax, ay], [bx, by]] = sides.map(placeOf);
    rows[ay + by + 1][ax + bx + 1] = sign ?? (ax === bx ? "-" : "|");
  };
  for (const edge of walls) put(edge);
  for (const edge of doors) put(edge, "D");
  for (const square of solid) put([square, square], "#");
  return rows.map((row) => row.join("")).join("\n");
}

/** @param {Pick<PlacedEnemy, "colour" | "initiative">} enemy */
export function enemyName({ colour, initiative }) {
  return `${capital(colour)} ${initiative}`;
}

/** What stands on a square. @param {Draft} draft @param {string | null} square */
export function pieceAt(draft, square) {
  const hero = draft.heroes.find(({ at }) => at === square);
  const enemy = draft.enemies.find(({ at }) => at === square);
  if (!square || !(hero || enemy || draft.objects.includes(square))) return null;
  return { hero, enemy, at: square, name: hero?.name ?? (enemy ? enemyName(enemy) : "Object") };
}
