/** The questions that are put to the crew: its making, its XP and advances, and its rolls. */

import { draftOf, h, moveButton, questionState } from "/static/kit.js";
import { chips, Draft, sending } from "../chip-form.js";
import { answerButton, button, diceWords, formOf } from "../pieces.js";
import { drawOdds, drawPool } from "../roll.js";
import { formButton } from "./dialogs.js";

/** @import { Blades, CrewQuestion, CrewRoll } from "../types.js" */

const ASIDE = ["crew-later", "crew-skip"];
/** With more options than this, they are set closer. */
const FEW = 8;

/** @param {Blades} table */
export function drawDecision(table) {
  const asked = table.view.crew_sheet?.question;
  if (!asked) return null;
  const words = formOf(table, "crew-words");
  const inline = words?.fields.length === 1;
  const options = asked.options.filter(([move]) => !ASIDE.includes(move));
  const waits = asked.options.find(([move]) => move === "crew-later")?.[2];
  return [
    drawParts(table, asked),
    inline && drawOwnWords(table),
    table.question !== null && drawOptions(table, options),
    h(
      "div.row",
      !inline && formButton(table, "crew-words", { about: table.view.stage, classes: "" }),
      formButton(table, "crew-write", { classes: "", yes: "Take it" }),
      formButton(table, "crew-existing", { classes: "" }),
      table.view.stage === "crew_surplus" &&
        formButton(table, "crew-share", { label: "Choose the shares", classes: "" }),
      ASIDE.map((move) => moveButton(table, move, { classes: ".quiet" })),
      formButton(table, "crew-call-off", { classes: ".quiet.last" }),
    ),
    waits && h("small", waits),
    drawWhoAnswers(table),
  ];
}

/** @param {Blades} table */
function drawWhoAnswers({ view, question }) {
  if (question === null || view.waiting.length < 2) return null;
  const how = view.secrets
    ? "You can enter what the table decides."
    : "Any of you can propose an answer.";
  return h("small.soft", `This is for the whole crew. ${how}`);
}

/** @param {Blades} table @param {CrewQuestion} asked */
function drawParts({ guide }, { part }) {
  if (!part) return null;
  return h(
    "ol.crew-parts",
    { "aria-label": "Making the crew" },
    guide.crew_sheet?.parts.map((name, at) =>
      h(
        "li",
        { class: { done: at + 1 < part }, "aria-current": at + 1 === part ? "step" : null },
        h("b", at + 1),
        h("span", name),
      ),
    ),
  );
}

/** @param {Blades} table @param {CrewQuestion["options"]} options */
function drawOptions(table, options) {
  if (!options.some(([, , means]) => means)) {
    const answers = options.map(([move]) => answerButton(table, move, ".choice"));
    return h("div.choices.crew-choices", answers);
  }
  return h(
    "ul.cards.crew-options",
    { class: { many: options.length > FEW } },
    options.map(([move, label, means]) => {
      if (!table.offer(move)) return null;
      const primary = move === table.view.suggested;
      const onclick = () => table.play(move);
      return h(
        "li",
        { key: move },
        h(
          "button.card",
          { class: { primary }, "data-focus": primary ? "next" : null, onclick },
          h("strong.card-name", label),
          means && h("small", means),
        ),
      );
    }),
  );
}

/** One line of the table's own, in place of the listed ones. @param {Blades} table */
function drawOwnWords(table) {
  const form = formOf(table, "crew-words");
  if (!form) return null;
  const about = form.fields[0].label;
  const stored = draftOf(table, `crew-words ${about}`);
  const draft = new Draft(
    { ...form, fields: [{ ...form.fields[0], label: `${about}, in your own words` }] },
    stored,
  );
  const onsubmit = sending(() => stored.send(table, () => table.submit(form.name, draft.values())));
  return h(
    "form.crew-words",
    { key: about, onsubmit },
    draft.draw("text"),
    h("button.button", { type: "submit" }, "Write it"),
  );
}

const review = questionState({ picked: /** @type {Record<number, number>} */ ({}) });

/** All the questions at once. They go as one move, so that the table agrees to them once.
 * @param {Blades} table */
export function drawReview(table) {
  const questions = table.view.crew_sheet?.question?.review ?? [];
  const choices = (table.guide.crew_sheet?.answers ?? []).map((label, xp) => ({
    value: String(xp),
    label: xp ? `${label}: ${xp} XP` : label,
  }));
  if (!choices.every(({ value }) => table.offer(`crew-xp ${value}`))) return null;
  const xp = questions.map(({ answer, counted }, at) => answer ?? review.picked[at] ?? counted);
  const open = xp.filter((_, at) => questions[at].answer === null);
  const mark = () => table.play(open.map((each) => `crew-xp ${each}`));
  return [
    questions.map(({ text, answer }, at) => {
      const choose = (/** @type {string} */ value) =>
        review.set({ picked: { ...review.picked, [at]: Number(value) } });
      return answer === null
        ? h("div.crew-review", chips(`crew-xp-${at}`, text, choices, String(xp[at]), choose))
        : h("p", text, " ", h("b", `${answer} XP`));
    }),
    h(
      "div.row",
      button(`Mark ${xp.reduce((a, b) => a + b, 0)} crew XP`, mark, ".primary"),
      moveButton(table, "crew-skip", { classes: ".quiet" }),
    ),
    h(
      "small.soft",
      "The answers start from this session’s scores. The players have the last word.",
    ),
  ];
}

/** A roll for a cohort or for time in prison: each way to make it, with its odds.
 * @param {Blades} table */
export function drawRolls(table) {
  const asked = table.view.crew_sheet?.question;
  if (!asked) return null;
  const others = asked.options.filter(([move]) => !asked.rolls.some((roll) => roll.move === move));
  /** @param {CrewRoll} roll */
  const drawOne = (roll) =>
    h(
      "div.roll",
      { key: roll.move },
      h(
        "div.tray",
        h("h3.eyebrow", diceWords(roll.dice)),
        drawPool(table, roll),
        roll.note && h("small", roll.note),
        h("div.row.throw-it", answerButton(table, roll.move, ".roll-it")),
      ),
      drawOdds(roll.odds),
    );
  const extras = others.map(([move, label, means]) =>
    moveButton(table, move, {
      label: h("span", label, means && h("small", means)),
      classes: ".small",
    }),
  );
  return [asked.rolls.map(drawOne), h("div.row.crew-extras", extras)];
}
