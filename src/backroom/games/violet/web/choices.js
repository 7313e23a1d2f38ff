/** The listed moves, found by the things that they involve, and the sheet that offers them. */

import { capital, confirm, draftOf, h, openDialog, textBox } from "/static/kit.js";
import { crimeOf, ownerOf, stakeOf } from "./pieces.js";

/** @import { Child } from "/static/types.js" */
/** @import { Choice, Heist } from "./types.js" */

/** Moves that are made by touching a card, with the word that marks each kind of card. */
const MARKS = {
  crime: {
    destroy: "Destroy",
    burn: "Destroy",
    protect: "Protect",
    extend: "Add to it",
    sacrifice: "Sacrifice",
    weaken: "Sacrifice",
    stake: "",
  },
  threat: { strike: "Destroy", sacrifice: "Destroy", chip: "Weaken", weaken: "Weaken" },
  rogue: { kill: "Kill", compromise: "Compromise" },
};
const GIVING_UP = ["bail", "concede"];
const LOSES_CRIME = ["destroy", "burn", "sacrifice", "weaken"];

/** The view lists a seat's choices even while the table declines a window for it.
 * @param {Heist} table @param {(choice: Choice) => unknown} wanted */
export function choicesOf(table, wanted) {
  return table.question === null ? [] : table.view.choices.filter(wanted);
}

/** Whether a move with one of these verbs is listed. @param {Heist} table @param {...string} verbs */
export function can(table, ...verbs) {
  return choicesOf(table, (choice) => verbs.includes(choice.verb)).length > 0;
}

/** Takes every listed move with one of these verbs. @param {Heist} table @param {...string} verbs */
export function take(table, ...verbs) {
  return choicesOf(table, (choice) => verbs.includes(choice.verb) && table.offer(choice.move));
}

/** Takes the moves that a card offers, and gives the word to mark it with.
 * @param {Heist} table @param {keyof typeof MARKS} kind @param {string} id */
export function markFor(table, kind, id) {
  const marks = Object.entries(MARKS[kind]).filter(([verb]) => {
    const found = choicesOf(table, (choice) => choice.verb === verb && choice[kind] === id);
    return found.map((choice) => table.offer(choice.move)).length;
  });
  const word = marks[0]?.[1];
  return word && h("span.mark", word);
}

/** @param {Heist} table @param {Choice} choice */
export function labelOf(table, choice) {
  return table.moves.find((move) => move.text === choice.move)?.label ?? "";
}

/** For a dialog that is about this question only. @param {Heist} table */
export function stillAsked(table) {
  return () => table.now().question === table.question;
}

/** A button's name, over a line that says what comes of it.
 * @param {string} name @param {string} outcome */
export function explained(name, outcome) {
  return h("span.explained", name, outcome && [" ", h("small", outcome)]);
}

/** What hangs on the Crime that a move would do away with: its card may be out of sight.
 * @param {Heist} table @param {Choice} choice */
function drawStakes(table, { verb, crime: id }) {
  const crime = crimeOf(table, id);
  if (!crime || !LOSES_CRIME.includes(verb)) return null;
  const owner = ownerOf(table, crime.id);
  const stake = stakeOf(table, crime);
  const notes = [
    owner?.seat !== table.seat && `held by ${owner?.name}`,
    stake && `counts for ${stake}`,
  ];
  return notes.some(Boolean) && [" ", h("small", capital(notes.filter(Boolean).join(" · ")))];
}

/**
 * A dialog about one thing, with the moves that involve it. It follows the game as it goes on.
 * @param {Heist} opened
 * @param {object} sheet
 * @param {string} sheet.title
 * @param {(choice: Choice) => unknown} sheet.involves
 * @param {(table: Heist) => unknown} [sheet.stands] by default, until the question changes
 * @param {(table: Heist, close: () => void) => Child} [sheet.above]
 * @param {(table: Heist, close: () => void) => Child} [sheet.below]
 * @param {(table: Heist) => Child} [sheet.whyNot] shown when there is no move
 */
export function openSheet(opened, { title, involves, stands, above, below, whyNot }) {
  /** @param {() => void} close */
  const draw = (close) => {
    const table = opened.now();
    const buttons = choicesOf(table, involves).map((choice) => {
      const onclick = () => {
        playAsked(table, choice);
        close();
        document.querySelector(".stage")?.scrollIntoView({ block: "nearest" });
      };
      const answer = choice.answers && [" ", h("small", "Stops the attack")];
      const label = [labelOf(table, choice), drawStakes(table, choice), answer];
      return h("button.button.choice", { key: choice.move, onclick }, h("span", label));
    });
    return h(
      "div.stack",
      above?.(table, close),
      buttons.length ? h("div.choices", buttons) : whyNot && h("p.hint", whyNot(table)),
      below?.(table, close),
    );
  };
  openDialog({
    title,
    draw,
    stands: stands ? () => Boolean(stands(opened.now())) : stillAsked(opened),
  });
}

/** A field to give a Crime or a Threat another name, with the theme's own as suggestions.
 * @param {Heist} table @param {{ id: string, name: string }} thing @param {string[]} ideas
 * @param {() => void} close */
export function drawRename(table, { id, name }, ideas, close) {
  if (!table.forms.some((form) => form.name === "rename")) return null;
  const draft = draftOf(table, `rename ${id}`);
  /** @param {SubmitEvent} event */
  const onsubmit = async (event) => {
    event.preventDefault();
    if (await draft.send(table, () => table.submit("rename", { id, name: draft.text() }))) close();
  };
  const field = { placeholder: name, list: "ideas", required: true };
  return h(
    "form.link",
    { onsubmit },
    h("div.field", textBox(draft, { kind: "name", label: "Call it something else" }, field)),
    h("button.button", { type: "submit" }, "Rename"),
    h(
      "datalist",
      { id: "ideas" },
      ideas.map((value) => h("option", { value })),
    ),
  );
}

/** Plays the move once the player has agreed to its warning, if it has one.
 * @param {Heist} table @param {Choice} choice */
export async function playAsked(table, choice) {
  const { verb, move, warning } = choice;
  const label = labelOf(table, choice);
  const body = [h("p", warning), verb === "bail" && h("p.soft", table.guide.terms.Bail)];
  const yes = GIVING_UP.includes(verb) ? "Give it up" : label;
  const ask = { title: `${label}?`, body, yes, stands: stillAsked(table) };
  if (!warning || (await confirm(ask))) table.play(move);
}

/** @param {Heist} table @param {Choice} choice @param {string} [classes] @param {Child} [label] */
export function drawChoice(table, choice, classes = "", label = labelOf(table, choice)) {
  const props = { key: choice.move, onclick: () => playAsked(table, choice) };
  return h(`button.button${classes}`, props, label);
}
