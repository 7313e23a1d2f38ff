/** What the map offers: the squares and targets of a picked card, of the dice, or of the step. */

import { capital, listOf, percent, plural } from "/static/kit.js";
import { knownCards } from "./cards.js";
import { draft } from "./draft.js";
import { listed } from "./widgets.js";
import { pieceName, sentences } from "./words.js";

/** @import { Aim, Game, PartPreview, Reach, Target } from "./types.js" */

/** @type {Reach} */
export const NOWHERE = { squares: [], lucky: [], risky: [], go: null, aims: [] };

/** @type {Record<string, string>} */
const DEEDS = { interact: "Work on", focus: "Give focus to", rest: "Give a Rest to", lead: "Move" };

/** @param {Game} table @returns {Reach} */
export function reachOf(table) {
  const { step, action } = table.view;
  if (step === "act") return ofPickedCard(table);
  if (step === "dice") return ofDice(table);
  if (step === "muster") {
    const start = `place ${placing(table)?.key}`;
    const go = (/** @type {string} */ to) => arrange(table, `${start} ${to}`);
    return { ...NOWHERE, squares: listed(table, start), go };
  }
  const part = step === "aim" && action?.parts?.[action.part ?? 0];
  const send = table.question === null ? null : table.play;
  return {
    squares: listed(table, "move"),
    lucky: [],
    risky: table.view.risky_squares,
    go: (to) => table.play(`move ${to}`),
    aims: part ? aimsOf(table, part, false, send) : [],
  };
}

/** The hero whom this seat is getting ready. @param {Game} table */
export function placing({ view, seat }) {
  const own = view.heroes.filter((hero) => hero.seat === seat);
  return own.find(({ key }) => key === draft.hero) ?? own.at(0);
}

/** A change of the player's own at the muster, after which none is suggested.
 * @param {Game} table @param {string} move */
export function arrange(table, move) {
  draft.arranged = true;
  return table.play(move);
}

/** The picked card, and how it would be played. @param {Game} table */
export function pickedCard(table) {
  const hero = table.view.heroes.find(({ key }) => key === table.view.active);
  const held = hero?.hand.find(({ key }) => key === draft.card);
  if (!held) return null;
  const card = knownCards(table)[held.key];
  const slot = draft.slot ?? held.slot ?? 0;
  const moves = [`play ${held.key}`];
  if (held.slots.length > 1 || held.boosted)
    moves.push(`slot ${slot}${draft.boost ? " boost" : ""}`);
  const preview = draft.boost ? held.boosted : held.preview;
  return { held, card, slot, preview, moves: table.offer(moves[0]) ? moves : null };
}

/** Touching a square or a target plays the card. Without dice it goes there at once.
 * @param {Game} table @returns {Reach} */
function ofPickedCard(table) {
  const { preview, moves } = pickedCard(table) ?? {};
  if (!preview) return NOWHERE;
  /** @param {string} move */
  const send = async (move) => {
    draft.intent = move;
    if (!moves || !(await table.play(moves))) return;
    const now = table.now();
    if (now.offer(move)) now.play(move);
  };

  const walk = preview.parts.find((part) => part.do === "move");
  return {
    squares: walk?.squares ?? [],
    lucky: walk?.lucky_squares ?? [],
    risky: walk?.risky_squares ?? [],
    go: moves ? (to) => send(`move ${to}`) : null,
    aims: preview.parts.flatMap((part) => aimsOf(table, part, preview.dice > 0, moves && send)),
  };
}

/** What each die is put to, the moves that say so, and where that leads. @param {Game} table */
export function keptDice(table) {
  const { action, main } = table.view;
  const proposed = main.filter((text) => text.startsWith("use "));
  const dice = (action?.dice ?? []).map((die, at) => {
    const use = (die.uses.length > 1 && proposed.shift()) || die.uses[0];
    return { ...die, use: draft.uses[at] ?? use };
  });
  const open = dice.filter((die) => die.uses.length > 1);
  const pairs = open.map(({ face, use }) => [face, use]).toSorted();
  const way = action?.ways?.find((each) => each.uses.join() === pairs.join());
  return { dice, way, moves: ["keep", ...open.map(({ use }) => use)] };
}

/** @param {Game} table @returns {Reach} */
function ofDice(table) {
  const { way, moves } = keptDice(table);
  if (!way) return NOWHERE;
  const send =
    table.offer("keep") && ((/** @type {string} */ last) => table.play([...moves, last]));
  return {
    squares: way.squares,
    lucky: [],
    risky: way.risky_squares,
    go: send ? (to) => send(`move ${to}`) : null,
    aims: way.aim ? aimsOf(table, way.aim, false, send) : [],
  };
}

/**
 * @param {Game} table @param {PartPreview} part @param {boolean} rolling whether dice are still to come
 * @param {((move: string) => unknown) | null | undefined} send @returns {Aim[]}
 */
function aimsOf(table, part, rolling, send) {
  const touched = part.targets.some(({ id }) => draft.intent === `${part.verb} ${id}`);
  const meant = touched || draft.intent.startsWith("move ") ? draft.intent : table.view.main.at(-1);
  return part.targets.map((target) => ({
    id: target.id,
    deed: `${DEEDS[part.do] ?? capital(part.do)} ${pieceName(table, target.id)}`,
    meant: meant === `${part.verb} ${target.id}`,
    ...outlookOf(table, target, rolling),
    take: send ? () => send(`${part.verb} ${target.id}`) : null,
  }));
}

/** @param {Game} table @param {Target} target @param {boolean} rolling */
function outlookOf(
  table,
  { success, bust = 0, hit, defeat = 0, damage, blocked, also, endangers },
  rolling,
) {
  if (success !== undefined) {
    const outlook = `${percent(success)} to open, ${percent(bust)} to bust.`;
    return { brief: percent(success), outlook };
  }
  if (hit === undefined) return { brief: "", outlook: "" };
  const others = [...(also ?? []), ...(endangers ?? [])].map((id) => pieceName(table, id));
  const besides = others.length > 0 && `Also hits ${listOf(others)}.`;
  if (damage === null) {
    return { brief: percent(hit), outlook: sentences(`${percent(hit)} to set it off.`, besides) };
  }
  const shielded = blocked ? ` after its ${plural(blocked, "shield")}` : "";
  const told = rolling
    ? `${percent(hit)} to hit, ${percent(defeat)} to destroy.`
    : `${damage} damage${shielded}${defeat ? ": destroys it" : ""}.`;
  return { brief: rolling ? percent(hit) : `${damage} dmg`, outlook: sentences(told, besides) };
}
