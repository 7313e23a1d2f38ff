/** An authored score's choices: the ways at an obstacle, its questions, and the ways on. */

import { capital, die, h, moveButton, percent, questionState } from "/static/kit.js";
import { chips } from "./chip-form.js";
import { answerButton, diceWords, nameAt, positionTag, term, times } from "./pieces.js";
import { drawStopSwitch } from "./routine.js";

/** @import { Approach, Blades, Prospect, Question, Way } from "./types.js" */

const WALKING_AWAY =
  "This decides for the whole crew. The score is lost and pays nothing, and it still brings heat.";

const purpose = questionState({ verb: "act" });

/** @param {Blades} table */
export function drawApproaches(table) {
  const obstacle = table.view.score?.obstacle;
  if (!obstacle) return null;
  const { approaches, questions } = obstacle;
  const canSetUp = approaches.filter((each) => table.offer(`setup ${each.number}`)).length > 0;
  const verb = canSetUp ? purpose.verb : "act";
  const main = table.view.suggested ?? "";
  const purposes = [
    { value: "act", label: "Fill the clock" },
    { value: "setup", label: "Set up the others" },
  ];
  const warning = `This decides for the whole crew. ${obstacle.failing}`;
  const asking = main.startsWith("gather ");
  const [wait, hire] = [drawWait(table), answerButton(table, "hire")];
  // The main button comes first, where a phone shows it.
  const first =
    (main === "wait" && wait) ||
    (main === "hire" && hire) ||
    (main.startsWith("setup ") && verb === "act" && answerButton(table, main));
  return [
    first && h("div.row", first),
    asking && [drawQuestions(table, questions, true), h("h3.eyebrow", "Or act now")],
    canSetUp && chips("purpose", "In order to", purposes, verb, (verb) => purpose.set({ verb })),
    (verb === "setup" || main.startsWith("setup ")) &&
      h("p.hint", `Set up: ${table.guide.terms["Set up"]}`),
    h(
      "ul.cards",
      { "aria-label": "Approaches" },
      approaches.map((each) => drawCard(table, each, verb)),
    ),
    !asking && drawQuestions(table, questions, false),
    h(
      "div.row",
      [wait, hire].filter((each) => each !== first),
      moveButton(table, "pass"),
      drawStopSwitch(table),
      moveButton(table, "give-up", { classes: ".quiet.last", warning }),
      moveButton(table, "walk-away", { classes: ".quiet", warning: WALKING_AWAY }),
    ),
  ];
}

/** @param {Blades} table @param {Question[]} questions @param {boolean} first they head the list */
function drawQuestions(table, questions, first) {
  if (!questions.length) return null;
  const gather = term(table, "Gather information");
  return [
    questions.every((each) => each.answer)
      ? h("h3.eyebrow", "What the crew has learnt")
      : h("h3.eyebrow", !first && "Or ", gather, " first"),
    h(
      "ul.questions",
      questions.map((each) => drawQuestion(table, each)),
    ),
  ];
}

/** Waiting bots are let go, which keeps this seat's turn open. @param {Blades} table */
function drawWait(table) {
  const wait = answerButton(table, "wait");
  if (!table.info.bots_waiting || table.question === null) return wait;
  const onclick = () => table.act({ action: "go" });
  return h("button.button", { onclick, ...asMain(table, "wait") }, "Let the bots go");
}

/** The props that make a control the main one, if its move is the suggested one.
 * @param {Blades} table @param {string} text */
function asMain(table, text) {
  return text === table.view.suggested ? { class: "primary", "data-focus": "next" } : {};
}

