/** A scoundrel's load, and the items that they can declare on a score. */

import { capital, h, openDialog } from "/static/kit.js";
import { button, careerAt, formOf, keyOf, marks, scoundrelAt, term } from "../pieces.js";

/** @import { Blades, Career, CharactersGuide, Item, Sheet } from "../types.js" */

/** @param {CharactersGuide} guide @param {Sheet} sheet */
export function playbookOf(guide, sheet) {
  return guide.playbooks.find(({ name }) => keyOf(name) === keyOf(sheet.playbook ?? ""));
}

/** @param {Blades} table @param {string} seat @param {CharactersGuide} guide */
export function drawLoad(table, seat, guide) {
  const sheet = scoundrelAt(table, seat)?.sheet;
  const career = careerAt(table, seat);
  if (!sheet || !career) return null;
  const mine = seat === table.seat;
  const declares = mine && Boolean(formOf(table, "carry"));
  /** @param {Item} item */
  const drawItem = (item) => {
    const count = sheet.carried.filter(({ name }) => name === item.name).length;
    const open = declares && !career.burden?.barred.includes(item.name);
    const load = item.load ?? 1;
    const content = [
      h("span", item.name, count > 1 && ` ×${count}`, item.fine && h("em", " fine")),
      load > 0
        ? marks("squares", count ? load : 0, load, `${load} load`)
        : h("span.weightless", { role: "img", "aria-label": "No load" }, count ? "✓" : "–"),
      count > 0 && h("span.unseen", ", declared"),
    ];
    const onclick = () => table.submit("carry", { item: item.name });
    const barred = declares && !count;
    return h(
      "li",
      { key: item.name },
      open
        ? h(
            "button.item",
            { onclick, class: { declared: count > 0 } },
            h("span.unseen", "Declare "),
            content,
          )
        : h("span.item", { class: { declared: count > 0, barred } }, content),
    );
  };
  return [
    drawBurden(sheet, career, guide),
    declares && h("small.unprinted", "Touch an item to say that you brought it."),
    sheet.fine_items.length > 0 &&
      h(
        "small.unprinted",
        term(table, "Fine item", "Fine items"),
        `: ${sheet.fine_items.join(", ")}`,
      ),
    h("ul.items", itemsOf(sheet, guide).map(drawItem)),
    mine &&
      h(
        "div.row.unprinted",
        ["load", "pick-up"].map((name) => {
          const title = formOf(table, name)?.title;
          return title && button(title, () => table.openForm(name), ".small");
        }),
      ),
  ];
}

/** @param {Sheet} sheet @param {Career} career @param {CharactersGuide} guide */
function drawBurden({ load }, { burden }, guide) {
  if (!load || !burden)
    return h("p.soft", "A load is chosen as each score begins: light, normal or heavy.");
  const { weight, limit, encumbered } = burden;
  return h(
    "p.burden",
    h("b", capital(load)),
    marks("squares", weight, Math.max(weight, limit), `${weight} of ${limit} load`),
    h("small", encumbered ? "Encumbered: you can barely move." : `${capital(guide.loads[load])}.`),
  );
}

/** Their own first, then their playbook's, everyone's, and what they have found.
 * @param {Sheet} sheet @param {CharactersGuide} guide @returns {Item[]} */
function itemsOf(sheet, guide) {
  const known = [...(playbookOf(guide, sheet)?.items ?? []), ...guide.items];
  const own = [...sheet.items, ...sheet.fine_items.map((name) => ({ name }))];
  const fine = sheet.fine_items.map(keyOf);
  /** @type {Map<string, Item>} */
  const found = new Map();
  for (const item of [...own, ...known, ...(sheet.coin ? [guide.coin] : []), ...sheet.carried]) {
    const key = keyOf(item.name);
    const bare = Object.keys(item).length === 1;
    const whole = (bare && known.find(({ name }) => keyOf(name) === key)) || item;
    if (!found.has(key)) found.set(key, fine.includes(key) ? { ...whole, fine: true } : whole);
  }
  return [...found.values()];
}

/** @param {Blades} opened @param {string} seat @param {CharactersGuide} guide */
export function openItems(opened, seat, guide) {
  openDialog({
    title: "What did you bring?",
    stands: () => Boolean(formOf(opened.now(), "carry")),
    draw: (close) => [
      h("div.paper.stack", drawLoad(opened.now(), seat, guide)),
      h("div.row.end", button("Done", close, ".primary")),
    ],
  });
}
