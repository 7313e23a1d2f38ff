/** How the story ends, and taking a sheet home. */

import { h } from "/static/kit.js";
import { drawFinale } from "./campaign/index.js";
import { exportSheet } from "./files.js";
import { button, scoundrelAt } from "./pieces.js";
import { drawThrown } from "./thrown.js";

/** @import { Blades } from "./types.js" */

/** @param {Blades} table */
export function drawEnding(table) {
  const { score, campaign } = table.view;
  const sheet = scoundrelAt(table, table.seat)?.sheet;
  return [
    drawFinale(table),
    !campaign && score?.ending && [h("p.prose.last-words", score.ending.text), drawThrown(table)],
    sheet &&
      h(
        "div.row",
        button(`Export ${sheet.name}’s sheet`, () => exportSheet(sheet), ".small"),
        sheet.fate === "active" &&
          h("small", "This browser will also offer them at your next table."),
      ),
  ];
}
