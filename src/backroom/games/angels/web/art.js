/** Line drawings, each in a box of 24 by 24. */

import { h, pictureUrl } from "/static/kit.js";

/** @import { Guide } from "./types.js" */

/** @type {Record<string, string>} */
export const ICONS = {
  move: "M4 5l7 7-7 7M13 5l7 7-7 7",
  attack: "M12 5a7 7 0 1 0 .01 0zM12 1v7M12 16v7M1 12h7M16 12h7",
  interact: "M12 2l8.5 5v10L12 22l-8.5-5V7zM12 9a3 3 0 1 0 .01 0zM12 15v7",
  effect: "M13 2L5 14h6l-1 8 9-13h-6z",
  shield: "M12 2l8 3v7c0 5-4 8-8 10-4-2-8-5-8-10V5z",
  focus: "M12 2l3 7 7 3-7 3-3 7-3-7-7-3 7-3z",
  rest: "M20 12H5M11 5l-7 7 7 7",
  wound: "M12 3l10 18H2zM12 10v5M12 18v.1",
  goal: "M6 22V3M6 4h13l-3 4.5 3 4.5H6",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  console: "M3 4h18v12H3zM7 8l3 2-3 2M12 12h5M9 16l-2 4h10l-2-4",
  crate: "M3 4h18v16H3zM3 8h18M3 16h18M7 8l10 8M17 8L7 16",
  barrel: "M6 3h12c2 6 2 12 0 18H6C4 15 4 9 6 3zM12 7c4 4 4 9 0 9s-3-4-1-5z",
  door: "M4 21V3h16v18zM12 3v18M9 11v2M15 11v2",
  ally: "M12 3a4 4 0 1 0 .01 0zM4 21c0-5 3-8 8-8s8 3 8 8z",
  red: "M12 3l10 17H2z",
  blue: "M4 4h16v16H4z",
  green: "M4 20C3 9 10 4 20 4c0 11-5 17-16 16z",
  purple: "M12 1l10 11-10 11L2 12z",
  white: "M12 1l3.2 7.5 7.8.5-6 5.5 2 8-7-4.5-7 4.5 2-8L1 9l7.8-.5z",
};

/** An enemy's base has a shape for its colour. */
const BASES = {
  red: "M1 3h22v7L12 24 1 10z",
  yellow: "M5 2h14l3 3v14l-3 3H5l-3-3V5z",
  orange: "M6 1.5h12L24 12l-6 10.5H6L0 12z",
};

/** One for each kind of enemy, in the pack's order. */
const FACES = [
  "M12 7a3.5 3.5 0 1 0 .01 0zM12 10.5v.1",
  "M7 8l3.5 2.5M17 8l-3.5 2.5M10 14.5h4",
  "M7 8.5h10M12 8.5V16",
  "M8 8v.1M16 8v.1M12 11v.1M9.5 14.5h5",
  "M12 6v10M7 10.5h10M12 8l2.5 2.5L12 13l-2.5-2.5z",
  "M7 7l1.5 7h7L17 7l-3 3-2-4-2 4z",
  "M8 7v5M12 7v9M16 7v5",
  "M7 12l5-5 5 5M9.5 14.5L12 12l2.5 2.5",
  "M12 6c4 4 4 9 0 9s-3-4-1-5z",
  "M12 6v5a2.5 2.5 0 1 1-2.5 2.5",
  "M7.5 7.5h9v6h-9zM7.5 7.5L12 11l4.5-3.5",
  "M12 7v8M8 11h8",
  "M8.5 15V7h7v8M13 11v.1",
  "M12 6v10M15 8h-4.5a1.5 1.5 0 0 0 0 3h3a1.5 1.5 0 0 1 0 3H9",
];

