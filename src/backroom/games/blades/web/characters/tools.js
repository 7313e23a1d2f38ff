/** Under a sheet: writing and erasing its entries by hand, and retiring. */

import { confirm, h, openDialog } from "/static/kit.js";
import { button, formOf, scoundrelAt } from "../pieces.js";

/** @import { Blades, Scoundrel } from "../types.js" */

const PARTS = /** @type {const} */ ([
  ["abilities", "Special abilities"],
  ["items", "Their own items"],
  ["carried", "Declared on this score"],
]);

/** @param {Blades} table @param {Scoundrel} scoundrel */
export function drawCareerTools(table, { seat, sheet }) {
  /** @param {string} name @param {Record<string, string>} [start] */
  const form = (name, start = { who: seat }) => {
    const title = formOf(table, name)?.title;
    return title && button(title, () => table.openForm(name, { start }));
  };
  const erasing = PARTS.some(([part]) => sheet[part].length > 0) && formOf(table, "erase");
  const retiring = seat === table.seat && formOf(table, "retire");
  const keepsOthers = table.view.characters?.reserve.some((each) => each.seat === seat);
  const tools = [
    form("ability"),
    form("item"),
    erasing && button(erasing.title, () => openErasing(table, seat)),
    form("xp"),
    keepsOthers && form("reserve", { which: `${seat}.1` }),
    retiring &&
      button(retiring.title, async () => {
        const body = h("p", `${retiring.help} They leave the story for good.`);
        const asked = { title: `${retiring.title}?`, body, yes: "Retire" };
        if (await confirm(asked)) await table.submit("retire", {});
      }),
  ];
  return (
    tools.some(Boolean) &&
    h("details.more-tools", h("summary", "More changes"), h("div.row", tools))
  );
}

/** @param {Blades} opened @param {string} who */
function openErasing(opened, who) {
  openDialog({
    title: "Erase an ability or an item",
    stands: () => Boolean(formOf(opened.now(), "erase")),
    draw: (close) => {
      const table = opened.now();
      const sheet = scoundrelAt(table, who)?.sheet;
      /** @param {string} part @param {string} name */
      const erase = async (part, name) =>
        (await table.submit("erase", { who, part, name })) && close();
      const parts = PARTS.map(
        ([part, title]) =>
          sheet &&
          sheet[part].length > 0 && [
            h("h3.eyebrow", title),
            h(
              "div.row",
              sheet[part].map(({ name }) => button(`Erase ${name}`, () => erase(part, name))),
            ),
          ],
      );
      return h("div.stack", parts);
    },
  });
}
