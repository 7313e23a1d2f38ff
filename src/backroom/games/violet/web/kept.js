/** Rogues that this browser keeps for another heist. */

import { h, recall, redraw, remember } from "/static/kit.js";

/** @import { Character } from "./types.js" */

const KEPT = "violet.rogues";

/** @returns {Character[]} */
export function keptRogues() {
  return recall(KEPT, []);
}

/** @param {string} name */
export function release(name) {
  const others = keptRogues().filter((each) => each.name !== name);
  remember(KEPT, others);
  redraw();
}

/** @param {Character} rogue */
export function drawKeep({ name, traits }) {
  const kept = keptRogues().some((each) => each.name === name && `${each.traits}` === `${traits}`);
  const onclick = () => {
    release(name);
    if (!kept) remember(KEPT, [{ name, traits }, ...keptRogues()]);
  };
  return h(
    "button.button",
    { key: name, "aria-pressed": kept, onclick },
    kept && h("span", { "aria-hidden": true }, "✓"),
    `Keep ${name} for another heist`,
  );
}
