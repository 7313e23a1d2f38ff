/** The epilogue, and what is left when the heist is over. */

import { h, plural } from "/static/kit.js";
import { take } from "./choices.js";
import { drawKeep } from "./kept.js";
import { drawSet, portrait, term } from "./pieces.js";
import { drawEvent, sendText } from "./story.js";

/** @import { Heist } from "./types.js" */

const TIERS = { better: "Lives changed", same: "Back where you began", worse: "In debt" };

/** @param {Heist} table */
function drawTake(table) {
  const { ending, rogues } = table.view;
  if (!ending) return null;
  const living = rogues.filter((rogue) => rogue.alive);
  const since = rogues.flatMap(({ id, name }) => {
    const crimes = ending.since.filter((crime) => crime.owner === id);
    const rows = crimes.map((crime) => h("p", drawSet(crime.set), " ", crime.name));
    return rows.length ? h("li", h("strong", name), rows) : [];
  });
  return h(
    "div.stack.take",
    h(
      "div.row",
      living.map((rogue) => portrait(table, rogue.name)),
      h(
        "p",
        h("strong", `${TIERS[ending.tier]}. `),
        "The ",
        term(table, "Payout"),
        ` comes to ${plural(ending.width, "die", "dice")}, for ${plural(living.length, "survivor")}.`,
      ),
    ),
    since.length > 0 && [h("p.eyebrow", "Since then"), h("ul.columns.payout.since", since)],
  );
}

/** @param {Heist} table */
export function drawEpilogue(table) {
  const skip = take(table, "continue")[0];
  const field = { name: "text", rows: 3, maxlength: 2000, required: true, "data-focus": "next" };
  return {
    tray: drawTake(table),
    controls:
      skip &&
      h(
        "form.stack.epilogue",
        { key: table.seat, onsubmit: sendText(table, "epilogue") },
        h("div.field", h("label", h("span", "How does it end?"), h("textarea", field))),
        h(
          "div.row",
          h("button.button.primary", { type: "submit" }, "Tell it"),
          h("button.button.quiet", { onclick: () => table.play(skip.move) }, "Leave it untold"),
        ),
      ),
  };
}

/** @param {Heist} table */
export function drawEnding(table) {
  const from = table.events.findLastIndex((event) => event.kind === "epilogue");
  const told = table.events.slice(from).filter((event) => event.kind === "narration");
  const seats = table.held.map((each) => each.seat);
  const own = table.view.rogues.filter((rogue) => rogue.alive && seats.includes(rogue.seat));
  return [
    drawTake(table),
    told.map((event) => h("p", { "data-kind": "narration" }, drawEvent(event))),
    own.length > 0 && h("div.row", own.map(drawKeep)),
  ];
}
