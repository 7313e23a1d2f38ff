/** The answers that are not things on the table, and where to find those that are. */

import { byHand, capital, h, moveButton } from "/static/kit.js";
import { chip, readableSlip, slip } from "./cards.js";
import { optionsAt } from "./picking.js";
import { term } from "./words.js";

/** @import { Option, Shuffle } from "./types.js" */

/** @type {Record<string, string>} */
const SLIP_VERBS = { ability: "Use", take: "Take", discard: "Discard" };

/** Only the game's `main_move` is highlighted.
 * @param {Shuffle} table @param {string} text @param {string} [classes] */
function answerButton(table, text, classes = "") {
  const main = text === table.view.main_move;
  return moveButton(table, text, { classes: main ? `${classes}.primary` : classes, next: main });
}

/** @param {Shuffle} table */
export function drawDeclining(table) {
  return optionsAt(table, "decline").map(({ text }) => answerButton(table, text, ".decline.last"));
}

/** @param {Shuffle} table */
export function drawTargets(table) {
  const buttons = optionsAt(table, "target").map(({ text }) => answerButton(table, text));
  return buttons.length > 0 && h("div.uses", buttons);
}

/** The answers to a card's own question, under that card. @param {Shuffle} table */
export function drawEffect(table) {
  const { source } = table.view;
  const { leads, button, applied } = byHand(table);
  const draw = leads ? moveButton : answerButton;
  const buttons = optionsAt(table, "effect").map(({ text }) => draw(table, text));
  return source && h("div.effect", readableSlip(table, source.key), applied, button, buttons);
}

/** The main move, where it is a goon, a Reaction or a lock. @param {Shuffle} table */
export function drawMainCard(table) {
  const { main_move } = table.view;
  const spendsCard = main_move && /^(goon|react|lock) /.test(main_move);
  return spendsCard && answerButton(table, main_move, ".main-card");
}

/** The way to catch a question that the table is about to pass on. @param {Shuffle} table */
export function drawAskMe(table) {
  const onclick = () => table.act({ action: "arm", on: true });
  return table.info.declining && h("button.button.small", { onclick }, "Wait, ask me");
}

/** Abilities, searches and Loot to lose: cards that are in no hand. @param {Shuffle} table */
export function drawSlips(table) {
  const options = optionsAt(table, "slips");
  const offered = options.map(({ args }) => args[0]);
  const others = new Set(
    table.view.searched.map(({ key }) => key).filter((x) => !offered.includes(x)),
  );
  /** @param {Option} option @param {number} at */
  const drawSlip = ({ text, label, verb, args: [key] }, at) => {
    const card = table.guide.cards[key];
    const ability = verb === "ability" && capital(label.replace(`${card.name}: `, ""));
    return h(
      "button.slip.lit",
      { key: text, "data-focus": at ? null : "next", onclick: () => table.play(text) },
      slip(ability ? { ...card, text: ability.replace(/(?<!\.”)$/, ".") } : card),
      h("span.verb", SLIP_VERBS[verb]),
    );
  };
  return [
    options.length > 0 && h("div.slips", options.map(drawSlip)),
    others.size > 0 &&
      h(
        "details",
        h("summary", "Cards that you may not take"),
        h(
          "div.chips",
          [...others].map((key) => chip(table, key)),
        ),
      ),
  ];
}

/** It is offered alike whatever the hand holds, and only ever sent by a touch. @param {Shuffle} table */
export function drawPassingAhead(table) {
  const { passing, attempt, active } = table.view;
  const form = table.forms.find(({ name }) => name === "pass-ahead");
  if (!form) return null;
  /** @param {string} span @param {string} label */
  const button = (span, label) =>
    h(
      "button.button.small",
      { key: span, onclick: () => table.submit(form.name, { span }) },
      label,
    );
  if (passing) {
    const words = term(table, "Passing ahead", `You are passing for this ${passing}`);
    return h("div.ahead.on", words, button("no", "Ask me again"));
  }
  const spans = [
    attempt && !attempt.passed.includes(table.seat ?? "") && button("attempt", "This attempt"),
    active !== table.seat && button("turn", "This turn"),
  ];
  const group = { role: "group", "aria-label": "Pass ahead" };
  return (
    spans.some(Boolean) && h("div.ahead", group, term(table, "Passing ahead", "Pass ahead"), spans)
  );
}

/** A line of advice, for a question whose answers lie elsewhere on the table. @param {Shuffle} table */
export function whatToTouch({ view, moves }) {
  /** @param {...string} verbs */
  const any = (...verbs) => moves.some(({ text }) => verbs.includes(text.split(" ")[0]));
  if (any("goon")) return "Touch one of your goons to hire it, for or against.";
  if (view.step === "discard") return "Touch the card that you will give up.";
  const things = [
    any("attempt") && "a lit card in the city for a Scene Change",
    any("move") && "a lit card in the city",
    any("lock") && "the lit scene that you will lock",
    any("play", "react", "patrol") && "one of your lit cards to play it",
    any("reassign", "remove") && "a posted Patrol",
  ].filter((each) => typeof each === "string");
  if (things.length) return `Touch ${things.join(", or ")}.`;
  return ["hire", "react"].includes(view.step) && "Pass. Nobody else can tell that you have to.";
}
