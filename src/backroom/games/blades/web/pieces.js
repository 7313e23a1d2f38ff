/** Small drawings that every part of the table uses. */

import { capital, h, term as marked, moveButton, plural, signed } from "/static/kit.js";

/** @import { Child } from "/static/types.js" */
/** @import { Blades, Dial, Part } from "./types.js" */

/** A longer clock is drawn as a plain sector. */
const MOST_SPOKES = 16;

/** A name as a move spells it, and as a pack compares it. @param {string} name */
export function keyOf(name) {
  return name
    .trim()
    .toLowerCase()
    .replace(/[\s-]+/g, "_");
}

/** @param {number} count */
export function diceWords(count) {
  return count > 0 ? plural(count, "die", "dice") : "no dice";
}

/** @param {Part[]} shifts */
export function shiftWords(shifts) {
  return shifts.map(([source, by]) => `${source} ${signed(by)}`).join(", ");
}

/** @param {Blades} table @param {string | null} seat */
export function scoundrelAt({ view }, seat) {
  return view.crew.find((each) => each.seat === seat);
}

/** @param {Blades} table @param {string} seat */
export function nameAt(table, seat) {
  return scoundrelAt(table, seat)?.sheet.name ?? table.nameOf(seat);
}

/** @param {Blades} table @param {string} name */
export function formOf(table, name) {
  return table.forms.find((form) => form.name === name);
}

/** Whether this is the GM, with a story still to run. @param {Blades} table */
export function isRunning({ view, result, past }) {
  return Boolean(view.secrets) && !result && !past;
}

/** A word that explains itself, if the guide knows it.
 * @param {Blades} table @param {string} name @param {Child} [label] */
export function term({ guide }, name, label = name) {
  return marked(guide.terms, name, label);
}

/** @param {number} count @param {(at: number) => Child} draw */
export function times(count, draw) {
  return Array.from({ length: Math.max(0, count) }, (_, at) => draw(at));
}

/** A row of marks, of which the first `on` are filled.
 * @param {"dots" | "boxes" | "shields" | "ticks" | "squares"} shape @param {number} on @param {number} all
 * @param {string} label */
export function marks(shape, on, all, label) {
  return h(
    `span.marks.${shape}`,
    { role: "img", "aria-label": label },
    times(all, (at) => h("i", { class: { on: at < on } })),
  );
}

/** @param {number} rating */
export function dots(rating, all = 4) {
  return marks("dots", rating, all, plural(rating, "dot"));
}

/** What follows from a sheet in the final edition. @param {Blades} table @param {string | null} seat */
export function careerAt({ view }, seat) {
  return view.characters?.careers.find((each) => each.seat === seat);
}

/** @param {Blades} table @param {number} stress @param {string | null} [seat] */
export function stressTrack(table, stress, seat = table.seat) {
  const boxes = careerAt(table, seat)?.stress_boxes ?? table.view.stress_boxes;
  return [
    marks("boxes", stress, boxes, `${stress} of ${boxes} stress`),
    h("small", { "aria-hidden": true }, `${stress}/${boxes}`),
  ];
}

/** A clock's face. It is not read out, so say its count beside it. @param {Dial} dial */
export function face({ ticks, segments }) {
  return h(
    "span.face",
    { "aria-hidden": true, style: { "--ticks": ticks, "--segments": segments } },
    segments <= MOST_SPOKES && times(segments, (at) => h("i", { style: { "--at": at } })),
  );
}

/** A position, with a shape of its own beside its colour. @param {string} name @param {Child} [label] */
export function positionTag(name, label = capital(name)) {
  return h("span.position", { "data-position": name }, label);
}

/** A wax seal with a scoundrel's initial. @param {string} name */
export function seal(name) {
  const [initial] = name;
  const tint = (initial.codePointAt(0) ?? 0) % 5;
  return h("span.seal", { "aria-hidden": true, "data-tint": tint }, initial);
}

/** @param {Child} label @param {() => unknown} onclick @param {string} [classes] */
export function button(label, onclick, classes = "") {
  return h(`button.button${classes}`, { onclick }, label);
}

/** A move's button, which is the main one if the move is the suggested one.
 * @param {Blades} table @param {string} text @param {string} [classes] */
export function answerButton(table, text, classes = "") {
  const next = text === table.view.suggested;
  return moveButton(table, text, { classes: next ? `${classes}.primary` : classes, next });
}

/** The listed moves that begin with one of these words. @param {Blades} table @param {...string} verbs */
export function movesOf(table, ...verbs) {
  return table.moves.filter((move) => verbs.includes(move.text.split(" ")[0]));
}

/** A labelled fact. @param {Child} label @param {Child} value @param {Child} [more] */
export function fact(label, value, more) {
  return h("div.fact", h("span.eyebrow", label), h("strong", value), more && h("small", more));
}