/** @param {Blades} table @param {Approach} approach @param {string} verb */
function drawCard(table, approach, verb) {
  const { number, name, action, locked, secret, prospects, rules } = approach;
  table.offer(`act ${number}`);
  const move = table.offer(`${verb} ${number}`);
  const mine = prospects[table.seat ?? ""];
  const [bestSeat, best] =
    Object.entries(prospects).toSorted(([, a], [, b]) => (b.success ?? 0) - (a.success ?? 0))[0] ??
    [];
  const seen = mine ?? best;
  const better = best && (!mine || (best.success ?? 0) > (mine.success ?? 0));
  const body = [
    h(
      "span.card-top",
      seen && !locked && positionTag(seen.position),
      secret && h("span.badge", "Discovered"),
      move && drawSuggested(table, move.text),
      locked && h("span.badge", "This way is lost"),
    ),
    h("strong.card-name", name),
    seen && !locked && drawProspect(action, seen),
    !locked && drawRules(rules),
    better &&
      !locked &&
      h("small.better", `Best placed: ${nameAt(table, bestSeat)}, ${percent(best.success ?? 0)}`),
  ];
  const onclick = () => move && table.play(move.text);
  return h(
    "li",
    { key: number },
    move
      ? h("button.card", { onclick, ...asMain(table, move.text) }, body)
      : h(locked ? "div.lost-way" : "div.card", body),
  );
}

/** @param {Blades} table @param {string} text */
function drawSuggested({ view }, text) {
  return text === view.suggested && h("span.badge.lit", "Suggested");
}

/** @param {string} action @param {Prospect} prospect */
function drawProspect(action, { dice, success, danger, level, effect }) {
  const chance = success ?? 0;
  const does = level ? `${capital(level)} effect` : effect && effectWords(effect);
  return [
    h(
      "span.card-odds",
      h("span", drawBlanks(dice), h("span", `${action}, ${diceWords(dice)}`)),
      h("span.chance", h("b", percent(chance)), " to succeed"),
    ),
    h("span.meter", { style: { "--chance": chance } }),
    does && h("small", does),
    danger && h("small.peril", h("b", "Danger: "), `${danger.name} (${danger.text})`),
  ];
}

/** @param {import("./types.js").EffectAhead} effect */
export function effectWords({ fixed, pool, dice }) {
  return fixed ? `${fixed} effect, by scale` : `Then ${pool[0][0]} for effect, ${diceWords(dice)}`;
}

/** @param {string[] | undefined} rules */
function drawRules(rules) {
  return rules?.map((line) => h("small.rule", line));
}

/** @param {number} count */
function drawBlanks(count) {
  return h("span.dice", count > 0 ? times(count, () => die(5)) : die(0));
}

/** @param {Blades} table @param {Question} question */
function drawQuestion(table, { number, name, action, prospects, answer, level, rules }) {
  const move = table.offer(`gather ${number}`);
  const seen = prospects[table.seat ?? ""];
  const body = [
    h("strong", name, " ", move && drawSuggested(table, move.text)),
    answer
      ? [h("span.prose", answer), h("small", `${capital(level ?? "")} answer`)]
      : h(
          "small",
          seen
            ? [`${seen.pool[0][0]}, ${diceWords(seen.dice)} `, positionTag(seen.position)]
            : action,
          seen?.danger && ` Danger: ${seen.danger.name} (${seen.danger.text})`,
        ),
    !answer && drawRules(rules),
  ];
  const onclick = () => move && table.play(move.text);
  return h(
    "li",
    { key: number },
    move
      ? h("button.question", { onclick, ...asMain(table, move.text) }, body)
      : h("div.question", body),
  );
}

/** @param {Blades} table */
export function drawFork(table) {
  /** @param {Way} way */
  const drawWay = ({ number, name, hint }) => {
    const move = table.offer(`go ${number}`);
    const body = [h("strong.card-name", name), hint && h("span.prose", hint)];
    const onclick = () => table.play(`go ${number}`);
    return h("li", move ? h("button.card.way", { onclick }, body) : h("div.card.way", body));
  };
  return [
    h("ul.cards", table.view.score?.ways.map(drawWay)),
    h("p.soft", "The whole crew goes the same way."),
  ];
}
