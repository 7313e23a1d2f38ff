/** Pieces and squares in words. */

import { listOf, plural } from "/static/kit.js";
import { placeOf } from "./grid.js";
import { tokensInWords } from "./widgets.js";

/** @import { Ally, Enemy, Game, Hero, Mission, Status, Thing } from "./types.js" */

/** @param {Enemy} enemy */
export function enemyName({ name, colour, initiative }) {
  return `${name} (${colour} ${initiative})`;
}

/** @param {Game} table @param {string} id */
export function pieceName({ view: { heroes, mission } }, id) {
  const enemy = mission?.enemies.find((each) => each.id === id);
  const thing = mission?.things.find((each) => each.id === id);
  if (thing) return `${thing.name} at ${thing.at}`;
  const friend = heroes.find(({ key }) => key === id) ?? mission?.allies.find((x) => x.id === id);
  return enemy ? enemyName(enemy) : (friend?.name ?? "");
}

/** @param {Status[]} statuses */
function statusFacts(statuses) {
  return statuses.map(({ name, count, text }) => `${name} ${count}. ${text}`);
}

/** @param {Ally} ally */
export function allyFacts({ health, most_health: most, text, rules, statuses }) {
  return sentences(
    `An ally. Health ${health} of ${most}.`,
    text,
    ...rules,
    ...statusFacts(statuses),
  );
}

/** @param {Hero} hero */
export function heroFacts(hero) {
  const wounds = hero.track.filter((slot) => slot?.damage).length;
  const state = hero.down ? "Down" : hero.ready ? "Ready" : "Has acted";
  const hurt = wounds ? `, ${plural(wounds, "damage card")}` : "";
  const armour = hero.armor > 0 ? `, armour ${hero.armor}` : "";
  return sentences(
    `${state}. Shields ${hero.shields} of ${hero.most_shields}${armour}, focus ${hero.focus}${hurt}.`,
    ...statusFacts(hero.statuses),
  );
}

/** @param {Mission} mission @param {Enemy} enemy */
export function enemyFacts(mission, enemy) {
  const { health, most_health: most, shields, steps, damage, range } = enemy;
  return sentences(
    `Health ${health} of ${most}${shields ? `, shields ${shields}` : ""}.`,
    `Moves ${steps}, and hits for ${damage}${enemy.unblockable ? " unblockable" : ""} at range ${range}.`,
    ...enemy.rules,
    enemy.stunned && "Stunned.",
    ...statusFacts(enemy.statuses),
    mission.goal.ids.includes(enemy.id) && "Part of your goal.",
  );
}

/** @param {Game} table @param {Mission} mission @param {Thing} thing */
export function thingFacts({ guide }, mission, thing) {
  const kept = tokensInWords(guide, thing.tokens);
  const opens = thing.sealed
    ? "Sealed: no card will open it."
    : "Three tokens of a colour from the bag open it.";
  return sentences(
    thing.beyond && `A closed door between ${thing.at} and ${thing.beyond}.`,
    thing.kind === "barrel" ? guide.terms.Barrel : opens,
    thing.text,
    ...thing.rules,
    kept && `Kept beside it: ${kept}.`,
    mission.goal.ids.includes(thing.id) && "Part of your goal.",
  );
}

/** What a square is, apart from what stands on it. @param {Mission} mission @param {string} square */
export function groundFacts({ board, places, goal }, square) {
  if (board.solid.includes(square)) return "Solid bulkhead.";
  const walls = board.walls.flatMap(([first, second]) => {
    const upright = placeOf(first)[1] === placeOf(second)[1];
    if (first === square) return upright ? "east" : "south";
    return second === square ? (upright ? "west" : "north") : [];
  });
  return sentences(
    ...places
      .filter(({ squares }) => squares.includes(square))
      .flatMap(({ name, hazard, rules }) => [`${name}${hazard ? ", a hazard" : ""}.`, ...rules]),
    goal.squares.includes(square) && "A goal square.",
    walls.length > 0 && `Wall to the ${listOf(walls)}.`,
  );
}

/** @param {...(string | false | null | undefined)} parts */
export function sentences(...parts) {
  return parts.filter(Boolean).join(" ");
}
