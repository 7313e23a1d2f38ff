/** The story's lines. */

import { h } from "/static/kit.js";

/** @import { Child, LogEvent } from "/static/types.js" */

/** @param {LogEvent} event @returns {Child} */
export function drawEvent({ kind, text, data }) {
  if (kind === "case") return [h("h3", String(data.name)), h("em", String(data.premise))];
  if (kind === "turn") return h("h3", String(data.who), h("small", ` round ${data.round}`));
  if (kind === "narration") return [h("strong", String(data.who)), " ", h("q", String(data.words))];
  return text;
}
