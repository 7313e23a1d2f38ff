/** What the page draws of a scoundrel's life between rolls. */

import { h, redraw } from "/static/kit.js";
import { drawReserve, mustCast, openRecast, switching } from "../casting.js";
import { chips } from "../chip-form.js";
import { button, careerAt, formOf, scoundrelAt } from "../pieces.js";
import { drawSheet, drawTools } from "../sheet.js";
import { drawAdvanceNotice, drawAdvancing } from "./advances.js";
import { openItems } from "./items.js";
import { drawLoads } from "./loads.js";
import { printPages } from "./print.js";
import { drawSessionXp } from "./session-xp.js";

/** @import { Child } from "/static/types.js" */
/** @import { Blades, Panel } from "../types.js" */

/** Whose sheet is open, for someone who has none. */
let looking = "";

/** @type {Record<string, (table: Blades) => Child>} */
export const stages = { loads: drawLoads, xp_questions: drawSessionXp, advancing: drawAdvancing };

/** @type {Panel[]} */
export const panels = [
  {
    key: "sheet",
    title: "Sheet",
    shown: (table) => Boolean(table.guide.creation && scoundrelAt(table, table.seat)),
    draw: drawOwnSheet,
  },
  {
    key: "sheets",
    title: "Sheets",
    shown: (table) =>
      Boolean(table.guide.creation && table.view.crew.length && !scoundrelAt(table, table.seat)),
    draw: drawEverySheet,
  },
];

/** @type {string[]} */
export const placedForms = [
  ...["create", "load", "carry", "pick-up", "coin", "lifestyle"],
  ...["advance", "switch", "retire", "reserve", "ability", "item", "erase", "xp"],
];

/** Drawn under whatever is being asked. @param {Blades} table @returns {Child} */
export function drawExtras(table) {
  const { seat, guide } = table;
  const { creation } = guide;
  if (!seat || !creation) return null;
  const career = careerAt(table, seat);
  const burden = formOf(table, "carry") && career?.burden;
  const uncast = (!career || career.fate) && formOf(table, "create") && !mustCast(table);
  return [
    drawAdvanceNotice(table),
    burden &&
      h(
        "div.row",
        button(
          `Declare an item (load ${burden.weight} of ${burden.limit})`,
          () => openItems(table, seat, creation),
          ".quiet.small",
        ),
      ),
    table.view.job &&
      formOf(table, "load") &&
      table.view.crew_sheet &&
      h(
        "div.row",
        button("Choose a load", () => table.openForm("load"), ".small"),
      ),
    uncast &&
      h(
        "div.row",
        button("Take up a scoundrel", () => openRecast(table)),
      ),
  ];
}

/** @param {Blades} table */
function drawOwnSheet(table) {
  const own = scoundrelAt(table, table.seat);
  return (
    own && [
      drawSheet(table, own),
      drawTools(table, own),
      h("div.stack.unprinted", drawReserve(table, switching(table)), drawFormer(table)),
    ]
  );
}

/** @param {Blades} table */
function drawEverySheet(table) {
  const { crew, characters } = table.view;
  const open = crew.find(({ seat }) => seat === looking) ?? crew[0];
  const names = crew.map(({ seat, sheet }) => ({ value: seat, label: sheet.name }));
  /** @param {string} seat */
  const look = (seat) => {
    looking = seat;
    redraw();
  };
  const printAll = () => printPages(() => crew.map((each) => drawSheet(table, each)));
  const reserve = characters?.reserve ?? [];
  return [
    h("div.unprinted", chips("whose-sheet", "Whose sheet", names, open.seat, look)),
    drawSheet(table, open),
    drawTools(table, open),
    h(
      "div.stack.unprinted",
      crew.length > 1 && h("div.row", button("Print every sheet", printAll)),
      drawNames(
        "In reserve",
        reserve.map(({ seat, name, away }) => [name, away ?? `Played by ${table.nameOf(seat)}`]),
      ),
      drawFormer(table),
    ),
  ];
}

/** @param {Blades} table */
function drawFormer({ view }) {
  return drawNames(
    "Gone for good",
    (view.characters?.former ?? []).map(({ name, fate }) => [name, fate]),
  );
}

/** @param {string} title @param {string[][]} names each with a few words */
function drawNames(title, names) {
  return (
    names.length > 0 && [
      h("h3.eyebrow", title),
      h(
        "ul.roll-call",
        names.map(([name, words]) => h("li", h("strong", name), words)),
      ),
    ]
  );
}
