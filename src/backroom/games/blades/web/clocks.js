/** Clocks, and the GM's ways to draw, tick, change and show them. */

import { confirm, explain, h, plural, redraw } from "/static/kit.js";
import { openDraft } from "./chip-form.js";
import { factionsOf, groupBy, groupOf, hiddenClocks } from "./desk/city-state.js";
import { button, face, isRunning } from "./pieces.js";

/** @import { Draft } from "./chip-form.js" */
/** @import { Blades, Clock } from "./types.js" */

const FACTIONS = "The factions’ clocks";

/** Quick taps wait their turn, so that each counts from the one before. @type {Promise<unknown>} */
let ticking = Promise.resolve();
/** The groups that have been folded or unfolded by hand. @type {Map<string, boolean>} */
const unfolded = new Map();

/** Loose clocks, and then each group, which folds. The factions' are one group, folded at first.
 * @param {Blades} table @param {Clock[]} clocks @param {boolean} [hidden] */
export function drawClocks(table, clocks, hidden = false) {
  const theirs = new Set(factionsOf(table).map(({ name }) => name));
  const groups = groupBy(clocks, (clock) => {
    const group = clock.id === table.view.attempt?.clock ? "" : groupOf(table, clock.id);
    return theirs.has(group) ? FACTIONS : group;
  });
  const loose = drawLoose(table, groups.get("") ?? [], hidden);
  groups.delete("");
  return [loose, [...groups].map(([name, members]) => drawGroup(table, name, members, hidden))];
}

/** @param {Blades} table @param {Clock[]} clocks @param {boolean} hidden */
function drawLoose(table, clocks, hidden) {
  const adds = isRunning(table);
  if (!clocks.length && !adds) return null;
  const label = hidden ? "Draw a hidden clock" : "Draw a clock";
  return h(
    "ul.clocks",
    { "aria-label": hidden ? "Hidden clocks" : "Clocks" },
    clocks.map((clock) => drawClock(table, clock, hidden)),
    adds &&
      h(
        "li.clock.new",
        h(
          "button.dial",
          { onclick: () => openNewClock(table, hidden) },
          h("span.plus", { "aria-hidden": true }, "+"),
          h("span.soft", label),
        ),
      ),
  );
}

/** @param {Blades} table @param {string} name @param {Clock[]} clocks @param {boolean} hidden */
function drawGroup(table, name, clocks, hidden) {
  const key = `${hidden} ${name}`;
  const open = unfolded.get(key) ?? (name !== FACTIONS && !clocks.every(isFull));
  const onclick = () => {
    unfolded.set(key, !open);
    redraw();
  };
  const owned = (/** @type {Clock} */ clock) =>
    name === FACTIONS ? { ...clock, name: `${groupOf(table, clock.id)}: ${clock.name}` } : clock;
  return h(
    "div.clock-group",
    { key },
    h(
      "button.fold",
      { "aria-expanded": open, onclick },
      h("strong", name),
      h("small", plural(clocks.length, "clock")),
      !open && h("span.faces", clocks.slice(0, 8).map(face)),
    ),
    open &&
      h(
        "ul.clocks",
        { "aria-label": name },
        clocks.map((clock) => drawClock(table, clock, hidden, owned(clock).name)),
      ),
  );
}

/** @param {Clock} clock */
export function isFull({ ticks, segments }) {
  return ticks >= segments;
}

/** @param {Blades} table @param {Clock} clock @param {boolean} hidden */
function drawClock(table, clock, hidden, title = clock.name) {
  const { view } = table;
  const full = isFull(clock);
  const goal = clock.id === view.score?.obstacle?.clock;
  const notes = [clock.danger && "trouble", hidden && "hidden", full && "full"].filter(Boolean);
  const shown = [
    face(clock),
    h("strong", goal ? "Your progress" : title),
    h("small", [`${clock.ticks} of ${clock.segments}`, ...notes].join(" · ")),
  ];
  const props = { key: clock.id, class: { trouble: clock.danger, full, hidden, goal } };
  if (!isRunning(table)) {
    return h("li.clock", props, explain(shown, clock.name, table.guide.terms.Clock, ".dial"));
  }

  const onclick = () => (full ? openChange(table, clock, hidden) : tick(table, clock, hidden, 1));
  return h(
    "li.clock",
    props,
    h(
      "button.dial",
      { onclick, "data-repeat": !full },
      h("span.unseen", full ? "Change " : "Tick "),
      shown,
    ),
    h("div.knobs", drawKnobs(table, clock, hidden)),
    hidden && button("Show to the table", () => reveal(table, clock), ".small"),
  );
}

