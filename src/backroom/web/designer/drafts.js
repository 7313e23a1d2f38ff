/** Drafts of packs, each stored in this browser under an id of its own. */

import { newId } from "../net/api.js";
import { draftName, namesAfter, recall, remember } from "../net/storage.js";

/** @import { PackFile } from "./files.js" */
/**
 * @typedef {object} PackDraft
 * @property {string} id
 * @property {string} revision new at each change of the files
 * @property {string} title
 * @property {string} [named] the pack's own name, when the title was last taken from it
 * @property {string} game its name, once that is known
 * @property {number} changed in milliseconds since 1970
 * @property {PackFile[]} files
 */

/** As for any draft, the browser asks before leaving a page that holds one only in memory. */
const START = draftName("designer", "", "");

/** @param {string} id */
export function loadDraft(id) {
  return recall(START + id, /** @type {PackDraft | null} */ (null));
}

/** The latest first. */
export function allDrafts() {
  const drafts = namesAfter(START).flatMap((id) => loadDraft(id) ?? []);
  return drafts.sort((a, b) => b.changed - a.changed);
}

/** Returns whether it will outlast the tab. @param {PackDraft} draft */
export function storeDraft(draft) {
  return remember(START + draft.id, draft);
}

/** @param {PackFile[]} files @param {string} title @param {string} game */
export function newDraft(files, title, game) {
  const draft = { id: newId(), revision: newId(), title, game, changed: Date.now(), files };
  storeDraft(draft);
  return draft;
}

/** @param {string} id */
export function deleteDraft(id) {
  const options = draftName("", "", `designer options ${id} `);
  const own = [START + id, `designer.choices.${id}`, `designer.jobs.${id}`];
  for (const name of [...own, ...namesAfter(options).map((game) => options + game)]) {
    remember(name, null);
  }
}
