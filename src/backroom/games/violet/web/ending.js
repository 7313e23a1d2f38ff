/** The epilogue, and what is left when the heist is over. */

import { draftOf, h, sendText, textBox } from "/static/kit.js";
import { drawCareer, drawDownload } from "./career.js";
import { take } from "./choices.js";
import { drawKeep } from "./kept.js";
import { drawSet, glossed, portrait } from "./pieces.js";
import { drawEvent } from "./story.js";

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
      // Once the heist is over, the result above gives the reasons.
      h(
        "p",
        h("strong", `${TIERS[ending.tier]}. `),
        !table.result && glossed(table, ending.why.join(" ")),
      ),
    ),
    since.length > 0 && [h("p.eyebrow", "Since then"), h("ul.columns.payout.since", since)],
  );
}

/** @param {Heist} table */
export function drawEpilogue(table) {
  const skip = take(table, "continue")[0];
  const field = { rows: 3, required: true, "data-focus": "next" };
  const draft = draftOf(table, "epilogue");
  const typed = draft.text().trim() !== "";
  return {
    tray: drawTake(table),
    controls:
      skip &&
      h(
        "form.stack.epilogue",
        { key: table.seat, onsubmit: sendText(table, "epilogue") },
        h("div.field", textBox(draft, { label: "How does it end?" }, field)),
        h(
          "div.row",
          h("button.button", { type: "submit", class: { primary: typed } }, "Tell it"),
          h(
            "button.button.untold",
            {
              type: "button",
              class: typed ? "quiet" : "primary",
              onclick: () => table.play(skip.move),
            },
            "Leave it untold",
          ),
        ),
      ),
  };
}

/** @param {Heist} table */
export function drawEnding(table) {
  const from = table.events.findLastIndex((event) => event.kind === "epilogue");
  const told = table.events.slice(from).filter((event) => event.kind === "narration");
  const seats = table.held.map((each) => each.seat);
  const own = table.view.rogues.filter((rogue) => seats.includes(rogue.seat));
  const typed = draftOf(table, "epilogue").text().trim();
  const untold = !told.some(({ text }) => text.includes(typed)) && typed;
  return [
    drawTake(table),
    untold && h("p.hint", "Your ending was not told, and only you see it: ", h("q", untold)),
    told.map((event) => h("p", { "data-kind": "narration" }, drawEvent(event))),
    own.map((rogue) => [
      drawCareer(table, rogue),
      h("div.row", rogue.alive && drawKeep(rogue), drawDownload(table, rogue)),
    ]),
  ];
}
