/** The pieces, each drawn around (0, 0). Every kind has a shape of its own, and a label. */

import { h } from "/static/kit.js";

/** @import { Child } from "/static/types.js" */
/** @import { Colour, PlacedHero } from "./types.js" */

const SHAPES = {
  red: "M0-.46.46 0 0 .46-.46 0z",
  yellow: "M-.21-.37h.42L.43 0 .21.37h-.42L-.43 0z",
  orange: "M0-.43.42-.12.27.37h-.54L-.42-.12z",
};

/** Set large and then scaled, since browsers misplace type of under a pixel. @param {Child} text */
function label(text) {
  return h("text", { y: 4.2, transform: "scale(.03)" }, text);
}

/** @param {{ colour: Colour, initiative?: number }} enemy */
export function enemyToken({ colour, initiative }) {
  return h(
    "g.token",
    { class: colour },
    h("path", { d: SHAPES[colour] }),
    label([colour[0].toUpperCase(), initiative]),
  );
}

/** @param {Pick<PlacedHero, "name" | "down">} hero */
export function heroToken({ name, down }) {
  const words = name.split(" ").map((word) => [...word]);
  const letters = words.length > 1 ? [words[0][0], words[1][0]] : words[0].slice(0, 2);
  return h(
    "g.token.hero",
    { class: { down } },
    h("circle", { r: 0.38 }),
    label(letters),
    down && h("path.struck", { d: "M-.3.3.3-.3" }),
  );
}

export function objectToken() {
  return h("g.token.object", h("path", { d: "M-.29-.29h.58v.58h-.58zl.58.58m0-.58-.58.58" }));
}

/** A drawing of one square, to stand beside words. @param {Child} drawing */
export function icon(drawing) {
  return h("svg.icon", { viewBox: "-.5 -.5 1 1", "aria-hidden": true }, drawing);
}
