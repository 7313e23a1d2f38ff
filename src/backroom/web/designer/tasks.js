/** Testing a pack, looking for its loopholes, printing it and playing it. */

import { toast } from "../ui/announce.js";
import { h } from "../ui/dom.js";
import { inputOf } from "../ui/fields.js";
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

/** @param {Workspace} space */
export function drawPrint(space) {
  /** @type {[string, string][]} */
  const formats = [
    ["a4", "A PDF on A4 paper"],
    ["letter", "A PDF on US Letter paper"],
    ["tabletop", "Decks for Tabletop Simulator"],
  ];
  const usual = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";
  const format = choice(space, "format", "Make", formats, usual);
  const paper = format.value !== "tabletop";
  const { backs = true } = space.choices;
  const onchange = (/** @type {Event} */ event) => space.choose({ backs: inputOf(event).checked });
  const box = h("input", { type: "checkbox", checked: backs, onchange });
  return drawTask(space, {
    kind: "print",
    title: "Put it on a real table",
    about: "Everything in the preview, laid out to print and cut, with a page of rules.",
    verb: paper ? "Make the PDF" : "Make the decks",
    fields: [
      h("div.columns", format.field),
      paper && h("div.field", h("label.check", box, "Print the backs of the cards")),
    ],
    work: { format: format.value, backs },
  });
}

/** @param {Workspace} space */
export function drawPlay(space) {
  const blocked = Boolean(space.hindrance);
  const onclick = async () => {
    try {
      if (blocked) throw new Error(space.hindrance);
      const { playUpload } = await import("../front/upload.js");
      const { game, good, uploads } = space;
      if (game && good?.name) playUpload(game, good.players, { name: good.name, files: uploads });
    } catch (error) {
      toast(reason(error), "error");
    }
  };
  return [
    h("h2", "Play it"),
    h(
      "p.soft",
      "Open a table with the pack as it is now, alone or with friends. Later edits do not change that table, and your draft stays here.",
    ),
    h(
      "div.row",
      h("button.button.primary.big", { onclick, "aria-disabled": blocked }, "Play this pack"),
    ),
  ];
}
