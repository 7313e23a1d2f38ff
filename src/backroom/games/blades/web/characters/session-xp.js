/** The end of a session: each player's questions, and the tracks that their XP goes on. */

import { capital, h, moveButton, questionState } from "/static/kit.js";
import { chips } from "../chip-form.js";
import { marks, movesOf, nameAt, scoundrelAt } from "../pieces.js";
import { xpOn } from "./paper.js";

/** @import { Asked, Blades } from "../types.js" */

const picks = questionState({ answers: /** @type {Record<number, string>} */ ({}) });

/** @param {Blades} table */
export function drawSessionXp(table) {
  const asked = table.view.characters?.asked ?? [];
  const own = table.question !== null && asked.find(({ seat }) => seat === table.seat);
  if (own) return own.questions.length ? drawQuestions(table, own) : drawTracks(table, own);
  /** @param {Asked} each */
  const progress = ({ questions, xp }) =>
    questions.length ? "Answering" : xp ? `${xp} XP to mark` : "Done";
  return [
    h(
      "ul.roll-call",
      asked.map((each) => h("li", h("strong", nameAt(table, each.seat)), progress(each))),
    ),
    h("div.row", moveButton(table, "go-on", { classes: ".quiet" })),
  ];
}

/** @param {Blades} table @param {Asked} asked */
function drawQuestions(table, { questions }) {
  const choices = movesOf(table, "answer")
    .filter(({ text }) => table.offer(text))
    .map(({ text, label }) => ({ value: text, label }));
  const answers = questions.map((_, at) => picks.answers[at]);
  /** @param {string} question @param {number} at */
  const drawOne = (question, at) =>
    chips(`trigger-${at}`, question, choices, answers[at], (value) =>
      picks.set({ answers: { ...picks.answers, [at]: value } }),
    );
  const props = { disabled: !answers.every(Boolean), onclick: () => table.play(answers) };
  return [
    h("div.stack.xp-questions", questions.map(drawOne)),
    h("div.row", h("button.button.primary", props, "Count my XP")),
  ];
}

/** @param {Blades} table @param {Asked} asked */
function drawTracks(table, { seat, xp }) {
  const sheet = scoundrelAt(table, seat)?.sheet;
  if (!sheet) return null;
  /** @param {[string, number]} track */
  const drawOne = ([track, boxes]) => {
    const marked = xpOn(sheet, track);
    /** @param {number} amount @param {string} words */
    const mark = (amount, words) => {
      const text = `xp ${track} ${amount}`;
      const label = [words, h("span.unseen", ` in ${capital(track)}`)];
      const best = text === table.view.suggested;
      return moveButton(table, text, { label, classes: best ? ".primary" : "", next: best });
    };
    return h(
      "li",
      { key: track },
      h(
        "span",
        h("strong", capital(track)),
        marks("ticks", marked, boxes, `${marked} of ${boxes} XP`),
        h(
          "small",
          `${boxes - marked} more for ${track === "playbook" ? "an ability" : "an action dot"}`,
        ),
      ),
      mark(1, "Mark 1"),
      xp > 1 && mark(xp, `Mark ${xp}`),
    );
  };
  return h("ul.xp-tracks", Object.entries(table.guide.creation?.tracks ?? {}).map(drawOne));
}