/** With `adds`, there is one to tick it too.
 * @param {Blades} table @param {Clock} clock @param {boolean} hidden */
export function drawKnobs(table, clock, hidden, adds = false) {
  /** @param {string} sign @param {string} label @param {() => unknown} onclick */
  const knob = (sign, label, onclick) =>
    h(
      "button.knob",
      { key: sign, "aria-label": `${label} ${clock.name}`, "data-repeat": sign !== "…", onclick },
      sign,
    );
  const [less, more] = [-1, 1].map((by) => () => tick(table, clock, hidden, by));
  return [
    (adds || clock.ticks > 0) && knob("−", "Take a tick off", less),
    adds && knob("+", "Tick", more),
    knob("…", "Edit", () => openChange(table, clock, hidden)),
  ];
}

/** @param {Blades} table @param {Clock} clock @param {boolean} hidden @param {number} by */
function tick(table, { id }, hidden, by) {
  ticking = ticking.then(() => tickNow(table.now(), hidden ? "hidden-tick" : "tick", id, by));
}

/** @param {Blades} table @param {string} form @param {string} id @param {number} by */
function tickNow(table, form, id, by) {
  const clock = [...table.view.clocks, ...hiddenClocks(table)].find((each) => each.id === id);
  const ticks = (clock?.ticks ?? 0) + by;
  return clock && ticks >= 0 && ticks <= clock.segments && table.submit(form, { clock: id, ticks });
}

/** @param {string} size */
function sizeLabel(size) {
  return [face({ ticks: 0, segments: Number(size) }), size];
}

/** Its name is typed, or taken from a group that there is. @param {Blades} table @param {Draft} draft */
function drawGroupField(table, draft) {
  if (!draft.field("group")) return null;
  const now = table.now();
  const theirs = factionsOf(now).map(({ name }) => name);
  const used = [...now.view.clocks, ...(now.view.secrets?.clocks ?? [])].map((clock) =>
    groupOf(now, clock.id),
  );
  const names = [...new Set(used)].filter((name) => name && !theirs.includes(name));
  return [
    draft.draw("group"),
    names.length > 0 &&
      h(
        "div.row",
        { role: "group", "aria-label": "Groups in use" },
        names.map((name) =>
          h("button.button.small.quiet", { onclick: () => draft.set("group", name) }, name),
        ),
      ),
  ];
}

/** @param {Blades} table @param {boolean} hidden */
export function openNewClock(table, hidden, group = "") {
  openDraft(table, hidden ? "hidden-clock" : "clock", {
    yes: "Draw it",
    about: group,
    start: group ? { group } : {},
    draw: (draft) => [
      draft.draw("name"),
      draft.chips("segments", sizeLabel),
      h("div.row", draft.draw("danger")),
      drawGroupField(table, draft),
    ],
  });
}

/** @param {Blades} table @param {Clock} clock @param {boolean} hidden */
function openChange(table, { id, name, segments, ticks }, hidden) {
  const [form, group] = [hidden ? "hidden-tick" : "tick", groupOf(table, id)];
  openDraft(table, form, {
    yes: "Change it",
    about: id,
    start: { clock: id, name, segments: String(segments), ticks, group },
    draw: (draft, close) => {
      const ask = {
        title: `Remove “${name}”?`,
        body: h("p", "Its ticks go with it."),
        yes: "Remove it",
      };
      const remove = async () =>
        (await confirm(ask)) && (await table.submit(form, { clock: id, remove: true })) && close();
      return [
        draft.draw("name", "ticks"),
        draft.chips("segments", sizeLabel),
        drawGroupField(table, draft),
        h("div.row", h("button.button.small", { onclick: remove }, "Remove this clock")),
      ];
    },
  });
}

/** @param {Blades} table @param {Clock} clock */
export async function reveal(table, clock) {
  const body = h("p", "Everyone will see its name and how full it is. It cannot be hidden again.");
  if (await confirm({ title: `Show “${clock.name}”?`, body, yes: "Show it" })) {
    table.submit("reveal", { clock: clock.id });
  }
}
