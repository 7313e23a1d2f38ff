/** Clocks, and the GM's ways to draw, tick, change and show them. */

import { confirm, explain, h } from "/static/kit.js";
import { openDraft } from "./chip-form.js";
import { button, face, isRunning } from "./pieces.js";

/** @import { Blades, Clock } from "./types.js" */

/** Quick taps wait their turn, so that each counts from the one before. @type {Promise<unknown>} */
let ticking = Promise.resolve();

/** @param {Blades} table @param {Clock[]} clocks @param {boolean} [hidden] */
export function drawClocks(table, clocks, hidden = false) {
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
          { onclick: () => openNew(table, hidden) },
          h("span.plus", { "aria-hidden": true }, "+"),
          h("span.soft", label),
        ),
      ),
  );
}

/** @param {Blades} table @param {Clock} clock @param {boolean} hidden */
function drawClock(table, clock, hidden) {
  const { view } = table;
  const full = clock.ticks >= clock.segments;
  const goal = clock.id === view.score?.obstacle?.clock;
  const notes = [clock.danger && "trouble", hidden && "hidden", full && "full"].filter(Boolean);
  const shown = [
    face(clock),
    h("strong", goal ? "Your progress" : clock.name),
    h("small", [`${clock.ticks} of ${clock.segments}`, ...notes].join(" · ")),
  ];
  const props = { key: clock.id, class: { trouble: clock.danger, full, hidden, goal } };
  if (!isRunning(table)) {
    return h("li.clock", props, explain(shown, clock.name, table.guide.terms.Clock, ".dial"));
  }

  const form = hidden ? "hidden-tick" : "tick";
  const change = () => openChange(table, form, clock);
  /** @param {number} by */
  const tick = (by) => {
    ticking = ticking.then(() => tickNow(table.now(), form, clock.id, by));
  };
  /** @param {string} sign @param {string} label @param {() => unknown} onclick */
  const tool = (sign, label, onclick) =>
    h(
      "button.knob",
      { key: sign, "aria-label": `${label} ${clock.name}`, "data-repeat": sign === "−", onclick },
      sign,
    );
  return h(
    "li.clock",
    props,
    h(
      "button.dial",
      { onclick: full ? change : () => tick(1), "data-repeat": !full },
      h("span.unseen", full ? "Change " : "Tick "),
      shown,
    ),
    h(
      "div.knobs",
      clock.ticks > 0 && tool("−", "Take a tick off", () => tick(-1)),
      tool("…", "Edit", change),
    ),
    hidden && button("Show to the table", () => reveal(table, clock), ".small"),
  );
}

/** @param {Blades} table @param {string} form @param {string} id @param {number} by */
function tickNow(table, form, id, by) {
  const { clocks, secrets } = table.view;
  const clock = [...clocks, ...(secrets?.clocks ?? [])].find((each) => each.id === id);
  const ticks = (clock?.ticks ?? 0) + by;
  return clock && ticks >= 0 && ticks <= clock.segments && table.submit(form, { clock: id, ticks });
}

/** @param {string} size */
function sizeLabel(size) {
  return [face({ ticks: 0, segments: Number(size) }), size];
}

/** @param {Blades} table @param {boolean} hidden */
function openNew(table, hidden) {
  openDraft(table, hidden ? "hidden-clock" : "clock", {
    yes: "Draw it",
    draw: (draft) => [
      draft.draw("name"),
      draft.chips("segments", sizeLabel),
      h("div.row", draft.draw("danger")),
    ],
  });
}

/** @param {Blades} table @param {string} form @param {Clock} clock */
function openChange(table, form, { id, name, segments, ticks }) {
  openDraft(table, form, {
    yes: "Change it",
    about: id,
    start: { clock: id, name, segments: String(segments), ticks },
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
        h("div.row", button("Remove this clock", remove, ".small")),
      ];
    },
  });
}

/** @param {Blades} table @param {Clock} clock */
async function reveal(table, clock) {
  const body = h("p", "Everyone will see its name and how full it is. It cannot be hidden again.");
  if (await confirm({ title: `Show “${clock.name}”?`, body, yes: "Show it" })) {
    table.submit("reveal", { clock: clock.id });
  }
}
