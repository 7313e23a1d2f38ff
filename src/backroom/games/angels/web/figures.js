/** The pieces on the map. Each is drawn in a box of 24 by 24, scaled to its square. */

import { h } from "/static/kit.js";
import { base, bust, ICONS } from "./art.js";
import { along, placeOf } from "./grid.js";
import { playback, routeOf, STEP_MS } from "./playback.js";
import { colours } from "./widgets.js";

/** @import { Child } from "/static/types.js" */
/** @import { Ally, Enemy, Game, Guide, Hero, Mission, Status, Thing } from "./types.js" */

/** As many as fit a square, and as many as can be read when squeezed into that. */
const TAG_LETTERS = 6;
const SQUEEZED_LETTERS = 8;

/** The middle of a square, or of the edge that a door is on.
 * @param {{ at: string, beyond?: string | null }} piece */
export function centreOf({ at, beyond }) {
  const [[x, y], [x2, y2]] = [placeOf(at), placeOf(beyond ?? at)];
  return [(x + x2 + 1) / 2, (y + y2 + 1) / 2];
}

/** Puts a box of 24 by 24 around a point. @param {number[]} point */
export function boxAt([x, y]) {
  return { transform: `translate(${x}px, ${y}px) scale(${0.86 / 24}) translate(-12px, -12px)` };
}

/** @param {Game} table @param {Mission} mission */
export function drawFigures(table, mission) {
  return [
    mission.things.map((thing) => drawThing(table.guide, mission, thing)),
    mission.enemies.map((enemy) => drawEnemy(table.guide, mission, enemy)),
    mission.allies.map((ally) => drawAlly(mission, ally)),
    table.view.heroes.map((hero) => drawHero(table, hero)),
  ];
}

/** A figure is made anew on each square, and walks there if it has only just moved.
 * @param {string} id @param {string} at @param {Record<string, boolean>} classes @param {...Child} parts */
function figure(id, at, classes, ...parts) {
  const ref = (/** @type {Element} */ element) => {
    const moved = playback.fresh.findLast(
      (event) =>
        (event.data.piece ?? event.data.enemy ?? event.data.hero) === id &&
        routeOf(event).at(-1) === at,
    );
    const frames = moved ? routeOf(moved).map((square) => boxAt(centreOf({ at: square }))) : [];
    if (frames.length > 1) element.animate(frames, STEP_MS * (frames.length - 1));
  };
  const props = { key: `${id} ${at}`, "data-at": at, style: boxAt(centreOf({ at })) };
  return h("g.figure", { ...props, class: classes, ref }, parts);
}

/** @param {string} kind @param {number} x @param {number} y @param {string | number} text */
function tag(kind, x, y, text) {
  const letters = [...String(text)].length;
  const width = Math.max(11, 2.5 + 4.1 * Math.min(letters, TAG_LETTERS));
  const squeezed = { textLength: width - 2.5, lengthAdjust: "spacingAndGlyphs" };
  return h(
    `g.tag.${kind}`,
    { transform: `translate(${x} ${y})` },
    kind === "shields"
      ? h("path", { d: ICONS.shield, transform: "scale(.5) translate(-12 -11.5)" })
      : h("rect", { x: -width / 2, y: -3.8, width, height: 7.6, rx: 3 }),
    h("text", letters > TAG_LETTERS ? squeezed : {}, text),
  );
}

/** @param {string} name */
function nameTag(name) {
  const letters = [...name];
  const cut = letters.length > SQUEEZED_LETTERS;
  return tag("name", 12, 22.5, cut ? `${letters.slice(0, SQUEEZED_LETTERS - 1).join("")}…` : name);
}

/** The first letter and the count of its first status. @param {Status[]} statuses */
function statusTag([first, second]) {
  return (
    first && tag("status", 1.5, 12, `${[...first.name][0]}×${first.count}${second ? "+" : ""}`)
  );
}

/** @param {Mission} mission @param {Ally} ally */
function drawAlly(mission, ally) {
  return figure(
    ally.id,
    ally.at,
    { ally: true },
    goalRing(mission.goal.ids.includes(ally.id)),
    h("circle.disc", { cx: 12, cy: 12, r: 11.2 }),
    h("path.person", { d: ICONS.ally, transform: "translate(3.6 2.4) scale(.7)" }),
    nameTag(ally.name.split(" ").at(-1) ?? ""),
    tag("health", 19, 2.2, `♥${ally.health}`),
    statusTag(ally.statuses),
  );
}

/** @param {boolean} wanted */
function goalRing(wanted) {
  return wanted && h("rect.wanted", { x: -1.3, y: -1.3, width: 26.6, height: 26.6, rx: 5 });
}

/** @param {Game} table @param {Hero} hero */
function drawHero({ guide, view }, hero) {
  const active = hero.key === (view.action?.led ?? view.active);
  return figure(
    hero.key,
    hero.at ?? "",
    { hero: true, down: hero.down },
    active && h("circle.halo", { cx: 12, cy: 12, r: 13.5 }),
    bust(guide, hero.key),
    hero.down && h("path.cross", { d: "M5 5l14 14M19 5L5 19" }),
    nameTag(hero.name.split(" ")[0]),
    tag("shields", 21.5, 3.5, hero.shields),
    statusTag(hero.statuses),
  );
}

/** @param {import("./types.js").Guide} guide @param {Mission} mission @param {Enemy} enemy */
function drawEnemy(guide, mission, enemy) {
  const acting = playback.beat?.data.enemy === enemy.id;
  return figure(
    enemy.id,
    enemy.at,
    { enemy: true, stunned: enemy.stunned },
    acting && h("circle.halo", { cx: 12, cy: 12, r: 15 }),
    goalRing(mission.goal.ids.includes(enemy.id)),
    base(enemy.colour, enemy.look, guide),
    tag("name", 4, 2.2, `${enemy.colour[0].toUpperCase()}${enemy.initiative}`),
    enemy.shields > 0 && tag("shields", 21.5, 3.5, enemy.shields),
    tag("health", 12, 21.8, enemy.stunned ? `♥${enemy.health} z` : `♥${enemy.health}`),
    statusTag(enemy.statuses),
  );
}

/** @param {Guide} guide @param {Mission} mission @param {Thing} thing */
function drawThing(guide, mission, thing) {
  const { id, kind, at, beyond, sealed } = thing;
  const kept = colours(guide, thing.tokens);
  const edge = beyond && along([at, beyond]);
  return h(
    "g.thing",
    { key: id, "data-kind": kind, "data-door": beyond && id, class: { sealed } },
    edge && [h("path.frame", { d: edge }), h("path.leaf", { d: edge })],
    h(
      "g",
      { style: boxAt(centreOf(thing)) },
      goalRing(mission.goal.ids.includes(id)),
      !beyond && h("path.body", { d: ICONS[kind] }),
      sealed && h("path.body", { d: ICONS.lock, transform: "translate(4.8 4) scale(.6)" }),
      kept.map((colour, place) =>
        h(
          "g.kept",
          {
            "data-colour": colour,
            transform: `translate(${12 + 10 * place - 5 * kept.length} 18)`,
          },
          h("circle", { cx: 5, cy: 5, r: 5 }),
          h("path", { d: ICONS[colour], transform: "translate(2 2) scale(.25)" }),
        ),
      ),
    ),
    edge && h("path.handle", { d: edge }),
  );
}
