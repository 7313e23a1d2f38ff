/** A scoundrel's sheet, to be read. */

import { capital, h, openDialog } from "/static/kit.js";
import { openRecast } from "./casting.js";
import { openEditor } from "./editor.js";
import { exportSheet } from "./files.js";
import {
  button,
  dots,
  face,
  formOf,
  marks,
  scoundrelAt,
  seal,
  stressTrack,
  term,
} from "./pieces.js";
import { drawRatings } from "./ratings.js";

/** @import { Child } from "/static/types.js" */
/** @import { Blades, Dial, Scoundrel } from "./types.js" */

export const STATUSES = {
  active: "In the scene",
  out: "Out of the scene",
  retired: "Retired",
  dead: "Dead",
};

/** Stress, trauma, armor, coin and harm. @param {Blades} table @param {Scoundrel} scoundrel */
export function drawWear(table, { sheet, harm, healing }) {
  const { most_traumas: most, edition } = table.view;
  const { stress, traumas, armor, armor_used: used, coin } = sheet;
  const srd = edition === "srd";
  /** @param {string} name @param {...Child} content */
  const line = (name, ...content) =>
    h("div", { key: name }, h("dt.eyebrow", term(table, name)), h("dd", content));
  /** @param {string} what @param {Dial} dial */
  const small = (what, dial) => [face(dial), ` ${what} ${dial.ticks} of ${dial.segments}`];
  return [
    h(
      "dl.wear",
      line("Stress", stressTrack(table, stress)),
      traumas.length > 0 &&
        line("Trauma", traumas.join(", "), h("small", `${traumas.length}/${most}`)),
      srd &&
        armor > 0 &&
        line("Armor", marks("shields", armor - used, armor, `${armor - used} of ${armor} left`)),
      line("Coin", h("span.coin", coin)),
    ),
    harm.length > 0 &&
      h(
        "ul.harm",
        harm.map(({ name, level, text, clock }) =>
          h(
            "li",
            h("strong", name),
            h(
              "small",
              srd ? term(table, "Harm", `Level ${level} harm`) : term(table, "Lasting effect"),
              `: ${text}`,
            ),
            clock && h("small", small("Recovery", clock)),
          ),
        ),
        healing && h("li", h("small", small("Healing", healing))),
      ),
  ];
}

/** @param {Blades} opened @param {string} seat */
export function openSheet(opened, seat) {
  openDialog({
    title: "A scoundrel’s sheet",
    wide: true,
    draw: (close) => {
      const table = opened.now();
      const scoundrel = scoundrelAt(table, seat);
      return scoundrel && [drawSheet(table, scoundrel), drawTools(table, scoundrel, close)];
    },
  });
}

/** @param {Blades} table @param {Scoundrel} scoundrel */
function drawSheet(table, scoundrel) {
  const { sheet, status, attributes } = scoundrel;
  return h(
    "div.paper.stack",
    h(
      "div.who",
      seal(sheet.name),
      h("div", h("h3", sheet.name), sheet.look && h("p.prose", sheet.look)),
      status !== "active" && h("span.badge", STATUSES[status]),
    ),
    drawRatings(table, (kind, { key }) => dots(sheet[`${kind}s`][key] ?? 0), attributes),
    drawWear(table, scoundrel),
    sheet.background && h("p", term(table, "Background"), `: ${capital(sheet.background)}`),
    sheet.fine_items.length > 0 &&
      h("p", term(table, "Fine item", "Fine items"), `: ${sheet.fine_items.join(", ")}`),
    sheet.notes && h("p.prose", sheet.notes),
  );
}

/** @param {Blades} table @param {Scoundrel} scoundrel @param {() => void} close */
function drawTools(table, { seat, sheet, harm }, close) {
  const whose = formOf(table, "edit")?.fields.find((field) => field.name === "who");
  const edits = whose?.choices.some((each) => each.value === seat);
  /** @param {string} name @param {Record<string, string>} start */
  const form = (name, start) => {
    const title = formOf(table, name)?.title;
    return title && button(title, () => table.openForm(name, { start }));
  };
  const recast = () => {
    close();
    openRecast(table);
  };
  return h(
    "div.row",
    edits && [
      button("Edit the sheet", () => openEditor(table, seat), ".primary"),
      form("harm", { who: seat }),
      harm.length > 0 && form("mend", { which: `${seat}.1` }),
    ],
    button("Export as a file", () => exportSheet(sheet)),
    seat === table.seat && formOf(table, "import") && button("Play someone else", recast, ".quiet"),
  );
}
