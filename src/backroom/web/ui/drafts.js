/** Drafts: what has been typed and not yet accepted, kept in this browser (docs/page.md). */

import { draftName, isOnlyInMemory, keysOf, recall, remember } from "../net/storage.js";
import { redraw } from "./render.js";

/** @import { Field, Table, TableInfo, Values } from "../types.js" */

/** Each is read from storage once, so that one tab never changes the box in another.
 * @type {Map<string, Draft>} */
const drafts = new Map();
/** The token that each state was sent to. @type {WeakMap<TableInfo, string>} */
const tokens = new WeakMap();

const TYPED_KINDS = ["name", "note", "number", "dice"];

export class Draft {
  #name;
  #isHeld;
  /** Never changed in place. @type {Values} */
  values;
  /** The proposal that the values were sent as, if the table had to agree. @type {number | undefined} */
  #proposal;

  /** @param {string} name in storage @param {() => boolean} isHeld whether its owner is still here */
  constructor(name, isHeld) {
    this.#name = name;
    this.#isHeld = isHeld;
    const stored = recall(name, /** @type {{ values?: Values, proposal?: number }} */ ({}));
    this.values = stored.values ?? {};
    this.#proposal = stored.proposal;
  }

  /** Whether storage is blocked or full, so that a reload would lose it. */
  get atRisk() {
    return isOnlyInMemory(this.#name);
  }

  text(field = "text") {
    return String(this.values[field] ?? "");
  }

  /** `undefined` removes a value. @param {Values} changes */
  set(changes) {
    const entries = Object.entries({ ...this.values, ...changes });
    this.#store(Object.fromEntries(entries.filter(([, value]) => value !== undefined)));
  }

  clear() {
    this.#store({});
  }

  /** Readies the draft for a dialog, and gives whether it holds earlier typing. Without any it
   * starts afresh, since a switch left ticked would look as if it were in force.
   * @param {Field[]} fields */
  resume(fields) {
    const standing = fields.filter(({ name, kind, choices }) => {
      const offered = kind !== "choice" || choices.some(({ value }) => value === this.values[name]);
      return name in this.values && kind !== "file" && offered;
    });
    const typed = standing.some(({ kind }) => TYPED_KINDS.includes(kind));
    const kept = standing.map(({ name }) => [name, this.values[name]]);
    this.#store(typed ? Object.fromEntries(kept) : {}, this.#proposal);
    return typed;
  }

  /**
   * Clears the draft once `submit` is accepted, unless more was typed meanwhile. What became a
   * proposal is kept until the table has agreed.
   * @param {Table} table @param {() => Promise<boolean>} submit
   */
  async send(table, submit) {
    const [sent, earlier] = [this.values, table.now().info.proposal?.id];
    if (!(await submit())) return false;
    if (this.values !== sent) return true;
    const { proposal, seat } = table.now().info;
    if (proposal?.by === seat && proposal.id !== earlier) this.#store(sent, proposal.id);
    else this.clear();
    return true;
  }

  /** Clears a proposed draft, unless the vote is known to be open or lost. @param {TableInfo} info */
  followProposal({ proposal, last_proposal: last }) {
    if (this.#proposal === undefined || this.#proposal === proposal?.id) return;
    if (last?.id === this.#proposal && last.outcome !== "agreed") this.#store(this.values);
    else this.clear();
  }

  /** @param {Values} values @param {number} [proposal] */
  #store(values, proposal) {
    this.values = values;
    this.#proposal = proposal;
    const wanted = Object.keys(values).length > 0 && this.#isHeld();
    remember(this.#name, wanted ? { values, proposal } : null);
    redraw();
  }
}

/**
 * @param {string} name
 * @param {string} [tableId] the draft goes when this table is forgotten
 * @param {string} [token] the draft is for this seat's holder alone, and goes with the seat
 */
export function localDraft(name, tableId = "", token = "") {
  const key = draftName(tableId, token, name);
  const isHeld = () => !token || Object.values(keysOf(tableId).seats).includes(token);
  const draft = drafts.get(key) ?? new Draft(key, isHeld);
  drafts.set(key, draft);
  return draft;
}

/** A draft of the seat that `table` is drawn for. A spectator's, or a review's, is never stored.
 * @param {Table} table @param {string} name */
export function draftOf({ info }, name) {
  const draft = localDraft(name, info.id, tokens.get(info) ?? "nobody");
  draft.followProposal(info);
  return draft;
}

/** Tells `draftOf` whose state this is. Storage cannot say: another tab may have a newer token.
 * @param {TableInfo} info @param {string} token */
export function setDraftOwner(info, token) {
  tokens.set(info, token);
}
