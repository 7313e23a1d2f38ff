/** Testing a pack, looking for its loopholes, and playing it. */

import { toast } from "../ui/announce.js";
import { h } from "../ui/dom.js";
import { reason } from "../ui/words.js";
import { drawTask } from "./job-view.js";
import { choice, labFields } from "./lab-fields.js";

/** @import { Workspace } from "./workspace.js" */

/** @param {Workspace} space */
export function drawTest(space) {
  /** @type {[number, string][]} */
  const amounts = [
    [100, "100: a first look"],
    [400, "400: within 5 points"],
    [2500, "2,500: within 2 points"],
    [10000, "10,000: within 1 point"],
  ];
  const games = choice(space, "games", "Games", amounts, 400);
  const { fields, work } = labFields(space, games.field);
  return drawTask(space, {
    kind: "simulate",
    title: "How does it play?",
    about:
      "The computer plays your pack many times, and reports who wins and what stands out. Take it as a lead for play-testing, not in its place.",
    verb: "Run the test",
    fields,
    work: { ...work, games: games.value },
  });
}

/** @param {Workspace} space */
export function drawLoopholes(space) {
  /** @type {[number, string][]} */
  const amounts = [
    [600, "Quick: 600 games"],
    [3000, "Usual: 3,000 games"],
    [10000, "Thorough: 10,000 games"],
  ];
  const games = choice(space, "search", "Search, at each size of table", amounts, 3000);
  const { fields, work } = labFields(space, games.field);
  return drawTask(space, {
    kind: "loopholes",
    title: "Is there a cheap way to win?",
    about:
      "The computer tries simple tricks, such as always or never taking one kind of move, and reports those that beat honest play.",
    verb: "Look for loopholes",
    fields,
    work: { ...work, games: games.value },
  });
}

let opening = false;

/** @param {Workspace} space @param {boolean} solo */
async function play({ game, good, uploads: files, hindrance, current, failure }, solo) {
  if (hindrance) return toast(hindrance, "error");
  if (!current) return toast(failure || "The pack is being checked. Try again in a moment.");
  if (opening || !game || !good?.name) return;
  opening = true;
  try {
    const { offering } = await import("../front/upload.js");
    const { openSetup, soloPlan } = await import("../front/setup.js");
    const { openTable } = await import("../net/open-table.js");
    const offer = offering(game, good.players, { name: good.name, files });
    if (solo) return await openTable({ ...soloPlan(offer), files });
    openSetup(offer, false);
  } catch (error) {
    toast(reason(error), "error");
  }
  opening = false;
}

/** @param {Workspace} space */
export function drawPlay(space) {
  const state = { "aria-disabled": Boolean(space.hindrance) || !space.current };
  return [
    h("h2", "Play it"),
    h(
      "p.soft",
      "Open a table with the pack as it is now. Later edits do not change that table, and your draft stays here.",
    ),
    h(
      "div.row",
      h("button.button.primary.big", { onclick: () => play(space, true), ...state }, "Play solo"),
      h("button.button.big", { onclick: () => play(space, false), ...state }, "Play with friends"),
    ),
  ];
}
