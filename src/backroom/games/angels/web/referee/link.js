/** A position's text, compressed for the fragment of a link. Its checksum shows up a cut link. */

import { MOST } from "./draft.js";

const PREFIX = "#p=";

/** @param {string} text */
export async function toFragment(text) {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} fragment */
export async function fromFragment(fragment) {
  const text = fragment.startsWith(PREFIX) && (await unpack(fragment).catch(() => ""));
  if (!text) throw new Error("It is damaged, or was cut short. Ask for the whole link again.");
  return text;
}

/** @param {string} fragment */
async function unpack(fragment) {
  const base64 = fragment.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0));
  const reader = new Blob([bytes])
    .stream()
    .pipeThrough(new DecompressionStream("deflate"))
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let text = "";
  while (text.length <= MOST.bytes) {
    const { done, value } = await reader.read();
    if (done) return text;
    text += value;
  }
  await reader.cancel();
  return "";
}
