/** One open draft: its files, their undo history, and what the server last made of them. */

import { newId, Refusal } from "../net/api.js";
import { recall, remember } from "../net/storage.js";
import { toast } from "../ui/announce.js";
import { isPicture, namesOf, tooMany } from "../ui/picture-files.js";
import { redraw } from "../ui/render.js";
import { listOf, reason } from "../ui/words.js";
import { loadDraft, newDraft, storeDraft } from "./drafts.js";
import { isPack, isWorkbook, mayExtend, toUpload } from "./files.js";
import { post, wantsKey } from "./server.js";

/** @import { GameOffer, Preview, TextFile } from "../types.js" */
/** @import { PackDraft } from "./drafts.js" */
/** @import { PackFile } from "./files.js" */
/** @typedef {{ files: PackFile[], revision: string, shown: string }} Version */

const PAUSE_MS = 450;
const RETRY_MS = 4000;
/** Keys that follow each other within this are undone together. */
const BURST_MS = 1000;
const MOST_UNDOS = 200;

export class Workspace {
  /** The latest answer, and the revision that it is about. @type {Preview | null} */
  preview = null;
  checked = "";
  /** The latest answer with no problems, which stays drawn meanwhile. @type {Preview | null} */
  good = null;
  /** Why there is no answer. */
  failure = "";
  /** @type {Version[]} */
  past = [];
  /** @type {Version[]} */
  future = [];
  #typedAt = 0;
  /** Whether the last change was another tab's. A run of those is undone together. */
  #following = false;
  #timer = 0;
  #asking = false;
  #closed = false;

  /** @param {PackDraft} draft @param {GameOffer[]} games */
  constructor(draft, games) {
    this.draft = draft;
    this.games = games;
    this.kept = storeDraft(draft);
    /** What is set in the page's forms, and which tab and file show. @type {Record<string, any>} */
    this.choices = recall(`designer.choices.${draft.id}`, {});
    this.check();
  }

  get file() {
    const { files } = this.draft;
    const named = (/** @type {unknown} */ wanted) => files.find(({ name }) => name === wanted);
    return named(this.choices.file) ?? files.find(isPack) ?? files[0];
  }

  get game() {
    return this.games.find(({ name }) => name === (this.good?.game ?? this.draft.game));
  }

  get current() {
    return this.checked === this.draft.revision;
  }

  /** Why nothing can be done with the pack, as far as is known. */
  get hindrance() {
    return this.current && !this.preview?.name ? "Fix the pack’s problems first." : "";
  }

  get uploads() {
    return this.draft.files.map(toUpload);
  }

