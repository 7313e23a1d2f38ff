/** A game that was exported, here or from another server. */

import { importTable } from "../net/open-table.js";
import { h } from "../ui/dom.js";
import { inputOf } from "../ui/fields.js";
import { redraw } from "../ui/render.js";
import { reason } from "../ui/words.js";

const SAVE_BYTES = 100_000_000;

let reading = false;
let problem = "";

/** @param {File | undefined} file */
export async function bringIn(file) {
  if (!file || reading) return;
  [reading, problem] = [true, ""];
  redraw();
  try {
    if (file.size > SAVE_BYTES) throw new Error("It is larger than the limit of 100 MB.");
    await importTable(file);
  } catch (error) {
    [reading, problem] = [false, `${file.name} was not imported. ${reason(error)}`];
    redraw();
    queueMicrotask(() => document.querySelector(".import")?.scrollIntoView({ block: "nearest" }));
  }
}

export function drawImport() {
  const onchange = (/** @type {Event} */ event) => {
    const input = inputOf(event);
    bringIn(input.files?.[0]);
    input.value = ""; // so that the same file can be chosen again
  };
  const onclick = () => document.getElementById("game-file")?.click();
  return h(
    "section.stack.import",
    { "aria-label": "A saved game" },
    h("h2.eyebrow", "A saved game"),
    h(
      "div.panel.stack.upload",
      h("p", "Carry on with a game that was exported from a table’s menu, on any server."),
      h("input", { id: "game-file", type: "file", hidden: true, onchange }),
      h(
        "div.row",
        h("button.button", { onclick, "aria-busy": reading }, "Import a game"),
        reading && h("span.soft", "Laying the table…"),
      ),
      problem && h("p.problem", { role: "alert" }, problem),
    ),
  );
}
