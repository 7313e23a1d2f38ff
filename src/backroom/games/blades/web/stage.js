/** The middle of the table: what has just happened, what is asked, and the ways to answer. */

import { byHand, h, moveButton } from "/static/kit.js";
import { drawAbilities, isAbility } from "./abilities.js";
import { drawApproaches, drawFork } from "./approaches.js";
import { drawCall } from "./call.js";
import { drawPick } from "./campaign/index.js";
import { drawDeclaration } from "./declare.js";
import { drawGmMoves } from "./gm.js";
import { drawCoach } from "./lessons.js";
import { ASIDES, PARTS } from "./parts.js";
import {
  answerButton,
  button,
  formOf,
  movesOf,
  nameAt,
  scoundrelAt,
  stressTrack,
  term,
} from "./pieces.js";
import { drawBlow, drawResistance, drawRoll } from "./roll.js";
import { drawAnchor } from "./scroll-to-question.js";
import { drawOffers, drawStepIn } from "./teamwork.js";
import { drawThrown } from "./thrown.js";

/** @import { Child } from "/static/types.js" */
/** @import { Blades } from "./types.js" */

const COSTLY = [
  "prepare",
  "favour",
  "rally",
  "price",
  "face",
  "shield",
  "respite",
  "offer_effect",
  "choose_option",
];
/** A longer label is set as a sentence, and not as a title. */
const WORDY = 70;

/** @type {Record<string, (table: Blades) => Child>} */
const STAGES = {
  turn: (table) => [drawCoach(table), drawApproaches(table)],
  fork: drawFork,
  campaign_pick: drawPick,
  floor: (table) => [drawCoach(table), drawDeclaration(table), drawGmMoves(table)],
  respite: (table) => [drawRemedies(table), drawGmMoves(table), drawCoach(table)],
  judge: (table) => [drawCoach(table), drawCall(table)],
};

/** @param {Blades} table */
export function drawStage(table) {
  const { view, question } = table;
  const asked = question !== null;
  const stages = Object.assign({}, STAGES, ...PARTS.map((part) => part.stages));
  return h(
    "section.stage",
    { "aria-label": "Play", "data-stage": view.stage, class: { asked } },
    drawAnchor(table),
    drawThrown(table),
    drawMissingEffects(table),
    h(
      "header.asking",
      h("div", drawAttempt(table), h("h2", { tabindex: -1, "data-focus": "rest" }, view.prompt)),
      drawOwnStress(table),
    ),
    (stages[view.stage] ?? drawQuestion)(table),
    drawOffers(table),
    drawAnswers(table),
    h(
      "div.row.asides",
      ASIDES.map((draw) => draw(table)),
    ),
    view.stage !== "turn" && drawGo(table),
  );
}

/** @param {Blades} table */
function drawAttempt(table) {
  const { attempt, prompt } = table.view;
  if (!attempt) return null;
  const how = { act: "", gather: "Gather information", setup: "Set up" }[attempt.purpose];
  return h(
    "p.attempt",
    h("strong", nameAt(table, attempt.seat)),
    h("span", term(table, attempt.action)),
    how && h("span", term(table, how)),
    attempt.retry && h("span", "A bigger risk"),
    !prompt.includes(attempt.goal) && h("q", attempt.goal),
  );
}

/** Until their first attempt: how the table dealt with a sheet that had no effect dots.
 * @param {Blades} table */
function drawMissingEffects({ events, seat }) {
  const last = events.findLast(
    ({ kind, data }) => data.seat === seat && ["cast", "attempt", "correction"].includes(kind),
  );
  const { effects, no_effects } = last?.data ?? {};
  const told = no_effects || (Array.isArray(effects) && effects.length > 0);
  return Boolean(told) && h("p.hint", last?.text);
}

/** For the GM, what the crew has asked in this scene. @param {Blades} table */
function drawAnswers({ view }) {
  if (!view.secrets || !view.answers.length) return null;
  return [
    h("h3.eyebrow", "Asked in this scene: answer truly"),
    h(
      "ul.questions.asked-of-gm",
      view.answers.map(({ n, who, action, question, text }) =>
        h(
          "li.question",
          { key: n },
          question && h("strong", question),
          h("small", `${who}, with ${action}. ${text}`),
        ),
      ),
    ),
  ];
}

/** Beside a question that may cost stress, since the sheet may be off the screen.
 * @param {Blades} table */
function drawOwnStress(table) {
  const sheet = scoundrelAt(table, table.seat)?.sheet;
  if (!sheet || !COSTLY.includes(table.view.stage)) return null;
  return h(
    "p.own-stress",
    h("span.eyebrow", term(table, "Stress", "Your stress")),
    stressTrack(table, sheet.stress),
  );
}

/** A roll to prepare, a danger to face, or a plain choice. @param {Blades} table */
function drawQuestion(table) {
  const { roll, blow, stage, suggested } = table.view;
  const lesson = drawCoach(table);
  if (stage === "prepare" && roll) return [drawBlow(table), drawRoll(table, roll, lesson)];
  const answers = table.moves.filter(({ text }) => !isAbility(text));
  const named = table.view.clocks.filter(({ danger }) => danger).map(({ name }) => name);
  const settling = byHand(table, { classes: ".choice", suggest: { named } });
  const buttons = h(
    "div.choices",
    { class: { wordy: answers.some(({ label }) => label.length > WORDY) } },
    settling.button,
    answers.map(({ text }, at) =>
      suggested && !settling.leads
        ? answerButton(table, text, ".choice")
        : moveButton(table, text, { classes: ".choice", next: at === 0 && !settling.leads }),
    ),
    drawStepIn(table, "protect"),
  );
  const choices = [settling.applied, drawAbilities(table), buttons];
  if (blow?.resistance)
    return [drawBlow(table), drawResistance(table, blow.resistance, choices, lesson)];
  return [drawBlow(table), choices, lesson, roll && drawRoll(table, roll)];
}

/** @param {Blades} table */
function drawRemedies(table) {
  const remedies = movesOf(table, "clear-stress", "restore-armor", "recover", "heal");
  return [
    h(
      "div.choices",
      remedies.map(({ text }) => answerButton(table, text, ".choice")),
    ),
    remedies.length > 0 && [
      h("p.soft", "Agree with the table how far your scoundrel recovers."),
      h("div.row", answerButton(table, "ready")),
    ],
    !table.moves.length && formOf(table, "edit") && h("p.soft", "Your scoundrel is rested."),
  ];
}

/** @param {Blades} table */
function drawGo(table) {
  const { campaign, attempt, stage } = table.view;
  // Between a campaign's rolls the bots go once the person has, and only activities interact.
  if (campaign && !attempt && stage !== "activities") return null;
  if (!table.info.bots_waiting || table.question === null || table.view.stage === "fork")
    return null;
  return h(
    "div.row",
    button("Let the bots go", () => table.act({ action: "go" })),
  );
}
