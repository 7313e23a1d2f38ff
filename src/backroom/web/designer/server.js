/** Calls that need the server's key. Without it, one form asks, however many calls are refused. */

import { call, Refusal } from "../net/api.js";
import { recall, remember } from "../net/storage.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/render.js";

/** Why the key is wanted. Nothing is sent meanwhile, as each wrong key counts as a guess. */
let refusal = "";

export function wantsKey() {
  return refusal !== "";
}

/** @param {string} route under `/api/designer/` @param {object} body */
export async function post(route, body) {
  if (refusal) throw new Refusal(refusal, 403);
  try {
    return await call(`/api/designer/${route}`, { body, key: recall("key", "") });
  } catch (error) {
    if (error instanceof Refusal && error.status === 403 && error.message.includes("’s key")) {
      refusal = error.message;
      remember("key", null);
    }
    throw error;
  }
}

/** @param {() => void} given */
export function drawKeyForm(given) {
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const typed = new FormData(/** @type {HTMLFormElement} */ (event.target)).get("key");
    remember("key", String(typed).trim());
    refusal = "";
    given();
    redraw();
  };
  const box = h("input", { name: "key", type: "password", required: true });
  return (
    wantsKey() &&
    h(
      "form.panel.stack.key-form",
      { onsubmit },
      h("p", { role: "alert" }, h("strong", refusal)),
      h(
        "p.soft",
        "Whoever runs this server can give it to you. You can edit and download without it.",
      ),
      h(
        "div.link",
        h("div.field", h("label", h("span", "Key"), box)),
        h("button.button.primary", { type: "submit" }, "Use this key"),
      ),
    )
  );
}
