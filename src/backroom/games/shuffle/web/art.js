/** Icons, and a picture for any card. Where the pack has none, one is drawn from the card's name. */

import { h, pictureUrl } from "/static/kit.js";

/** @import { Printed } from "./types.js" */

const HAT = "M7 12l1-7 4 1 4-1 1 7 6 1q-11 5-22 0zM6 18q6 2 12 0l3 5H3z";
const LENS = "M10 2a8 8 0 1 0 4 15l6 6 3-3-6-6a8 8 0 0 0-7-12zm0 3a5 5 0 1 1 0 10 5 5 0 0 1 0-10z";
const CASE = "M8 3h8v4h7v6H1V7h7zm2 2v2h4V5zM1 14h9v2h4v-2h9v7H1z";
const GUN = "M1 7h2V6h1v1h13l2-2 1 1-1 2 4 10-5 1-2-6-1 2h-4l-1-4H1zm11 4 .5 3h2l1-3z";

/** Each on a square of 24. @type {Record<string, string>} */
const ICONS = {
  who: HAT,
  character: HAT,
  what: LENS,
  where: "M1 22V11h5v11h1V6h2V2h2v4h3v16h1V9h5v5h3v8zM9 9v2h3V9zm0 4v2h3v-2z",
  informant: "M2 10q0-6 10-6t10 6h-5V8H7v2zM8 10h8l5 7v4H3v-4zm4 2.5a3 3 0 1 0 0 6 3 3 0 0 0 0-6z",
  action: GUN,
  loot: CASE,
  goon: "M3 9q0-3 4-3v6h1V5q2-2 4 0v7h1V5q2-2 4 0v7h1V7q3-1 3 2v7l-4 4v3H7v-3l-4-4z",
  reaction: "M14 1 4 14h6l-1 9 11-14h-7z",
  patrol: "M5 18v-5a7 7 0 0 1 14 0v5zM3 19h18v3H3zM11 0h2v4h-2zM2 4l1-1 3 3-1 1zm19-1 1 1-3 3-1-1z",
  change: "M7 2l6 7H9v12H5V9H1zm10 20-6-7h4V3h4v12h4z",
  agenda: "M1 4h8l2 3h12v2H1zm0 6h22v11H1z",
  shield: "M12 1l10 3v8q0 7-10 11Q2 19 2 12V4z",
  wanted: "M12 1l3 8h8l-6.5 5 2.5 9-7-5.5L5 23l2.5-9L1 9h8z",
  cards: "M9 2h12v17H9zM3 6l4.5-1v15.5H16L6 23z",
  tick: "M2 13l3-3 4 4L19 4l3 3L9 20z",
  up: "M12 4l10 15H2z",
  down: "M12 20 2 5h20z",
};

/** Things that a name may speak of. @type {[RegExp, string][]} */
const OBJECTS = [
  [
    /\beye\b|wiretap|witness/i,
    "M0 12q12-15 24 0-12 15-24 0zm12-5a5 5 0 1 0 0 10 5 5 0 0 0 0-10zm0 2a3 3 0 1 1 0 6 3 3 0 0 1 0-6z",
  ],
  [/heron|bird|swan|crane/i, "M2 5l6-2q3-1 3 2l-1 4q8-1 12 8l-8-1v6h3v1H9v-1h4v-6q-7-2-5-10z"],
  [/badge/i, "M12 1l10 3v8q0 7-10 11Q2 19 2 12V4zm0 4-2 5H6l3 3-1 5 4-3 4 3-1-5 3-3h-4z"],
  [
    /\bcar\b|\bride\b/i,
    "M0 17q0-7 4-7l2-4h8l3 4q7 0 7 7h-2a3 3 0 0 1-6 0H8a3 3 0 0 1-6 0zM7 7.5 6 10h9l-2-2.5z",
  ],
  [/torch|fire|arson/i, "M12 1q9 9 8 15-1 7-8 7t-8-7q0-4 3-7l2 3q3-4 3-11zm0 13q-5 6 0 7 5-1 0-7z"],
  [
    /\bsafe\b/i,
    "M2 2h20v19h-2v2h-3v-2H7v2H4v-2H2zm10 4a5 5 0 1 0 0 10 5 5 0 0 0 0-10zm0 2a3 3 0 1 1 0 6 3 3 0 0 1 0-6z",
  ],
  [/revolver|pistol|gun|bullet|shot|murder|hit\b/i, GUN],
  [/money|payroll|cash|ransom|bribe|heist|payoff|suitcase|satchel|bonds|robbery|plates/i, CASE],
  [
    /letter|note|will\b|ticket|telegram|confession|blackmail|deed|alibi|ballot/i,
    "M1 5h22L12 14zM1 7l11 9 11-9v13H1z",
  ],
  [/ledger|book|diary|file|record/i, "M4 2h16v16H7v2h13v2H4zm4 4v4h8V6z"],
  [
    /negative|photo|film|picture/i,
    "M8 4h8l1 3h6v13H1V7h6zm4 4a5 5 0 1 0 0 10 5 5 0 0 0 0-10zm0 2a3 3 0 1 1 0 6 3 3 0 0 1 0-6z",
  ],
  [/diamond|jewel|pearl|emerald|sapphire|ruby|ring\b|necklace/i, "M6 3h12l5 6H1zM1 10h22L12 22z"],
  [
    /\bkey\b/i,
    "M6 7a5 5 0 1 0 5 6.5h5V17h2v-3.5h2V18h3v-7.5H11A5 5 0 0 0 6 7zm0 3a2 2 0 1 1 0 4 2 2 0 0 1 0-4z",
  ],
  [/poison|bottle|gin\b|whisk|rye\b|hooch|vial/i, "M10 1h4v6l3 4v12H7V11l3-4zM9 13v6h6v-6z"],
];