  close() {
    this.#closed = true;
    clearTimeout(this.#timer);
  }

  /** @param {Record<string, unknown>} changes */
  choose(changes) {
    this.choices = { ...this.choices, ...changes };
    remember(`designer.choices.${this.draft.id}`, this.choices);
    redraw();
  }

  /** @param {string} text of the file that shows @param {boolean} typed a key at a time */
  write(text, typed) {
    const { file } = this;
    if (text === file.text) return;
    const joins = typed && Date.now() - this.#typedAt < BURST_MS;
    const edited = { name: file.name, text, edited: true };
    this.change(
      this.draft.files.map((each) => (each === file ? edited : each)),
      joins,
    );
    if (typed) this.#typedAt = Date.now();
  }

  /** @param {PackFile[]} files @param {boolean} [joins] whether it is undone with the last change */
  change(files, joins = false) {
    if (!joins) this.past = [...this.past, this.#version()].slice(-MOST_UNDOS);
    this.future = [];
    this.#store(files, newId());
  }

  undo() {
    this.#move(this.past, this.future);
  }

  redo() {
    this.#move(this.future, this.past);
  }

  /** Files that belong with this pack join it. Another pack gets a draft of its own.
   * @param {PackFile[]} chosen */
  async take(chosen) {
    if (await this.#isAnotherPack(chosen)) {
      location.assign(`#${newDraft(chosen, (chosen.find(isPack) ?? chosen[0]).name, "").id}`);
      return toast(`This is a new draft. ${this.draft.title} is kept under “Your drafts”.`);
    }
    const { files } = this.draft;
    const replaces = (/** @type {PackFile} */ old) => chosen.find((x) => x.name === old.name);
    const excess = tooMany([...files.filter((old) => !replaces(old)), ...chosen]);
    if (excess) return toast(excess, "error");
    const lost = files.some(
      (old) => old.edited && replaces(old) && replaces(old)?.text !== old.text,
    );
    const copy = lost && this.#keepCopy("before an upload");
    this.put(chosen);
    const names = listOf(namesOf(chosen));
    toast(
      `Took in ${names}.${copy ? ` Your edits are kept under “Your drafts”, as ${copy}.` : ""}`,
    );
  }

  /** Only the server can tell what a workbook holds, or what it extends. @param {PackFile[]} chosen */
  async #isAnotherPack(chosen) {
    const { files } = this.draft;
    const belongs = (/** @type {PackFile} */ file) =>
      files.some((x) => x.name === file.name || mayExtend(x, file) || mayExtend(file, x));
    const packs = chosen.filter((file) => isPack(file) || isWorkbook(file));
    if (!packs.length || packs.some(belongs)) return false;
    const together = [...files, ...packs].filter((file) => !isPicture(file));
    if (!together.some(isWorkbook)) return files.some(isPack);
    /** @type {Preview | null} */
    const answer = await post("preview", { files: together.map(toUpload) }).catch(() => null);
    return answer ? !answer.main : packs.some(isPack) || !files.some(isPack);
  }

  /** Replaces or adds them. @param {PackFile[]} files @param {string} [dropped] a file to take out */
  put(files, dropped) {
    const kept = this.draft.files.filter(({ name }) => name !== dropped);
    this.change([...new Map([...kept, ...files].map((file) => [file.name, file])).values()]);
    if (files[0]?.text !== undefined) this.choose({ file: files[0].name });
  }

  /** Turns the file that shows into text that can be edited. */
  async convert() {
    const { file } = this;
    /** @type {TextFile} */
    const made = await post("text", { files: [toUpload(file)] });
    if (!this.draft.files.includes(file)) return;
    if (this.draft.files.some((each) => each !== file && each.name === made.name)) {
      throw new Error(`This pack already has a file called ${made.name}.`);
    }
    this.put([made], file.name);
  }

  /** Writes values into the pack as it is now. @param {Record<string, number | string>} values */
  async setValues(values) {
    const { revision } = this.draft;
    /** @type {TextFile[]} */
    const files = await post("changes", { files: this.uploads, values });
    if (revision !== this.draft.revision) throw new Error("The pack changed meanwhile. Try again.");
    if (files.length) this.put(files.map((file) => ({ ...file, edited: true })));
    return files;
  }

  /** Takes what another tab has written. It can be undone here. */
  catchUp() {
    const stored = loadDraft(this.draft.id);
    if (!stored) {
      toast(`${this.draft.title} was deleted in another tab.`);
      return location.replace("#");
    }
    if (stored.revision === this.draft.revision) return;
    if (!this.#following) this.past.push(this.#version());
    [this.draft, this.future, this.#typedAt, this.#following] = [stored, [], 0, true];
    this.#checkSoon(PAUSE_MS);
    redraw();
  }

  /** One request at a time. An answer about an older revision is followed by another request. */
  async check() {
    if (this.#asking || this.#closed || this.current) return;
    const { revision } = this.draft;
    let again = PAUSE_MS;
    this.#asking = true;
    try {
      this.#learn(await post("preview", { files: this.uploads }), revision);
    } catch (error) {
      const passing = error instanceof Refusal && [0, 408, 429, 502, 503].includes(error.status);
      this.failure = reason(error);
      again = passing ? RETRY_MS : revision !== this.draft.revision && !wantsKey() ? PAUSE_MS : 0;
    }
    this.#asking = false;
    if (again && !this.current) this.#checkSoon(again);
    redraw();
  }

  /** @param {Preview} preview @param {string} revision */
  #learn(preview, revision) {
    [this.preview, this.checked, this.failure] = [preview, revision, ""];
    if (!preview.name) return;
    this.good = preview;
    const { name: title, game } = preview;
    const renamed = title !== this.draft.named || game !== this.draft.game;
    if (renamed && loadDraft(this.draft.id)?.revision === revision && this.current) {
      this.draft = { ...this.draft, title, named: title, game: game ?? "" };
      this.kept = storeDraft(this.draft);
    }
  }

  /** @param {number} delay */
  #checkSoon(delay) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.check(), delay);
  }

  #version() {
    return { files: this.draft.files, revision: this.draft.revision, shown: this.file.name };
  }

  /** @param {Version[]} from @param {Version[]} to */
  #move(from, to) {
    const version = from.pop();
    if (!version) return;
    to.push({ ...this.#version(), shown: version.shown });
    this.#store(version.files, version.revision);
    this.choose({ file: version.shown });
  }

  /** @param {PackFile[]} files @param {string} revision */
  #store(files, revision) {
    const stored = loadDraft(this.draft.id);
    if (stored && stored.revision !== this.draft.revision) {
      // This tab was asleep, or both wrote at once.
      const copy = this.#keepCopy("from another tab", stored);
      toast(`Another tab changed this pack too. Its version is under “Your drafts”, as ${copy}.`);
    }
    this.draft = { ...this.draft, files, revision, changed: Date.now() };
    this.kept = storeDraft(this.draft);
    [this.#typedAt, this.#following] = [0, false];
    this.#checkSoon(PAUSE_MS);
    redraw();
  }

  /** Gives the copy's title. @param {string} why */
  #keepCopy(why, { files, title, named, game } = this.draft) {
    const copy = { ...newDraft(files, `${title} (${why})`, game), named };
    storeDraft(copy);
    return copy.title;
  }
}
