/** What is being asked, what is happening, and the answers that are not things on the table. */

import { h } from "/static/kit.js";
import { chip, readableSlip, slip } from "./cards.js";
import { drawChoice, whatToTouch } from "./choosing.js";
import { drawCause, drawLastDeed } from "./deeds.js";
import { optionsAt, picked } from "./picking.js";
import { drawAttempt } from "./tally.js";
import { capital, characterOf, signed, term } from "./words.js";

/** @import { Option, Shuffle } from "./types.js" */

/** @type {Record<string, string>} */
const SLIP_VERBS = { ability: "Use", take: "Take", discard: "Discard" };

/** @param {Shuffle} table */
export function drawCue(table) {
  const { view, question, result } = table;
  if (result) return null;
  const asked = question !== null;
  const turn = view.active === table.seat ? "Your" : `${characterOf(table, view.active)}’s`;
  const onclick = () => document.querySelector(".desk")?.scrollIntoView({ block: "center" });
  return h(
    "div.cue",
    { class: { asked } },
    h("p.eyebrow", `${turn} turn`, asked && h("button.badge", { onclick }, "Your move")),
    h("h2", { tabindex: -1, "data-focus": "rest" }, view.prompt),
  );
}

/** @param {Shuffle} table */
export function drawDesk(table) {
  const { view } = table;
  const asked = table.question !== null;
  const thing = picked(table);
  const slips = drawSlips(table);
  const targets = optionsAt(table, "target").map((option) => drawButton(table, option, true));
  const declining = optionsAt(table, "decline");
  const routine = view.step === "hire" || view.step === "react";
  const advice = asked && whatToTouch(table);
  return h(
    "section.desk",
    { "aria-label": "What is happening", class: { asked } },
    view.attempt && drawAttempt(table, view.attempt),
    view.reacting?.card && readableSlip(table, view.reacting.card.key),
    view.edge.map(([source, points]) =>
      h("p.odds", `${source}: ${signed(points)} on the next attempt.`),
    ),
    thing
      ? drawChoice(table, thing)
      : [
          view.attempt && drawCause(table),
          slips,
          advice && h("p.advice", advice),
          targets.length > 0 && h("div.uses", targets),
          declining.map((option) => drawButton(table, option, routine)),
          drawPassingAhead(table),
          !view.attempt && !view.reacting && drawLastDeed(table),
        ],
  );
}

/** @param {Shuffle} table @param {Option} option @param {boolean} primary */
function drawButton(table, { text, label, verb }, primary) {
  const props = {
    key: `${table.view.step} ${text}`,
    class: { primary, decline: verb !== "target" },
    "data-focus": primary ? "next" : null,
    onclick: () => table.play(text),
  };
  return h("button.button", props, label);
}

/** Abilities, searches and Loot to lose: cards that are in no hand. @param {Shuffle} table */
function drawSlips(table) {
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
      slip(ability ? { ...card, text: ability } : card),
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
function drawPassingAhead(table) {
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
