/** The question of downtime: a scoundrel's own activities, and how far everyone has got. */

import { dice, h, moveButton, plural } from "/static/kit.js";
import { answerButton, formOf, marks, movesOf, scoundrelAt, seal } from "../pieces.js";
import { formButton } from "./dialogs.js";
import { drawUnderWay } from "./under-way.js";

/** @import { ActivityOption, Blades, ScoundrelDowntime } from "../types.js" */

/** The forms that begin an activity. */
const IN_WORDS = ["acquire", "project", "craft", "healer", "invent", "ritual", "learn"];

/** @param {Blades} table */
export function drawActivities(table) {
  const { downtime } = table.view;
  if (!downtime) return null;
  const own = downtime.scoundrels.find(({ seat }) => seat === table.seat);
  const others = downtime.scoundrels.filter((each) => each !== own);
  return [
    own && h("div.own-downtime.stack", drawMeans(table, own), drawOwn(table, own)),
    others.length > 0 &&
      h(
        "ul.downtime-progress",
        { "aria-label": "Everyone’s downtime" },
        others.map((each) => drawProgress(table, each)),
      ),
    table.view.secrets &&
      h(
        "div.row",
        answerButton(table, "end-downtime", ".big"),
        formButton(table, "project", { label: "Suggest a project" }),
        formButton(table, "end-activities"),
      ),
  ];
}

/** What the choices are weighed against. @param {Blades} table @param {ScoundrelDowntime} own */
function drawMeans(table, { seat, left }) {
  const { downtime } = table.view;
  const sheet = scoundrelAt(table, seat)?.sheet;
  if (!sheet || !downtime) return null;
  /** @param {string} label @param {string | number} value */
  const item = (label, value) => h("li", h("span.eyebrow", label), h("strong", value));
  return h(
    "ul.means",
    !downtime.single && item("Free", left),
    item("Stress", sheet.stress),
    item("Heat", downtime.heat),
    item("Coin", `${sheet.coin} + ${downtime.coin} crew`),
    item("Rep", downtime.rep),
  );
}

/** @param {Blades} table @param {ScoundrelDowntime} own */
function drawOwn(table, own) {
  if (own.activity) return drawUnderWay(table, own.activity);
  const traumas = movesOf(table, "trauma");
  if (traumas.length) {
    return h(
      "div.choices",
      traumas.map(({ text }) => moveButton(table, text, { classes: ".choice" })),
    );
  }
  return [
    drawLatest(own),
    own.done ? h("div.row", formButton(table, "not-done")) : drawMenu(table, own),
    h("div.row", formButton(table, "other-scoundrel")),
  ];
}

/** @param {ScoundrelDowntime} scoundrel */
function drawLatest({ latest }) {
  if (!latest.length) return null;
  return h(
    "ul.activities-done",
    latest.map(({ title, outcome, faces }) =>
      h("li", faces.length > 0 && dice(faces), h("span", `${title}: `, h("b", outcome))),
    ),
  );
}

/** Once the free activities are spent, the way out comes first.
 * @param {Blades} table @param {ScoundrelDowntime} own */
function drawMenu(table, { options, left, affordable }) {
  const training = options.filter(({ kind }) => kind === "train");
  const usual = options.filter(({ kind }) => kind !== "train");
  const done = h("div.row", answerButton(table, "done", ".done"));
  const first = !left && !table.view.downtime?.single;
  const more = (affordable ? IN_WORDS : []).map((name) =>
    formButton(table, name, { label: `${formOf(table, name)?.title}…` }),
  );
  return [
    first && done,
    usual.length > 0 && h("div.activity-menu", drawOptions(table, usual)),
    training.length > 0 && h("div.activity-menu.training", drawOptions(table, training)),
    h(
      "div.row.more-activities",
      more,
      movesOf(table, "tick", "lend").map(({ text }) => answerButton(table, text, ".small")),
    ),
    !first && done,
  ];
}

/** @param {Blades} table @param {ActivityOption[]} options */
function drawOptions(table, options) {
  return options.map(({ move, title, prospect, price }) => {
    const next = move === table.view.suggested;
    return moveButton(table, move, {
      classes: next ? ".activity.primary" : ".activity",
      next,
      label: [h("strong", title), h("span", prospect), price && h("small", `Costs ${price}`)],
    });
  });
}

/** @param {Blades} table @param {ScoundrelDowntime} scoundrel */
function drawProgress(table, scoundrel) {
  const { seat, name, left, taken, done, craving, activity } = scoundrel;
  const counts = `${taken} taken, ${plural(left, "free activity", "free activities")} left`;
  return h(
    "li",
    { key: seat, class: { done } },
    h(
      "header",
      seal(name),
      h("strong", name),
      !table.view.downtime?.single && marks("dots", taken, taken + left, counts),
      h("span.badge", { class: { lit: done } }, done ? "Done" : activity ? "At work" : "Choosing"),
    ),
    drawLatest(scoundrel),
    activity && h("p", activity.title, activity.chance && h("small.soft", ` ${activity.chance}`)),
    craving > 0 && h("small.soft", `Without their vice they will take ${craving} stress.`),
    table.view.secrets && drawGmTools(table, scoundrel),
  );
}

/** @param {Blades} table @param {ScoundrelDowntime} scoundrel */
function drawGmTools(table, { seat: who, name, left, done, activity }) {
  /** @param {string} form */
  const reaches = (form) =>
    formOf(table, form)?.fields[0].choices.some(({ value }) => value === who);
  /** @param {string} change @param {string} text */
  const count = (change, text) =>
    formButton(table, "activity-count", {
      label: [text, h("span.unseen", `: ${name}`)],
      start: { who, change },
    });
  return h(
    "div.row",
    count("give", "Give one"),
    left > 0 && count("take", "Take one"),
    !done && count("skip", "Skip"),
    reaches("activity-bonus") &&
      formButton(table, "activity-bonus", { label: "Dice or level…", start: { who }, about: who }),
    reaches("activity-minimum") &&
      formButton(table, "activity-minimum", {
        label: "Minimum quality…",
        start: { who, minimum: activity?.minimum },
        about: who,
      }),
  );
}
