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
  const key = recall("key", "") || (await askForKey(""));
  return callUntilRight(path, options, key, "Opening a table");
}

/** Runs one of a game's tools. Only a server with a tunnel wants its key for that.
 * @param {string} game @param {string} tool @param {string} text */
export async function callTool(game, tool, text) {
  const path = `/api/games/${game}/tools/${tool}`;
  const options = { body: { text } };
  try {
    return await call(path, { ...options, key: recall("key", "") });
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 403)) throw error;
    return callUntilRight(path, options, await askForKey(""), "Using this tool");
  }
}

/** @param {string} path @param {import("./api.js").Options} options
 * @param {string} first the first key to try @param {string} what needs it */
async function callUntilRight(path, options, first, what) {
  for (let key = first; key; ) {
    remember("key", key);
    try {
      return await call(path, { ...options, key });
    } catch (error) {
      if (!(error instanceof Refusal && error.status === 403)) throw error;
      remember("key", null);
      key = await askForKey(error.message);
    }
  }
  throw new Refusal(`${what} here needs the server’s key.`, 403);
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
        h(
          "p",
          "Whoever runs this server can give you its key. Joining a table by its invite needs none.",
        ),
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
