/** The story's lines, and adding to it. */

import { dice, h } from "/static/kit.js";

/** @import { Child, LogEvent } from "/static/types.js" */
/** @import { Heist } from "./types.js" */

const OPPOSITION = ["house_roll", "threat_roll", "bonus_objective", "twist", "no_twist"];

/** @param {LogEvent} event @returns {Child} */
export function drawEvent({ kind, text, data }) {
  if (kind === "phase") return [h("h3", String(data.name)), h("em", String(data.scene))];
  if (kind === "narration") return [h("strong", String(data.who)), h("q", String(data.text))];
  if (!data.faces) return text;
  return h("span", { class: OPPOSITION.includes(kind) && "house-dice" }, withDice(text, data));
}

/** Draws the faces that a line spells out. Names may hold digits, so the search starts after them.
 * @param {string} text @param {LogEvent["data"]} data */
function withDice(text, data) {
  const threat = /** @type {{ name: string } | undefined} */ (data.threat);
  const names = [data.who, threat?.name].flatMap((name) => (name ? String(name) : []));
  let from = names.reduce((at, name) => Math.max(at, text.indexOf(name, at) + name.length), 0);
  /** @type {Child[]} */
  const parts = [text.slice(0, from)];
  for (const key of ["picked", "faces", "fixed", "remainder"]) {
    const faces = /** @type {number[]} */ (data[key] ?? []).toSorted((a, b) => b - a);
    const found = new RegExp(`\\b${faces.join(" ")}\\b(?! times)`).exec(text.slice(from));
    if (!faces.length || !found) continue;
    parts.push(text.slice(from, from + found.index), dice(faces));
    from += found.index + found[0].length;
  }
  return [parts, text.slice(from)];
}

/** @param {Heist} table */
export function drawStoryTools(table) {
  if (!table.forms.some((form) => form.name === "narrate")) return null;
  const label = "Add to the story";
  const field = { name: "text", "aria-label": label, placeholder: `${label}…`, maxlength: 2000 };
  return h(
    "form.link",
    { onsubmit: sendText(table, "narrate") },
    h("input", { ...field, required: true, autocomplete: "off" }),
    h("button.button", { type: "submit" }, "Tell"),
  );
}

/** A handler that submits a form's one text, and clears it once it is accepted.
 * @param {Heist} table @param {string} name */
export function sendText(table, name) {
  return async (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    if (form.ariaBusy) return;
    form.ariaBusy = "true";
    if (await table.submit(name, { text: new FormData(form).get("text") })) form.reset();
    form.ariaBusy = null;
  };
}