/** Pictures lie on 120 by 60. */
const COAT = "M30 60q2-11 18-14l3-8 5 4q-6-5-6-17h20q0 12-6 17l5-4 3 8q16 3 18 14z";
const GOWN = "M36 60q2-9 19-12v-6q-9 3-11-3 4-3 4-15h24q0 12 4 15-2 6-11 3v6q17 3 19 12z";
const HATS = [
  "M49 21l2-12 9 2 9-2 2 12 12 2q-23 9-46 1z",
  "M49 22q0-14 11-14t11 14l7 1q-18 7-36 0z",
  "M47 21q1-10 14-10t13 9l7 5-32 2z",
];
const BRIMS = [
  "M33 29q7-8 16-10 1-9 11-9t11 6q11-1 17 3-27 12-55 10z",
  "M47 28q-2-17 13-17t13 17zM66 14q6-11 14-10-3 8-12 12z",
];
const LADY =
  /widow|singer|heiress|girl|nurse|lady|madam|miss|mrs|dame|sister|wife|starlet|countess|daughter|\b(she|her)\b/i;
/** Spectacles, a cigarette, a pocket handkerchief, a lapel. */
const TRIMS = [
  "M53 30a3 3 0 1 0 6 0 3 3 0 1 0-6 0M59 30h2a3 3 0 1 0 6 0 3 3 0 1 0-6 0",
  "M62 37l7 2",
  "M53 29l5 1M62 30l5-1",
  "M49 47l7 13M71 47l-7 13",
];

/** @param {string} name */
export function icon(name) {
  const frame = { viewBox: "0 0 24 24", "aria-hidden": true, "data-icon": name };
  return h("svg.icon", frame, h("path", { d: ICONS[name] ?? LENS }));
}

/** The same numbers for the same name, every time. @param {string} name */
function numbersFrom(name) {
  let state = 7;
  for (const letter of name) state = (state * 31 + letter.charCodeAt(0)) % 2147483647;
  return (/** @type {number} */ below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

/** @typedef {ReturnType<typeof numbersFrom>} Next */

/** @param {string} words @param {Next} next */
function figure(words, next) {
  const [body, hats] = LADY.test(words) ? [GOWN, BRIMS] : [COAT, HATS];
  return [
    h("circle.lamp", { cx: 52 + next(17), cy: 32, r: 29 }),
    h("path.blinds", { d: "M0 14l120-16M0 24l120-16M0 34l120-16M0 44l120-16M0 54l120-16" }),
    h("path", { d: body }),
    h("path", { d: hats[next(hats.length)] }),
    h("path.trim", { d: TRIMS[next(TRIMS.length)] }),
    h("path.blood", {
      d: body === COAT ? "M58 46h4l-1 3 2 11h-6l2-11z" : "M57 36q3-3 6 0-3 3-6 0z",
    }),
  ];
}

/** @param {Next} next */
function skyline(next) {
  let [roofs, windows] = ["M-200 60", ""];
  for (let x = -200; x < 320; ) {
    const [width, top] = [9 + next(12), 16 + next(28)];
    roofs += next(4) ? `V${top}h${width}` : `V${top}h3v-5h2v-6h1v6h2v5h${width - 8}`;
    for (let y = top + 4; y < 56; y += 6) {
      if (next(2)) windows += `M${x + 2 + next(width - 5)} ${y}h2v3h-2z`;
    }
    x += width;
  }
  return [
    h("circle.lamp", { cx: 35 + next(50), cy: 26, r: 22 }),
    h("path", { d: `${roofs}V60z` }),
    h("path.lamp", { d: windows }),
  ];
}

/** @param {string} outline @param {Next} next */
function exhibit(outline, next) {
  const transform = `rotate(${next(25) - 12} 60 32) translate(40 12) scale(1.67)`;
  return [
    h("path.lamp", { d: "M48 0h24l28 60H20z" }),
    h("path.outline", { d: outline, transform }),
  ];
}

/** @param {Pick<Printed, "name" | "kind"> & Partial<Printed>} card */
export function picture({ name, kind, column, flavour, picture }) {
  const src = pictureUrl(picture);
  if (src) return h("img.photo", { src, alt: "", draggable: "false" });
  const next = numbersFrom(name);
  const subject = column ?? kind;
  const object =
    ["what", "loot", "action"].includes(subject) && OBJECTS.find(([words]) => words.test(name));
  const drawing = () => {
    if (["who", "character", "informant"].includes(subject)) {
      return figure(`${name} ${flavour ?? ""}`, next);
    }
    if (subject === "where") return skyline(next);
    return exhibit(object ? object[1] : (ICONS[subject] ?? LENS), next);
  };
  return h("svg.art", { viewBox: "0 0 120 60", "aria-hidden": true }, drawing());
}
