/** The list of the other maps that this browser keeps. */

import { confirm, h, listOf, plural, redraw } from "/static/kit.js";
import { sizeOf, textOf } from "./draft.js";
import { keptMaps, replaceKept } from "./kept.js";
import { openKept, state } from "./store.js";

/** @import { KeptMap } from "./kept.js" */

const UNFOLDED = 5;

/** A drag draws the page many times, and the list changes only with the draft.
 * @type {{ draft: unknown, list: import("/static/types.js").Child } | null} */
let drawn = null;

/** @param {KeptMap} map */
function drawMap({ text, at }) {
  /** @type {Omit<import("./types.js").Draft, "board"> & { map: string }} */
  const { map, heroes, enemies } = JSON.parse(text);
  const { width, height } = sizeOf(map.split("\n"));
  const figures = listOf([
    ...heroes.map(({ name }) => name),
    plural(enemies.length, "enemy", "enemies"),
  ]);
  const name = `${width} by ${height}, with ${figures}`;
  const when = at && new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const open = () => {
    openKept(text);
    scrollTo(0, 0);
  };
  const forget = async () => {
    const body = h("p", `${name}. Links to it will still work.`);
    if (!(await confirm({ title: "Forget this map?", body, yes: "Forget it" }))) return;
    replaceKept(text, "");
    drawn = null;
    redraw();
  };
  return h(
    "li",
    h("span", name, " ", h("small", when)),
    h("button.button.small", { "aria-label": `Open ${name}`, onclick: open }, "Open"),
    h("button.button.small.quiet", { "aria-label": `Forget ${name}`, onclick: forget }, "Forget"),
  );
}

export function drawKeptMaps() {
  if (drawn?.draft !== state.draft) drawn = { draft: state.draft, list: drawList() };
  return drawn.list;
}

function drawList() {
  const shown = textOf(state.draft);
  const lines = keptMaps()
    .filter(({ text }) => text !== shown)
    .map(drawMap);
  if (!lines.length) return null;
  const older = lines.slice(UNFOLDED);
  return h(
    "section.panel.stack.kept-maps",
    { "aria-label": "Your other maps" },
    h("h2", "Your other maps"),
    h("ul", lines.slice(0, UNFOLDED)),
    older.length > 0 && h("details", h("summary", `${older.length} more`), h("ul", older)),
  );
}