/** A tint, a helmet and a visor for each hero, in the pack's order. */
const LOOKS = [
  [
    "light-dark(#006a66, #5ee6d8)",
    "M6.5 8l2.5-4h6l2.5 4v6l-3 3h-5l-3-3z",
    "M8 8.5h8v2.2h-2.8V15h-2.4v-4.3H8z",
  ],
  [
    "light-dark(#2553b0, #8fb8ff)",
    "M12 3.5c4 0 6 3 6 6.5s-2.5 7-6 7-6-3.5-6-7 2-6.5 6-6.5zM17 8V2.5h1V10z",
    "M7.8 8.5h8.4c0 4-1.7 5.5-4.2 5.5s-4.2-1.5-4.2-5.5z",
  ],
  [
    "light-dark(#6638b8, #c9a6ff)",
    "M12 2l5 4.5 2 9-7 2-7-2 2-9z",
    "M8 9.5l4-2.5 4 2.5-1.5 4.5-2.5 1.5L9.5 14z",
  ],
  [
    "light-dark(#276b1a, #9be88c)",
    "M7 5h10v3h2v5h-2v2l-2 2H9l-2-2v-2H5V8h2z",
    "M9.7 8a1.8 1.8 0 1 0 .01 0zM14.3 8a1.8 1.8 0 1 0 .01 0zM10 13.5h4v1.5h-4z",
  ],
  [
    "light-dark(#a3246c, #ffb0dc)",
    "M5 3l4 2.5h6L19 3l-1.5 10-5.5 4.5L6.5 13z",
    "M7.5 8.5L12 10l4.5-1.5-.5 2.8-4 1.7-4-1.7z",
  ],
  [
    "light-dark(#34495e, #e9f1fa)",
    "M11 1.5h2V4c3 .3 4.5 2.5 4.5 5.5V16l-3.5 1h-4l-3.5-1V9.5C6.5 6.5 8 4.3 11 4z",
    "M7.8 8.5h8.4V11H7.8zM10 13h1v2.5h-1zM13 13h1v2.5h-1z",
  ],
  [
    "light-dark(#9c3d00, #ffb27a)",
    "M12 2l2 3 3-1 .5 9-2.5 4H9l-2.5-4L7 4l3 1z",
    "M8.5 8.5h7v3h-7z",
  ],
  [
    "light-dark(#6b5a00, #e6d470)",
    "M7 8c0-6 10-6 10 0h2.5v1.5H17V14l-2 3H9l-2-3V9.5H4.5V8z",
    "M12 4.7a1.3 1.3 0 1 0 .01 0zM8.5 10.5h7v2h-7z",
  ],
];

/** @param {string} name */
export function icon(name) {
  const props = { viewBox: "0 0 24 24", "aria-hidden": true, "data-icon": name };
  return h("svg.icon", props, h("path", { d: ICONS[name] }));
}

/** @param {Guide} guide @param {string} key */
function lookOf(guide, key) {
  return LOOKS[Object.keys(guide.heroes).indexOf(key) % LOOKS.length];
}

/** The style that gives an element its hero's colour. @param {Guide} guide @param {string} key */
export function tint(guide, key) {
  return { "--tint": lookOf(guide, key)[0] };
}

/** A pack's picture in a circle, over what would be drawn without it.
 * @param {string | undefined} picture @param {number} y @param {number} radius */
function cameo(picture, y, radius) {
  const href = pictureUrl(picture);
  const frame = { x: 12 - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
  return href && h("image.cameo", { href, ...frame, preserveAspectRatio: "xMidYMid slice" });
}

/** @param {Guide} guide @param {string} key */
export function bust(guide, key) {
  const [, helmet, visor] = lookOf(guide, key);
  return h(
    "g.bust",
    { style: tint(guide, key) },
    h("circle", { cx: 12, cy: 12, r: 11.2 }),
    h("path.suit", { d: "M4.5 20.3Q7 16.5 12 16.5t7.5 3.8a11.2 11.2 0 0 1-15 0z" }),
    h("path.helmet", { d: helmet }),
    h("path.visor", { d: visor }),
    cameo(guide.heroes[key].picture, 12, 10.6),
  );
}

/** @param {Guide} guide @param {string} key */
export function portrait(guide, key) {
  return h("svg.portrait", { viewBox: "0 0 24 24", "aria-hidden": true }, bust(guide, key));
}

/** @param {keyof typeof BASES} colour @param {number} [look] @param {Guide} [guide] */
export function base(colour, look, guide) {
  return h(
    "g.base",
    { "data-colour": colour },
    h("path", { d: BASES[colour] }),
    look !== undefined && h("path.face", { d: FACES[look % FACES.length] }),
    look !== undefined && cameo(guide?.enemy_pictures[look], colour === "red" ? 11 : 12, 7.6),
  );
}

/** @param {keyof typeof BASES} colour @param {number} [look] @param {Guide} [guide] */
export function emblem(colour, look, guide) {
  return h("svg.emblem", { viewBox: "0 0 24 24", "aria-hidden": true }, base(colour, look, guide));
}
