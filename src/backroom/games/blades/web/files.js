/** Sheets that outlast a table: as files, and kept in this browser. */

import { h, recall, redraw, remember, toast } from "/static/kit.js";
import { inputOf } from "./chip-form.js";
import { scoundrelAt } from "./pieces.js";

/** @import { Blades, Sheet } from "./types.js" */
/** @typedef {{ id: string, sheet: Sheet }} Kept */

const KEPT = "blades.scoundrels";
const MOST_BYTES = 48_000;

/** Each sheet as this page last kept it, so that a drawing seldom touches storage.
 * @type {Map<string, Sheet>} */
const seen = new Map();
/** Whether the last sheet that was worth keeping could not be stored. */
let unkept = false;

/** As its file has it: a part that comes after `format` is left out while it is empty.
 * @param {Sheet} sheet */
function filed(sheet) {
  const parts = Object.entries(sheet);
  const last = parts.findIndex(([key]) => key === "format");
  /** @param {unknown} value */
  const isWritten = (value) =>
    value && (typeof value !== "object" || Object.keys(value).length > 0);
  return Object.fromEntries(parts.filter(([, value], at) => at <= last || isWritten(value)));
}

/** @param {Sheet} sheet */
export function exportSheet(sheet) {
  const text = `${JSON.stringify(filed(sheet), null, 2)}\n`;
  const link = document.createElement("a");
  const stem = sheet.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["scoundrel"];
  link.download = `${stem.join("-")}.json`;
  link.href = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** @param {Blades} table @param {() => void} [done] */
export function drawImport(table, done) {
  const onchange = async (/** @type {Event} */ event) => {
    const input = inputOf(event);
    const file = input.files?.[0];
    if (!file) return;
    if (file.size > MOST_BYTES) {
      toast(
        `That file is too large for a sheet, which is ${MOST_BYTES / 1000} kB at most.`,
        "error",
      );
    } else {
      const values = { file: await packed(file) };
      if (await sparingKept(table, () => table.submit("import", values))) done?.();
    }
    input.value = ""; // so that the same file, once mended, can be chosen again
  };
  return h("label.button.file", "Bring one from a file", h("input", { type: "file", onchange }));
}

/** As bytes, since the server can tell their encoding. @param {File} file */
async function packed(file) {
  return { base64: btoa(String.fromCharCode(...new Uint8Array(await file.arrayBuffer()))) };
}

/** @returns {Kept[]} */
function everyKept() {
  const kept = recall(KEPT, /** @type {Kept[]} */ ([]));
  return Array.isArray(kept) ? kept.filter((each) => each?.sheet?.actions) : [];
}

/** Those who could join this table, newest first. @param {Blades} table */
export function keptScoundrels(table) {
  const { crew, characters } = table.view;
  const present = [
    ...crew.map(({ seat, sheet }) => idOf(table, seat, sheet)),
    ...(characters?.reserve ?? []).map((each) => idOf(table, each.seat, each)),
  ];
  return everyKept().filter(
    ({ id, sheet }) => ["active", "away"].includes(sheet.fate) && !present.includes(id),
  );
}

/** @param {Blades} table @param {string} seat @param {{ name: string }} sheet */
function idOf({ info }, seat, sheet) {
  return `${info.id} ${seat} ${sheet.name}`;
}

/** A ready-made scoundrel is kept only once something has happened to them. @param {Blades} table */
export function keepScoundrel(table) {
  const { seat, guide } = table;
  const sheet = scoundrelAt(table, seat)?.sheet;
  if (!seat || !sheet) return;
  const id = idOf(table, seat, sheet);
  if (seen.get(id) === sheet) return;
  seen.set(id, sheet);
  const untouched = guide.characters.some((each) => isSame(each.sheet, sheet));
  const others = everyKept().filter((each) => each.id !== id);
  const stored = remember(KEPT, untouched ? others : [{ id, sheet: filed(sheet) }, ...others]);
  if (!untouched) unkept = !stored;
}

/** @param {Blades} table */
export function drawUnkept(table) {
  if (!unkept || table.past || !scoundrelAt(table, table.seat)) return null;
  return h(
    "p.hint",
    { role: "alert" },
    "This browser’s storage is full or blocked, so it cannot keep your scoundrel for another table. Export the sheet instead.",
  );
}

/**
 * Sends what may put another scoundrel in the seat. One of the same name would be kept in place of
 * an earlier one, so each sheet of this seat is copied first, and the needless copies go after.
 * @param {Blades} table @param {() => Promise<boolean>} send
 */
export async function sparingKept(table, send) {
  const mark = `before ${Date.now()} `;
  const copies = everyKept()
    .filter(({ id }) => id.startsWith(`${table.info.id} ${table.seat} `))
    .map(({ id, sheet }) => ({ id: mark + id, sheet }));
  if (!copies.length) return send();
  remember(KEPT, [...everyKept(), ...copies]);
  const accepted = await send();
  keepScoundrel(table.now());
  const all = everyKept();
  /** @param {Kept} copy */
  const isNeedless = (copy) =>
    all.some(({ id, sheet }) => copy.id === mark + id && isSame(sheet, copy.sheet));
  remember(
    KEPT,
    all.filter((each) => !isNeedless(each)),
  );
  redraw();
  return accepted;
}

/** @param {Sheet} one @param {Sheet | undefined} other */
function isSame(one, other) {
  return JSON.stringify(filed(one)) === JSON.stringify(other && filed(other));
}

/** @param {string} id */
export function forget(id) {
  remember(
    KEPT,
    everyKept().filter((each) => each.id !== id),
  );
  redraw();
}

/** @param {Blades} table @param {Sheet} sheet */
export function importSheet(table, sheet) {
  return sparingKept(table, () => table.submit("import", { file: JSON.stringify(filed(sheet)) }));
}

/** The sheet moves to this table, and is kept from here on. @param {Blades} table @param {Kept} kept */
export async function bring(table, { id, sheet }) {
  const accepted = await importSheet(table, sheet);
  // The original stays if the table changed it, as it does a name that is taken.
  const twins = everyKept().filter((each) => isSame(each.sheet, sheet));
  if (accepted && id !== idOf(table, table.seat ?? "", sheet) && twins.length > 1) forget(id);
  return accepted;
}
