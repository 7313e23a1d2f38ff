/** Calls to the server (docs/http.md). */

import { serverUrl } from "./urls.js";

/** Before a request that the database refused is sent again. */
export const STALL_MS = 1000;
const MOST_TRIES = 60;

export class Refusal extends Error {
  /** @param {string} detail @param {number} status 0 if the server was not reached */
  constructor(detail, status) {
    super(detail);
    this.status = status;
  }
}

/**
 * @typedef {object} Options
 * @property {string} [token]
 * @property {string} [key] the server's
 * @property {object} [body] a file is sent as it is
 * @property {string} [method]
 * @property {boolean} [keepalive] it is sent even if the page is closing
 */

/** @param {string} path @param {Options} [options] */
export async function request(
  path,
  { token, key, body, keepalive, method = body ? "POST" : "GET" } = {},
) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (key) headers.set("X-Backroom-Key", encodeURIComponent(key));
  if (body) headers.set("Content-Type", "application/json");
  const sent = body instanceof Blob ? body : JSON.stringify(body);
  const response = await fetch(serverUrl(path), { method, headers, body: sent, keepalive }).catch(
    () => {
      throw new Refusal("The table cannot be reached. Is Backroom still running?", 0);
    },
  );
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  throw new Refusal(answer.detail ?? `The server answered ${response.status}.`, response.status);
}

/** @param {string} path @param {Options} [options] */
export async function call(path, options) {
  return (await request(path, options)).json();
}

/** For a request that is safe to repeat: it is sent again while the database refuses it.
 * @param {string} path @param {Options} options @param {() => void} stalled told of the first refusal */
export async function callPatiently(path, options, stalled) {
  for (let tries = 1; ; tries += 1) {
    try {
      return await call(path, options);
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 503) || tries === MOST_TRIES) throw error;
    }
    if (tries === 1) stalled();
    await new Promise((resolve) => setTimeout(resolve, STALL_MS));
  }
}

/** A plain link would not carry the token, so the file is fetched first.
 * @param {string} path @param {string | undefined} token @param {string} [name] if not the server's */
export async function download(path, token, name) {
  const response = await request(path, { token });
  const disposition = response.headers.get("Content-Disposition") ?? "";
  const link = document.createElement("a");
  link.download = name ?? /filename="(.+)"/.exec(disposition)?.[1] ?? "backroom";
  link.href = URL.createObjectURL(await response.blob());
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Whether a refusal means that a token is no use any more. @param {unknown} error */
export function isGone(error) {
  return error instanceof Refusal && (error.status === 401 || error.status === 404);
}

/** An id for one request. Browsers withhold `crypto.randomUUID` over plain HTTP. */
export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("");
}
