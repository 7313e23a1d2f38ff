/** The crew at a glance. Touching a name opens the whole sheet. */

import { h } from "/static/kit.js";
import { careerAt, seal } from "./pieces.js";
import { drawBest } from "./ratings.js";
import { drawWear, openSheet, STATUSES } from "./sheet.js";

/** @import { Blades, Scoundrel } from "./types.js" */

/** @param {Blades} table */
export function drawCrew(table) {
  const { crew } = table.view;
  if (!crew.length) return null;
  const mineFirst = crew.toSorted(
    (a, b) => Number(b.seat === table.seat) - Number(a.seat === table.seat),
  );
  return h(
    "ul.crew",
    { "aria-label": "The crew" },
    mineFirst.map((each) => drawScoundrel(table, each)),
  );
}

/** @param {Blades} table @param {Scoundrel} scoundrel */
function drawScoundrel(table, scoundrel) {
  const { seat, sheet, status, pressed } = scoundrel;
  const mine = seat === table.seat;
  const bot = table.info.seats.find((each) => each.name === seat)?.bot;
  const career = careerAt(table, seat);
  const advance = status === "active" && Boolean(career?.advances);
  const acting = table.view.attempt?.seat === seat;
  return h(
    "li.scoundrel",
    { key: seat, class: { mine, acting, gone: status !== "active" } },
    h(
      "button.who",
      { onclick: () => openSheet(table, seat) },
      seal(sheet.name),
      h(
        "span",
        h("strong", sheet.name),
        h(
          "small",
          mine ? "You" : bot ? "The computer" : table.nameOf(seat),
          career && sheet.playbook && ` · ${sheet.playbook}`,
        ),
      ),
      h("small.opens", "Sheet"),
    ),
    (status !== "active" || pressed || advance) &&
      h(
        "p.row",
        status !== "active" &&
          h("span.badge", (status === "away" && career?.fate) || STATUSES[status]),
        advance && h("span.badge.lit", "An advance to take"),
        pressed && h("span.badge", "In a worse position"),
      ),
    drawBest(table.guide.actions, sheet.actions),
    drawWear(table, scoundrel),
  );
}
