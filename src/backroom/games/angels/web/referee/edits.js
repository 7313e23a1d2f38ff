/** Changes to a draft, made in place. One that cannot be made throws `Refused`. */

import { placeOf } from "../grid.js";
import { enemyName, MOST, pieceAt } from "./draft.js";

/** @import { Edge } from "../grid.js" */
/** @import { Colour, Draft, PlacedEnemy, PlacedHero, Stroke } from "./types.js" */

export class Refused extends Error {}

/** @param {Edge[]} edges @param {Edge[]} unwanted */
function without(edges, unwanted) {
  const keys = new Set(unwanted.map(String));
  return edges.filter((edge) => !keys.has(String(edge)));
}

/**
 * With `toggle`, edges that are already of this kind are cleared.
 * @param {Draft} draft @param {"walls" | "doors"} kind @param {Edge[]} edges @param {boolean} toggle
 */
export function drawEdges(draft, kind, edges, toggle) {
  const { board } = draft;
  const fresh = without(edges, board[kind]);
  if (!fresh.length && !toggle) return;
  erase(draft, { edges, squares: [] });
  if (!fresh.length) return;
  board[kind].push(...edges.filter((edge) => !edge.some((side) => board.solid.includes(side))));
}

/** @param {Draft} draft @param {string[]} squares @param {boolean} toggle */
export function drawSolid(draft, squares, toggle) {
  const { board } = draft;
  if (toggle && board.solid.includes(squares[0])) return erase(draft, { edges: [], squares });
  if (toggle) mustBeFree(draft, squares[0]);
  const solid = new Set([...board.solid, ...squares.filter((each) => !pieceAt(draft, each))]);
  board.solid = [...solid];
  for (const kind of /** @type {const} */ (["walls", "doors"])) {
    board[kind] = board[kind].filter((edge) => !edge.some((side) => solid.has(side)));
  }
}

/** @param {Draft} draft @param {Stroke} stroke */
export function erase(draft, { edges, squares }) {
  const gone = new Set(squares);
  draft.board.walls = without(draft.board.walls, edges);
  draft.board.doors = without(draft.board.doors, edges);
  keepSquares(draft, (square) => !gone.has(square));
}

/** @param {Draft} draft @param {(square: string) => boolean} keep */
function keepSquares(draft, keep) {
  draft.board.solid = draft.board.solid.filter(keep);
  draft.heroes = draft.heroes.filter(({ at }) => keep(at));
  draft.acted = draft.acted.filter((name) => draft.heroes.some((hero) => hero.name === name));
  draft.enemies = draft.enemies.filter(({ at }) => keep(at));
  draft.objects = draft.objects.filter(keep);
}

/** Whatever falls outside is dropped. @param {Draft} draft @param {number} width @param {number} height */
export function resize(draft, width, height) {
  /** @param {string} square */
  const inside = (square) => placeOf(square)[0] < width && placeOf(square)[1] < height;
  const walls = draft.board.walls.filter((edge) => edge.every(inside));
  const doors = draft.board.doors.filter((edge) => edge.every(inside));
  Object.assign(draft.board, { width, height, walls, doors });
  keepSquares(draft, inside);
}

/** Keeps the card. @param {Draft} draft @param {{ width: number, height: number }} size */
export function clear(draft, size) {
  Object.assign(draft.board, size, { walls: [], doors: [] });
  keepSquares(draft, () => false);
}

/** @param {Draft} draft @param {string} square */
function mustBeFree(draft, square) {
  const piece = pieceAt(draft, square);
  if (piece) throw new Refused(`${square} is taken: ${piece.name}.`);
  if (draft.board.solid.includes(square)) throw new Refused(`${square} is solid.`);
}

/** @param {(number: number) => boolean} taken */
function firstFree(taken) {
  let number = 1;
  while (taken(number)) number++;
  return number;
}

/** @param {Draft} draft @param {string} name @param {object} [except] */
function isNamed(draft, name, except) {
  const names = [
    ...draft.heroes.filter((hero) => hero !== except).map((hero) => hero.name),
    ...draft.enemies.filter((enemy) => enemy !== except).map(enemyName),
  ];
  return names.some((each) => each.toLowerCase() === name.toLowerCase());
}

/** @param {Draft} draft @param {Colour} colour */
function freeInitiative(draft, colour) {
  return firstFree((initiative) => isNamed(draft, enemyName({ colour, initiative })));
}

/** @param {Draft} draft @param {"hero" | "object" | Colour} kind @param {string} at */
export function place(draft, kind, at) {
  mustBeFree(draft, at);
  if (kind === "object") {
    draft.objects.push(at);
  } else if (kind === "hero") {
    if (draft.heroes.length >= MOST.heroes) throw new Refused(`${MOST.heroes} heroes at most.`);
    draft.heroes.push({ name: `Hero ${firstFree((n) => isNamed(draft, `Hero ${n}`))}`, at });
  } else {
    if (draft.enemies.length >= MOST.enemies) throw new Refused(`${MOST.enemies} enemies at most.`);
    draft.enemies.push({ colour: kind, initiative: freeInitiative(draft, kind), at });
  }
}

/** @param {Draft} draft @param {string} from @param {string} to */
export function move(draft, from, to) {
  mustBeFree(draft, to);
  for (const figure of [...draft.heroes, ...draft.enemies]) if (figure.at === from) figure.at = to;
  draft.objects = draft.objects.map((at) => (at === from ? to : at));
}

/** @param {Draft} draft @param {PlacedHero} hero @param {string} typed */
export function rename(draft, hero, typed) {
  const name = typed.trim().replace(/\s+/g, " ");
  if (!name) throw new Refused("A hero needs a name.");
  if (isNamed(draft, name, hero)) throw new Refused(`Another figure is called ${name}.`);
  draft.acted = draft.acted.map((each) => (each === hero.name ? name : each));
  hero.name = name;
}

/** It keeps its number, if that is free. @param {Draft} draft @param {PlacedEnemy} enemy @param {Colour} colour */
export function recolour(draft, enemy, colour) {
  const taken = isNamed(draft, enemyName({ ...enemy, colour }), enemy);
  if (taken) enemy.initiative = freeInitiative(draft, colour);
  enemy.colour = colour;
}

/** An enemy that has that number swaps with it. @param {Draft} draft @param {PlacedEnemy} enemy @param {number} initiative */
export function renumber(draft, enemy, initiative) {
  const other = draft.enemies.find((x) => x.colour === enemy.colour && x.initiative === initiative);
  if (other) other.initiative = enemy.initiative;
  enemy.initiative = initiative;
}

/** @param {Draft} draft @param {string} name */
export function actLast(draft, name) {
  draft.acted = [name, ...draft.acted.filter((each) => each !== name)];
}
