/** A draft's files: choosing, dropping, sending and saving them. */

import { extendsFile } from "../front/extends.js";
import { toast } from "../ui/announce.js";
import { isPicture, tooMany, withPicturesShrunk } from "../ui/picture-files.js";
import { reason } from "../ui/words.js";

/** @import { UploadedFile } from "../types.js" */
/**
 * @typedef {object} PackFile It is never changed in place.
 * @property {string} name
 * @property {string} [text] if it can be edited
 * @property {string} [base64] otherwise: a workbook, a picture, or text that is not UTF-8
 * @property {boolean} [edited] it was changed here, so this may be the only copy
 */

const FILE_BYTES = 1_000_000;

/** @param {Uint8Array} bytes */
function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} base64 */
function toBytes(base64) {
  return Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
}

/** @param {string} name @param {Uint8Array} bytes @returns {PackFile} */
function fromBytes(name, bytes) {
  try {
    const text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    if (!text.includes("\0") && !isPicture({ name }))
      return { name, text: text.replace(/\r\n?/g, "\n") };
  } catch {
    // It is kept as it came, for the server to read.
  }
  return { name, base64: toBase64(bytes) };
}

/** @param {UploadedFile} file */
export function fromUpload({ name, base64 }) {
  return fromBytes(name, toBytes(base64));
}

/** @param {PackFile} file @returns {UploadedFile} */
export function toUpload({ name, text, base64 }) {
  return { name, base64: base64 ?? toBase64(new TextEncoder().encode(text)) };
}

/** @param {{ name: string }} file */
export function isSheet({ name }) {
  return /\.([ct]sv|xls[xm]?|ods|numbers)$/i.test(name);
}

/** Whether it is a pack's own text. @param {{ name: string }} file */
export function isPack(file) {
  return !isSheet(file) && !isPicture(file);
}

/** @param {{ name: string }} file */
export function isWorkbook({ name }) {
  return /\.(xls[xm]?|ods|numbers)$/i.test(name);
}

/** Whether the pack `file` may extend `other`. @param {PackFile} file @param {PackFile} other */
export function mayExtend(file, other) {
  return extendsFile(file.text ?? atob(file.base64 ?? "").replaceAll("\0", ""), other.name);
}

/** @param {File[]} chosen @param {(files: PackFile[]) => void} taken */
async function read(chosen, taken) {
  if (!chosen.length) return;
  try {
    if (tooMany(chosen)) throw new Error(tooMany(chosen));
    const files = await withPicturesShrunk(chosen);
    const large = files.find(({ size }) => size > FILE_BYTES);
    if (large) throw new Error(`${large.name} is larger than the limit of 1 MB.`);
    const reading = files.map(async (x) =>
      fromBytes(x.name, new Uint8Array(await x.arrayBuffer())),
    );
    taken(await Promise.all(reading));
  } catch (error) {
    toast(reason(error), "error");
  }
}

/** @param {(files: PackFile[]) => void} taken */
export function chooseFiles(taken) {
  const input = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  input.onchange = () => read([...(input.files ?? [])], taken);
  input.click();
}

/** A file that is dropped anywhere counts: the browser would otherwise open it.
 * @param {(files: PackFile[]) => void} taken */
export function watchDrops(taken) {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  document.ondragover = (event) => void (hasFiles(event) && event.preventDefault());
  document.ondrop = (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    read([...(event.dataTransfer?.files ?? [])], taken);
  };
}

/** Excel reads a CSV file as UTF-8 only after a byte-order mark. @param {PackFile} file */
export function saveFile(file) {
  const mark = isSheet(file) ? "\ufeff" : "";
  const content = file.base64 === undefined ? mark + file.text : toBytes(file.base64);
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
