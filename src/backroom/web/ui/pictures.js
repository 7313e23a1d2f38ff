/** The pictures of a table's pack. One request brings them all, whatever is in play, so nothing
 * that the page asks for, or when it asks, depends on a hidden card. */

import { call, isGone } from "../net/api.js";
import { redraw } from "./render.js";

const RETRY_MS = 5000;

/** @type {Record<string, string>} */
let urls = {};

/** Play does not wait for them. @param {string} id @param {() => string | undefined} token */
export async function fetchPictures(id, token) {
  try {
    urls = await call(`/api/tables/${id}/pictures`, { token: token() });
    redraw();
  } catch (error) {
    if (!isGone(error)) setTimeout(fetchPictures, RETRY_MS, id, token);
  }
}

/** The picture's `data:` URL, or "" if there is none or it has yet to arrive.
 * @param {string | undefined} id */
export function pictureUrl(id) {
  return (id && urls[id]) || "";
}
