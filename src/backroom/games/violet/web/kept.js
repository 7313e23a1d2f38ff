/** Rogues that this browser keeps for another heist. */

import { confirm, h, listOf, recall, redraw, remember, toast } from "/static/kit.js";
import { summary } from "./career.js";

/** @import { Career, Character } from "./types.js" */

const KEPT = "violet.rogues";

/** @returns {Character[]} */
export function keptRogues() {
  return recall(KEPT, []);
}

/** @param {string} name */
function allBut(name) {
  return keptRogues().filter((each) => each.name !== name);
}

/** @param {Character} rogue */
export async function retire({ name, traits }) {
  const body = h("p", `This browser will no longer offer ${name}, who is ${listOf(traits)}.`);
  if (!(await confirm({ title: `Retire ${name}?`, body, yes: "Retire for good" }))) return;
  remember(KEPT, allBut(name));
  redraw();
}

/** @param {Character} rogue */
function described({ traits, career }) {
  return listOf(traits) + (career?.pulled ? ` (${summary(career)})` : "");
}

/** Whether this career is the kept Rogue's own, one heist on. @param {Career} career @param {Character} kept */
function isLater(career, kept) {
  return career.pulled === (kept.career?.pulled ?? 0) + 1;
}

/** @param {Character} rogue */
async function keep({ name, traits, career }) {
  const namesake = keptRogues().find((each) => each.name === name);
  if (namesake && !(career && `${namesake.traits}` === `${traits}` && isLater(career, namesake))) {
    const body = h(
      "p",
      `You already keep a ${name} who is ${described(namesake)}. This one is ${described({ name, traits, career })}.`,
    );
    if (!(await confirm({ title: `Replace ${name}?`, body, yes: "Replace" }))) return;
  }
  const before = keptRogues();
  if (!remember(KEPT, [{ name, traits, ...(career && { career }) }, ...allBut(name)])) {
    remember(KEPT, before);
    toast(`${name} cannot be kept: this browser’s storage is full or blocked.`, "error");
  }
  redraw();
}

/** @param {Character} rogue */
export function drawKeep(rogue) {
  const { name } = rogue;
  const kept = keptRogues().some(
    (each) => each.name === name && described(each) === described(rogue),
  );
  const onclick = () => (kept ? retire(rogue) : keep(rogue));
  return h(
    "button.button",
    { key: name, "aria-pressed": kept, onclick },
    kept && h("span", { "aria-hidden": true }, "✓"),
    `Keep ${name} for another heist`,
  );
}
