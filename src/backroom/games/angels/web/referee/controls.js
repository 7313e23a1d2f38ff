/** The small controls that the panels share. */

import { h, toast } from "/static/kit.js";
import { clamp } from "./strokes.js";

/**
 * A whole number, typed or stepped.
 * @param {string} label @param {number | undefined} given @param {[number, number]} range
 * @param {(value: number) => unknown} set
 */
export function stepper(label, given, [min, max], set) {
  const value = given ?? 0;
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => {
    const typed = Math.round(target.valueAsNumber);
    if (typed < min || typed > max) toast(`${label} goes from ${min} to ${max}.`);
    target.value = String(Number.isNaN(typed) ? value : clamp(typed, min, max));
    set(Number(target.value));
  };
  /** @param {number} by @param {string} word @param {string} sign */
  const step = (by, word, sign) => {
    const next = clamp(value + by, min, max);
    const props = { "aria-label": `${label}: one ${word}`, "aria-disabled": next === value };
    return h(
      "button",
      { ...props, tabindex: -1, "data-repeat": true, onclick: () => set(next) },
      sign,
    );
  };
  return h(
    "div.stepper",
    h("span", { "aria-hidden": true }, label),
    h(
      "div",
      step(-1, "less", "−"),
      h("input", { type: "number", "aria-label": label, min, max, value: String(value), onchange }),
      step(1, "more", "+"),
    ),
  );
}

/** @param {string} label @param {boolean | undefined} on @param {(on: boolean) => unknown} set */
export function flag(label, on, set) {
  /** @param {{ target: HTMLInputElement }} event */
  const onchange = ({ target }) => set(target.checked);
  return h("label.flag", h("input", { type: "checkbox", checked: Boolean(on), onchange }), label);
}

/**
 * @template {string} T
 * @param {string} label @param {T} value @param {Record<T, string>} choices
 * @param {(value: T) => unknown} set
 */
export function select(label, value, choices, set) {
  /** @param {{ target: HTMLSelectElement }} event */
  const onchange = ({ target }) => set(/** @type {T} */ (target.value));
  const options = Object.entries(choices).map(([key, text]) =>
    h("option", { key, value: key }, String(text)),
  );
  return h("select", { "aria-label": label, value, onchange }, options);
}

/** @param {string} label @param {import("/static/types.js").Child} buttons */
export function choices(label, buttons) {
  return h(
    "div.choices",
    { role: "group", "aria-label": label },
    h("span", { "aria-hidden": true }, label),
    h("div.row", buttons),
  );
}

/** @param {import("/static/types.js").Child} label @param {boolean} pressed @param {() => unknown} onclick */
export function toggle(label, pressed, onclick) {
  return h("button.chip", { "aria-pressed": pressed, onclick }, label);
}
