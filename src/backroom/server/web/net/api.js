/** Calls to the server (docs/http.md). */

export class Refusal extends Error {
  /** @param {string} detail @param {number} status 0 if the server was not reached */
  constructor(detail, status) {
    super(detail);
    this.status = status;
  }
}

/** @param {string} path @param {{ token?: string, body?: object }} [options] */
export async function request(path, { token, body } = {}) {
  const headers = new Headers();
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (body) headers.set("Content-Type", "application/json");
  const method = body ? "POST" : "GET";
  const response = await fetch(path, { method, headers, body: JSON.stringify(body) }).catch(() => {
    throw new Refusal("The table cannot be reached. Is Backroom still running?", 0);
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  throw new Refusal(answer.detail ?? `The server answered ${response.status}.`, response.status);
}

/** @param {string} path @param {{ token?: string, body?: object }} [options] */
export async function call(path, options) {
  return (await request(path, options)).json();
}

/** Whether a refusal means that a token is no use any more. @param {unknown} error */
export function isGone(error) {
  return error instanceof Refusal && (error.status === 401 || error.status === 404);
}

/** An id for one request. Browsers withhold `crypto.randomUUID` over plain HTTP. */
export function newId() {
  return [...crypto.getRandomValues(new Uint32Array(4))].map((n) => n.toString(36)).join("");
}
