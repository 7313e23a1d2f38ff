/** A map of claims: rows that spread from its center, and the paths between them. */

import { h, redraw } from "/static/kit.js";
import { keyOf } from "../pieces.js";

/** @import { Child } from "/static/types.js" */
/** @import { MapClaim } from "../types.js" */
/** @typedef {{ x: number, row: number }} Place */

const MOST_IN_A_ROW = 4;
const CENTER = "";

/** The claim whose details are open, by the center of its map. @type {Record<string, string>} */
const opened = {};

/** @param {MapClaim} claim */
function parentsOf({ after }) {
  return after.length ? after.map(keyOf) : [CENTER];
}

/** Each claim goes below those that lead to it, as near to them as the row allows.
 * @param {MapClaim[]} claims */
function layOut(claims) {
  /** @type {Map<string, Place>} */
  const places = new Map([[CENTER, { x: 0.5, row: 0 }]]);
  /** @param {MapClaim} claim */
  const above = (claim) => parentsOf(claim).flatMap((key) => places.get(key) ?? []);
  /** @param {MapClaim} claim */
  const wish = (claim) => above(claim).reduce((sum, { x }, _, all) => sum + x / all.length, 0);
  let left = claims;
  let rows = 1;
  for (; left.length; rows += 1) {
    const ready = left.filter((claim) => above(claim).length === parentsOf(claim).length);
    const row = (ready.length ? ready : left).slice(0, MOST_IN_A_ROW);
    row.sort((a, b) => wish(a) - wish(b));
    for (const [at, { name }] of row.entries())
      places.set(keyOf(name), { x: (at + 0.5) / row.length, row: rows });
    left = left.filter((claim) => !row.includes(claim));
  }
  return { places, rows };
}

/**
 * @param {string} center
 * @param {MapClaim[]} claims
 * @param {object} options
 * @param {string[]} options.held
 * @param {string[]} [options.near] those that a path leads to
 * @param {(claim: MapClaim, held: boolean) => Child} [options.drawTools]
 */
export function drawMap(center, claims, { held, near, drawTools }) {
  if (!claims.length) return null;
  const { places, rows } = layOut(claims);
  const owned = new Set([CENTER, ...held.map(keyOf)]);
  /** @param {string} name */
  const standing = (name) => {
    if (owned.has(keyOf(name))) return "Held";
    return near?.includes(name) ? "On a path" : near ? "No path yet" : "Not held";
  };
  /** @param {string} key */
  const style = (key) => ({ "--x": places.get(key)?.x, "--row": places.get(key)?.row });
  /** @param {string} from @param {string} to */
  const drawPath = (from, to) => {
    const [a, b] = [places.get(from), places.get(to)];
    if (!a || !b) return null;
    const ends = { x1: a.x, y1: a.row + 0.5, x2: b.x, y2: b.row + 0.5 };
    return h("line", { ...ends, class: { open: owned.has(from) || owned.has(to) } });
  };
  /** @param {MapClaim} claim */
  const drawClaim = ({ name, turf }) => {
    const onclick = () => {
      opened[center] = opened[center] === name ? "" : name;
      redraw();
    };
    return h(
      "button.claim",
      {
        key: name,
        style: style(keyOf(name)),
        class: { held: owned.has(keyOf(name)), near: near?.includes(name) },
        "aria-label": `${name}${turf ? ", turf" : ""}. ${standing(name)}`,
        "aria-expanded": opened[center] === name,
        onclick,
      },
      h("span", name),
      turf && h("i", "Turf"),
    );
  };
  const open = claims.find(({ name }) => name === opened[center]);
  return [
    h(
      "div.claim-map",
      {
        role: "group",
        "aria-label": `Claims around the ${center.toLowerCase()}`,
        style: { "--rows": rows },
      },
      h(
        "svg",
        { viewBox: `0 0 1 ${rows}`, preserveAspectRatio: "none", "aria-hidden": true },
        claims.map((claim) => parentsOf(claim).map((from) => drawPath(from, keyOf(claim.name)))),
      ),
      h("span.claim.held.center", { style: style(CENTER) }, center),
      claims.map(drawClaim),
    ),
    h(
      "div.claim-detail",
      { "aria-live": "polite" },
      open
        ? [
            h("p", h("strong", open.name), ` · ${standing(open.name)}. `, open.text),
            drawTools?.(open, owned.has(keyOf(open.name))),
          ]
        : h("small", "Press a claim to see what it gives."),
    ),
  ];
}
