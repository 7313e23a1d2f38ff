/** A scoundrel's sheet, to be read. */

import { capital, h, openDialog } from "/static/kit.js";
import { openRecast } from "./casting.js";
import { drawPaper } from "./characters/paper.js";
import { printPages } from "./characters/print.js";
import { drawCareerTools } from "./characters/tools.js";
import { openEditor } from "./editor.js";
import { exportSheet } from "./files.js";
import {
  button,
  careerAt,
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
  away: "Away",
  retired: "Retired",
  dead: "Dead",
};

/** Stress, trauma, armor, coin and harm. @param {Blades} table @param {Scoundrel} scoundrel */
export function drawWear(table, { seat, sheet, harm, healing }) {
  const { most_traumas, edition } = table.view;
  const career = careerAt(table, seat);
  const most = career?.trauma_boxes ?? most_traumas;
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
      line("Stress", stressTrack(table, stress, seat)),
      traumas.length > 0 &&
        line("Trauma", traumas.join(", "), h("small", `${traumas.length}/${most}`)),
      srd &&
        armor > 0 &&
        line("Armor", marks("shields", armor - used, armor, `${armor - used} of ${armor} left`)),
      career?.burden && line("Load", `${career.burden.weight}/${career.burden.limit}`),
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
export function drawSheet(table, scoundrel) {
  const { creation } = table.guide;
  const career = careerAt(table, scoundrel.seat);
  if (creation && career) return drawPaper(table, scoundrel, career, creation);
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
    career?.written?.map(({ name, text }) => h("p", h("b", name), text && `: ${text}`)),
    sheet.notes && h("p.prose", sheet.notes),
  );
}

/** @param {Blades} table @param {Scoundrel} scoundrel @param {() => void} [close] */
export function drawTools(table, scoundrel, close) {
  const { seat, sheet, harm } = scoundrel;
  const whose = formOf(table, "edit")?.fields.find((field) => field.name === "who");
  const edits = whose?.choices.some((each) => each.value === seat);
  /** @param {string} name @param {Record<string, string>} start */
  const form = (name, start) => {
    const title = formOf(table, name)?.title;
    return title && button(title, () => table.openForm(name, { start }));
  };
  const recast = () => {
    close?.();
    openRecast(table);
  };
  const print = () => printPages(() => drawSheet(table, scoundrel));
  const whole = Boolean(table.guide.creation);
  return h(
    "div.row.sheet-tools",
    edits && [
      button("Edit the sheet", () => openEditor(table, seat), whole ? "" : ".primary"),
      form("harm", { who: seat }),
      harm.length > 0 && form("mend", { which: `${seat}.1` }),
    ],
    button("Export as a file", () => exportSheet(sheet)),
    whole && [button("Print", print), edits && drawCareerTools(table, scoundrel)],
    seat === table.seat && formOf(table, "import") && button("Play someone else", recast, ".quiet"),
  );
}
