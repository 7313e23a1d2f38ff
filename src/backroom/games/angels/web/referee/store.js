/** The position on the page, its history, and the server's answer to it. */

import { call, recall, redraw, remember, toast } from "/static/kit.js";
import { draftOf, MOST, textOf } from "./draft.js";
import { Refused } from "./edits.js";
import { EXAMPLE } from "./example.js";
import { fromFragment, toFragment } from "./link.js";

/** @import { Answer, Draft, Tool } from "./types.js" */

const LAST = "angels.referee";
const UNDO_STEPS = 200;

export const state = {
  /** @type {Draft} Never changed in place, so it can be told from another by identity. */
  draft: draftOf({
    text: "",
    position: { map: "" },
    board: { width: 9, height: 6, solid: [], walls: [], doors: [] },
  }),
  /** @type {Draft[]} */
  past: [],
  /** @type {Draft[]} */
  future: [],
  /** @type {Answer | null} While `busy`, this is the answer to an earlier draft. */
  answer: null,
  busy: true,
  opened: false,
  /** Why the draft has no answer. */
  problem: "",
  /** Why the link could not be opened. */
  badLink: "",
  /** The text of the last position in this browser, while the example stands in its place. */
  earlier: "",
  /** @type {Tool} */
  tool: "move",
  /** @type {string | null} The square of the chosen piece. */
  chosen: null,
};

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {string} text @returns {Promise<Answer>} */
async function ask(text) {
  if (new Blob([JSON.stringify({ text })]).size > MOST.bytes) throw tooLarge();
  return call("/api/games/angels/tools/enemy-turn", { body: { text } });
}

export function tooLarge() {
  return new Error(`That is too large for a position, which is ${MOST.bytes / 1000} kB at most.`);
}

/** Gives whether the change could be made. @param {(draft: Draft) => unknown} change */
export function edit(change) {
  const draft = structuredClone(state.draft);
  try {
    change(draft);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    toast(error.message, "error");
    return false;
  }
  if (JSON.stringify(draft) !== JSON.stringify(state.draft)) advance(draft);
  return true;
}

/** @param {Draft} draft */
function advance(draft) {
  state.past = state.opened ? [...state.past.slice(1 - UNDO_STEPS), state.draft] : [];
  state.future = [];
  show(draft);
}

/** @param {Draft | undefined} draft */
function show(draft) {
  if (!draft) return;
  Object.assign(state, { draft, badLink: "", earlier: "", opened: true });
  refresh();
}

export function undo() {
  if (state.past.length) state.future.push(state.draft);
  show(state.past.pop());
}

export function redo() {
  if (state.future.length) state.past.push(state.draft);
  show(state.future.pop());
}

export function apply() {
  if (state.busy || !state.answer?.turns.length) return;
  state.chosen = null;
  advance(draftOf(state.answer.after));
}

let asking = false;

/** One question at a time: edits made meanwhile are asked about together. */
export async function refresh() {
  state.busy = true;
  redraw();
  if (asking) return;
  asking = true;
  for (let asked = null; asked !== state.draft; ) {
    asked = state.draft;
    const text = textOf(asked);
    try {
      Object.assign(state, { answer: await ask(text), problem: "" });
      await keep(text);
    } catch (error) {
      const problem = messageOf(error).replace(/^The position, line \d+: /gm, "");
      Object.assign(state, { answer: null, problem });
      const refused = /** @type {{ status?: number }} */ (error).status === 422;
      if (!refused) await keep(text); // a link must open, but the server's absence loses nothing
    }
  }
  asking = state.busy = false;
  redraw();
}

/** @param {string} text */
async function keep(text) {
  remember(LAST, text);
  const fragment = await toFragment(text);
  try {
    history.replaceState(null, "", fragment);
  } catch {
    // Safari allows only so many of these a minute. The next edit catches up.
  }
}

/** Takes a position in the text form. If it is refused, this throws and nothing changes.
 * @param {string} text */
export async function load(text) {
  const draft = draftOf((await ask(text)).before);
  state.chosen = null;
  advance(draft);
}

/** Opens what the address holds. With a bad link, the position on the page stays. */
export async function followLink() {
  try {
    if (location.hash) return await load(await fromFragment(location.hash));
  } catch (error) {
    state.badLink = messageOf(error);
  }
  if (!state.opened) await openExample();
  redraw();
}

/** It leaves the link, and the position that this browser remembers, alone until an edit. */
async function openExample() {
  try {
    state.answer = await ask(EXAMPLE);
    state.draft = draftOf(state.answer.before);
  } catch (error) {
    state.problem = messageOf(error);
  }
  Object.assign(state, { opened: true, busy: false, earlier: recall(LAST, "") });
}
