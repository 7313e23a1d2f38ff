/** Planning a score: its target, its plan and detail, and the engagement roll. */

import { capital, draftOf, h, moveButton, percent, redraw } from "/static/kit.js";
import { Draft, sending } from "../chip-form.js";
import { answerButton, diceWords, formOf, movesOf } from "../pieces.js";
import { formButton, select, Terms } from "./controls.js";
import { drawTray } from "./odds.js";

/** @import { Blades } from "../types.js" */

const HELPING = ["bold", "weak_spot", "friends", "lower_tier"];
const HINDERING = ["complex", "guarded", "enemies", "higher_tier"];

/** @param {Blades} table */
export function drawTarget(table) {
  const form = formOf(table, "target");
  if (!form) return null;
  for (const { text } of movesOf(table, "target")) table.offer(text);
  const stored = draftOf(table, "target");
  const draft = new Draft(form, stored);
  /** @param {string} name */
  const dropDown = (name) => {
    const field = draft.field(name);
    const choose = (/** @type {string} */ value) => draft.set(name, value);
    return field && field.choices.length > 1 && select(field, draft.value(name), choose);
  };
  const submit = () => table.submit("target", draft.values());
  return h(
    "form.stack",
    { onsubmit: sending(() => stored.send(table, submit)) },
    draft.draw("goal"),
    h("div.halves", dropDown("target"), dropDown("claim")),
    h("div.row", draft.value("target") !== "none" && draft.draw("weakens"), draft.draw("lair")),
    h(
      "details",
      h("summary", draft.field("other_claim") ? "Another Tier, or another claim" : "Another Tier"),
      h("div.halves", draft.draw("tier", "other_claim")),
    ),
    h(
      "div.row",
      h("button.button.primary.big", { type: "submit", "data-focus": "next" }, "On to the plan"),
      drawCallOff(table),
    ),
  );
}

/** Inside a form, it must not submit it. @param {Blades} table */
function drawCallOff(table) {
  const move = table.offer("call-off");
  const props = { type: "button", onclick: () => table.play("call-off") };
  return move && h("button.button.quiet.last", props, move.label);
}

/** @param {Blades} table */
export function drawPlans(table) {
  const form = formOf(table, "plan");
  const plans = table.view.job?.plans;
  if (!form || !plans) return null;
  for (const { text } of movesOf(table, "plan")) table.offer(text);
  const stored = draftOf(table, "plan");
  const draft = new Draft(form, stored, { plan: table.view.suggested?.split(" ")[1] });
  const chosen = draft.value("plan");
  const asks = form.fields[0].choices.find(({ value }) => value === chosen)?.help;
  const differ = plans.some(({ desperate }) => desperate !== plans[0].desperate);
  const drawPlan = (/** @type {(typeof plans)[number]} */ { key, text, dice, desperate }) => {
    const onchange = () => {
      draft.set("plan", key);
      redraw();
    };
    return h(
      "label.chip",
      { key },
      h("input", { type: "radio", name: "plan", checked: key === chosen, onchange }),
      h("strong", capital(key)),
      h("small", text),
      differ && h("small", `${capital(diceWords(dice))}: ${percent(desperate)} to start desperate`),
    );
  };
  const detail = form.fields.map((field) =>
    field.name === "detail" ? { ...field, label: `The detail: ${asks}` } : field,
  );
  const submit = () => table.submit("plan", draft.values());
  return h(
    "form.stack",
    { onsubmit: sending(() => stored.send(table, submit)) },
    h("fieldset.chips.job-plans", { "aria-label": "The plan" }, plans.map(drawPlan)),
    new Draft({ ...form, fields: detail }, stored).draw("detail"),
    h(
      "div.row",
      h("button.button.primary.big", { type: "submit", "data-focus": "next" }, `Go with ${chosen}`),
      drawCallOff(table),
    ),
  );
}

/** @param {Blades} table */
export function drawEngagement(table) {
  const roll = table.view.job?.roll;
  if (!roll) return null;
  const terms = Terms.of(table, "engagement");
  const offers = movesOf(table, "use", "drop");
  const reasons = terms?.named("reason_") ?? [];
  const { gm, suggested } = table.view;
  const first = !gm && suggested !== "engage" && offers.find(({ text }) => text === suggested);
  const others = offers.filter((each) => each !== first);
  return [
    terms &&
      h(
        "div.halves",
        terms.toggles("What helps", HELPING),
        terms.toggles("What hinders", HINDERING),
      ),
    reasons.length > 0 && terms?.toggles("Other reasons", reasons),
    drawTray("Engagement roll", roll, [
      first && answerButton(table, first.text),
      answerButton(table, "engage", ".big.roll-it"),
    ]),
    others.length > 0 &&
      h(
        "div.extra",
        h("h3.eyebrow", gm ? "If it applies" : "For a price"),
        others.map(({ text }) => moveButton(table, text, { classes: ".small" })),
      ),
    h(
      "div.row",
      formButton(table, "engagement-reason", "Put it to the roll", ".small"),
      moveButton(table, "skip", { classes: ".quiet.small" }),
      drawCallOff(table),
    ),
  ];
}
