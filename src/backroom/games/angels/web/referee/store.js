/** The position on the page, its history, and the server's answer to it. */

import { callTool, redraw, toast } from "/static/kit.js";
import { draftOf, draftOfOwnText, MOST, textOf } from "./draft.js";
import { Refused } from "./edits.js";
import { EXAMPLE } from "./example.js";
import { keptMaps, replaceKept } from "./kept.js";
import { fromFragment, toFragment } from "./link.js";

/** @import { Answer, Draft, Tool } from "./types.js" */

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
  /** Why a link or the example could not be opened, and how to try again if that may help.
   * @type {{ why: string, retry?: () => unknown } | null} */
  failure: null,
  /** Whether this browser could not store the maps. */
  unkept: false,
  /** @type {Tool} */
  tool: "move",
  /** @type {string | null} The square of the chosen piece. */
  chosen: null,
};

/** Drafts that came from each other by edits are one map, and share one record of the text that
 * is kept for it. @type {WeakMap<Draft, { kept: string }>} */
const maps = new WeakMap();
/** The example as `textOf` gives it, once it has been loaded. Unchanged, it is not worth keeping. */
let exampleText = "";

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {string} text @returns {Promise<Answer>} */
async function ask(text) {
  if (new Blob([JSON.stringify({ text })]).size > MOST.bytes) throw tooLarge();
  try {
    return await callTool("angels", "enemy-turn", text);
  } catch (error) {
    if (![429, 503].includes(statusOf(error) ?? 0)) throw error;
    const busy = new Error("The server is too busy to answer just now. Nothing is lost.");
    throw Object.assign(busy, { status: 503 });
  }
}

/** 0 if the server was not reached, and undefined if it was not asked. @param {unknown} error */
function statusOf(error) {
  return /** @type {{ status?: number }} */ (error).status;
}

/** Whether the fault lay with the server, and not with the position. @param {unknown} error */
function mayPass(error) {
  const status = statusOf(error);
  return status !== undefined && (status === 0 || status >= 500);
}

export function tooLarge() {
  return new Error(`That is too large for a position, which is ${MOST.bytes / 1000} kB at most.`);
}

/** Gives whether the change could be made. @param {(draft: Draft) => unknown} change
 * @param {{ asNewMap?: boolean }} [options] the map as it was then stays among the kept ones */
export function edit(change, { asNewMap = false } = {}) {
  const draft = structuredClone(state.draft);
  try {
    change(draft);
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    toast(error.message, "error");
    return false;
  }
  if (JSON.stringify(draft) === JSON.stringify(state.draft)) return true;
  advance(draft, asNewMap ? undefined : maps.get(state.draft));
  return true;
}

/** @param {Draft} draft @param {{ kept: string }} [map] a new one, unless it is given */
function advance(draft, map = { kept: "" }) {
  maps.set(draft, map);
  state.past = state.opened ? [...state.past.slice(1 - UNDO_STEPS), state.draft] : [];
  state.future = [];
  show(draft);
}

/** @param {Draft | undefined} draft */
function show(draft) {
  if (!draft) return;
  Object.assign(state, { draft, opened: true });
  if (!state.failure?.retry) state.failure = null;
  keep(draft);
  refresh();
}

/** At once, and whatever the server will say of it. @param {Draft} draft */
function keep(draft) {
  const text = textOf(draft);
  const map = maps.get(draft) ?? { kept: "" };
  const before = map.kept;
  map.kept = text === exampleText ? "" : text;
  // An edit can arrive at a map that is kept in its own right, which the next edit must not drop.
  const twin = before && before !== text && keptMaps().some((each) => each.text === text);
  state.unkept = !replaceKept(before, map.kept);
  if (twin) map.kept = "";
  setHistory({ text });
}

/** @param {{ text: string }} entry what a reload opens @param {string} [fragment] */
function setHistory(entry, fragment) {
  try {
    history.replaceState(entry, "", fragment);
  } catch {
    // Safari allows only so many of these a minute. The next edit catches up.
  }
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
  advance(draftOf(state.answer.after), maps.get(state.draft));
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
      await putInAddress(text);
    } catch (error) {
      const problem = messageOf(error).replace(/^The position, line \d+: /gm, "");
      Object.assign(state, { answer: null, problem });
      if (mayPass(error)) await putInAddress(text); // but a link must open
    }
  }
  asking = state.busy = false;
  redraw();
}

/** Unless the address holds a link that has yet to be opened. @param {string} text */
async function putInAddress(text) {
  const fragment = await toFragment(text);
  if (history.state?.text === text) setHistory({ text }, fragment);
}

/** Takes a position in the text form, as a new map. If it is refused, this throws and nothing
 * changes. @param {string} text */
export async function load(text) {
  state.busy = true;
  redraw();
  const answer = await ask(text).finally(() => {
    state.busy = asking;
    redraw();
  });
  const draft = draftOf(answer.before);
  if (text === EXAMPLE) exampleText = textOf(draft);
  state.chosen = null;
  advance(draft);
}

/** Goes on with a map that this page wrote, which needs no server. @param {string} text */
export function openKept(text) {
  state.chosen = null;
  advance(draftOfOwnText(text), { kept: text });
}

/** Shows why, if it fails. @param {string} what @param {() => Promise<unknown>} open */
async function tryOpening(what, open) {
  try {
    await open();
    state.failure = null;
  } catch (error) {
    const retry = mayPass(error) ? () => tryOpening(what, open) : undefined;
    state.failure = { why: `${what} cannot be opened. ${messageOf(error)}`, retry };
  }
  redraw();
}

/** Opens what the address holds. With a bad link, the position on the page stays. */
export async function followLink() {
  const { hash } = location;
  if (history.state?.text) openKept(history.state.text);
  else if (hash) await tryOpening("That link", async () => load(await fromFragment(hash)));
  if (!state.opened) await openLast();
  redraw();
}

/** The newest kept map, or else the example. A link that failed stays in the address until an edit. */
async function openLast() {
  const [last] = keptMaps();
  if (last) {
    const draft = draftOfOwnText(last.text);
    maps.set(draft, { kept: last.text });
    Object.assign(state, { draft, opened: true });
    if (!state.failure) setHistory({ text: last.text });
    return refresh();
  }
  try {
    state.answer = await ask(EXAMPLE);
    state.draft = draftOf(state.answer.before);
    exampleText = textOf(state.draft);
  } catch (error) {
    const retry = () => tryOpening("The example", () => load(EXAMPLE));
    state.failure ??= { why: `The example cannot be opened. ${messageOf(error)}`, retry };
  }
  maps.set(state.draft, { kept: "" });
  Object.assign(state, { opened: true, busy: false });
}
