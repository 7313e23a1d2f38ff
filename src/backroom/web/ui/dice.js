/** Drawn dice. CSS sizes them by `--die`, and colours them by `--die-face` and `--die-pip`. */

import { h } from "./dom.js";

/**
 * One die, hidden from screen readers: name the thing that holds it. Face 0 is a blank.
 * @param {number} face @param {Record<string, unknown>} [props]
 */
export function die(face, props = {}) {
  return h("span.die", { "data-face": face, "aria-hidden": true, ...props }, face > 6 && face);
}

/** A row of dice, read out as `label`. @param {number[]} faces @param {string} [label] */
export function dice(faces, label = faces.join(", ")) {
  return h(
    "span.dice",
    { role: "img", "aria-label": label },
    faces.map((face) => die(face)),
  );
}
