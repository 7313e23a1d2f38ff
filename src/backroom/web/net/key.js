/** The key that a public server wants before it opens a table or reads a pack. */

import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { inputOf } from "../ui/fields.js";
import { call, Refusal } from "./api.js";
import { recall, remember } from "./storage.js";

/** Like `call`, but asks for the key where the server has one, until it is right.
 * @param {string} path @param {import("./api.js").Options} options */
export async function callWithKey(path, options) {
  if (!(await call("/api/server")).needs_key) return call(path, options);
  let key = recall("key", "") || (await askForKey(""));
  while (key) {
    remember("key", key);
    try {
      return await call(path, { ...options, key });
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 403)) throw error;
      remember("key", null);
      key = await askForKey(error.message);
    }
  }
  throw new Refusal("Opening a table here needs the server’s key.", 403);
}

/** @param {string} refused why the last one was @returns {Promise<string>} empty if none is given */
function askForKey(refused) {
  let typed = "";
  const oninput = (/** @type {Event} */ event) => {
    typed = inputOf(event).value.trim();
  };
  const key = { type: "password", required: true, "data-focus": "next", oninput };
  return new Promise((resolve) => {
    /** @param {() => void} close */
    const draw = (close) => {
      const onsubmit = (/** @type {Event} */ event) => {
        event.preventDefault();
        resolve(typed);
        close();
      };
      return h(
        "form.stack",
        { onsubmit },
        h("p", "Whoever runs this server can give you its key. Friends whom you invite need none."),
        h(
          "div.field",
          h("label", h("span", "Key"), h("input", key)),
          h("small", "This browser will remember it."),
        ),
        h("p.problem", { role: "alert" }, refused),
        h("div.row.end", h("button.button.primary", { type: "submit" }, "Use this key")),
      );
    };
    openDialog({ title: "The server’s key", draw, closed: () => resolve("") });
  });
}
