/** Where the heist stands: the phase track, the scene, the Actions left and the Payout. */

import { dice, die, h, listOf, openDialog } from "/static/kit.js";
import { drawSet, term } from "./pieces.js";

/** @import { Heist, Scene } from "./types.js" */

const PAYOUT_LOSSES = ["pay_payout", "swap", "payout_lost"];

/** @param {Heist} table @returns {Scene} */
export function sceneOf({ guide, view }) {
  return view.bail ? guide.bails[view.bail] : guide.phases[view.phase ?? 0];
}

/** @param {Heist} table */
export function drawTrack(table) {
  const { guide, view } = table;
  const scenes = [...guide.phases, guide.bails[view.bail ?? "glory"]];
  const reached = view.phase ?? 0;
  const shown = scenes
    .map((scene, at) => ({ scene, at }))
    .filter(({ at }) => !view.skipped.includes(at) && !isBypassed(table, at));
  let number = 0;
  const steps = shown.map(({ scene, at }, place) => {
    const before = guide.phases[shown[place - 1]?.at];
    // A phase that the one before cannot lead to is another branch of the same fork.
    const forks = before && at < guide.phases.length && !before.leads_to.includes(at);
    const stop = forks ? "or" : ++number;
    const current = scene === sceneOf(table);
    const past = !current && at < reached + Number(view.bail === "glory");
    const props = {
      "aria-current": current ? "step" : null,
      "aria-label": `${stop}${forks ? "" : "."} ${scene.name}${past ? ", played" : ""}`,
      onclick: () => openScene(table, scene),
    };
    return h(
      "li",
      { class: { current, past } },
      h("button", props, h("span.stop", past ? "✓" : stop), h("span.name", scene.name)),
    );
  });
  return h("ol.track", { "aria-label": "Phases" }, steps);
}

/** Whether no route leads to this phase any more. @param {Heist} table @param {number} at */
function isBypassed({ guide, view }, at) {
  const reached = view.phase ?? 0;
  if (at <= reached || at >= guide.phases.length) return false;
  if (view.bail) return view.bail === "glory";
  const ahead = new Set([reached]);
  for (const phase of ahead) for (const next of guide.phases[phase].leads_to) ahead.add(next);
  return !ahead.has(at);
}

/** @param {string[]} rules */
export function drawRules(rules) {
  const lines = rules.map((line) => h("li", line));
  return lines.length > 0 && h("ul.bullets.rules", lines);
}

/** @param {Heist} table */
export function drawScene(table) {
  const { view } = table;
  const scene = sceneOf(table);
  const personal = view.rogues.reduce((sum, rogue) => sum + rogue.actions, 0);
  const shares = personal > 0 && view.shared_actions > 0;
  const winnable =
    view.tracks_payout && view.payout_needed > 0 && view.bail !== "bust" && !view.ending;
  const left = view.shared_actions + personal;
  const unusable = left > 0 && view.rogues.every((rogue) => rogue.cannot_act);
  return h(
    "section.scene",
    { "aria-label": "The scene" },
    h(
      "div.setting",
      h("h2", scene.name),
      h(
        "p",
        scene.scene,
        " ",
        h("button.term", { onclick: () => openScene(table, scene) }, "What lies in wait?"),
      ),
      !view.ending && drawRules(scene.standing),
    ),
    !view.ending &&
      h(
        "div.tally",
        term(table, "Action", "Actions left", ".term.eyebrow"),
        h("strong", left),
        unusable
          ? h("small", "no dice to roll")
          : shares && h("small", `${view.shared_actions} shared`),
      ),
    !view.ending &&
      Object.entries(view.marks).map(([name, number]) =>
        h("div.tally", { key: name }, h("span.eyebrow", name), h("strong", number)),
      ),
    h(
      "div.tally.payout",
      term(table, "Payout", "Payout", ".term.eyebrow"),
      view.payout
        ? drawSet(view.payout)
        : h("small", view.tracks_payout ? "Nothing yet" : "Comes later"),
      winnable && h("small", `${view.payout_needed} dice to win`),
    ),
    !view.ending && drawPayoutLoss(table),
  );
}

/** The line of the story in which the Payout last fell, until it rises again. @param {Heist} table */
function drawPayoutLoss({ events }) {
  const last = events.findLast(({ kind }) => kind === "payout" || PAYOUT_LOSSES.includes(kind));
  return last && last.kind !== "payout" && h("p.payout-loss", last.text);
}

/** @param {Heist} table */
export function drawAssumptions(table) {
  return h(
    "ul.bullets",
    table.guide.assumptions.map((line) => h("li", line)),
  );
}

/** @param {Heist} table @param {Scene} scene */
function openScene(table, scene) {
  const { guide, view } = table;
  const goals = ("objectives" in scene ? scene.objectives : []).map((goal) =>
    h(
      "li",
      h("strong", goal.name),
      " ",
      dice(goal.pips, `with ${listOf(goal.pips, "or")}`),
      h(
        "small",
        goal.optional ? " optional" : " required",
        goal.widest && ", in one Crime",
        goal.discount && `, easier after ${goal.discount}`,
        view.done.includes(goal.id) && " ✓ done",
        view.failed.includes(goal.id) && " ✗ missed",
      ),
      goal.outcome && h("p.soft", goal.outcome),
    ),
  );
  const themes = guide.themes.map((theme, at) =>
    h("li.row", die(at + 1), h("span.unseen", `${at + 1}:`), theme.name),
  );
  const draw = () =>
    h(
      "div.stack",
      h("p.prose", scene.scene),
      h("p", h("strong", "Likely Threats: "), `${listOf(scene.threats)}.`),
      goals.length > 0 && [h("h3.eyebrow", "Objectives"), h("ul.stack.goals", goals)],
      scene.rules.length + guide.rules.length > 0 && [
        h("h3.eyebrow", "Special rules"),
        drawRules([...scene.rules, ...guide.rules]),
      ],
      h("h3.eyebrow", "What each face stands for"),
      h("ul.columns", themes),
      h(
        "details",
        h("summary", `The premise: ${guide.name}`),
        h("div.stack", h("p.prose", guide.premise), drawAssumptions(table)),
      ),
    );
  openDialog({ title: scene.name, draw });
}
