/** Coaching: a game's lessons, each shown until it has been read or acted on (docs/page.md). */

import { recall, remember } from "../net/storage.js";
import { toast } from "./announce.js";
import { h } from "./dom.js";
import { inputOf } from "./fields.js";
import { redraw } from "./render.js";

/** @import { Child, Table } from "../types.js" */

/** The lessons that have been drawn for the question in hand. @type {Set<string>} */
const shown = new Set();
let shownAt = "";

/** @returns {string[]} */
const learnt = () => recall("learnt", []);

/** @param {Iterable<string>} lessons */
function learn(lessons) {
  remember("learnt", [...new Set([...learnt(), ...lessons])]);
  redraw();
}

/** @param {Table} table @param {string} name */
export function isDue({ seat, past, result, info }, name) {
  if (!seat || past || result || !recall("coaching", true)) return false;
  return !learnt().includes(`${info.game} ${name}`);
}

/** The first of `lessons` that applies and has not been learnt. None shows beside the primer.
 * @param {Table} table @param {Record<string, Child>} lessons falsy where one does not apply */
export function coach(table, lessons) {
  const name = Object.keys(lessons).find((each) => lessons[each] && isDue(table, each));
  if (!name || (shown.has(`${table.info.game} primer`) && isDue(table, "primer"))) return null;
  return h(
    "div.coach",
    { key: `coach ${name}`, role: "note", "aria-label": "Coach" },
    h("p", h("strong.eyebrow", "Coach"), " ", lessons[name]),
    drawAnswers(table, name),
  );
}

/** A lesson's two buttons. @param {Table} table @param {string} name @param {Child} [between] */
export function drawAnswers(table, name, between) {
  const lesson = `${table.info.game} ${name}`;
  const at = `${table.seat} ${table.question}`;
  if (at !== shownAt) shown.clear();
  shownAt = at;
  shown.add(lesson);
  const stop = () => {
    setCoaching(false);
    toast("Coaching is off. The menu can turn it on again.");
  };
  return h(
    "div.row",
    h("button.button.small", { onclick: () => learn([lesson]) }, "Got it"),
    between,
    h("button.button.small.quiet", { onclick: stop }, "Stop coaching"),
  );
}

/** Whoever answers a question has no more need of the lessons that led up to it.
 * @param {Table} table @param {() => Promise<boolean>} move */
export async function learnByDoing({ seat, question, now }, move) {
  const lessons = `${seat} ${question}` === shownAt ? [...shown] : [];
  const accepted = await move();
  if (accepted && lessons.length && now().question !== question) learn(lessons);
  return accepted;
}

/** Turning it on begins the lessons again. @param {boolean} on */
function setCoaching(on) {
  remember("coaching", on);
  if (on) remember("learnt", null);
  redraw();
}

export function coachSwitch() {
  const onchange = (/** @type {Event} */ event) => setCoaching(inputOf(event).checked);
  const box = h("input", { type: "checkbox", checked: recall("coaching", true), onchange });
  return h("div.field", h("label.check", box, "Coach me through my first turns"));
}
