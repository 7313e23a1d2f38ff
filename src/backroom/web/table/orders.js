/** A person's standing orders, at a table that plays over days. */

import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { select } from "../ui/fields.js";
import { openNotifications } from "./turn-alert.js";

/** @import { Table } from "../types.js" */
/** @import { Session } from "./session.js" */
/** @typedef {NonNullable<Table["info"]["orders"]>} Orders */

/** Until the person confirms it, what will be answered for them.
 * @param {Session} session @param {Table} table */
export function drawBriefing(session, table) {
  const { orders, over_days } = table.info;
  if (!over_days || !orders || orders.briefed || table.result) return null;
  const answered = orders.kinds.filter(({ order }) => order !== "ask");
  const more = orders.kinds.filter(
    ({ order, choices }) => order === "ask" && choices.some((x) => x.order === "bot"),
  );
  return h(
    "section.catch-up",
    { key: `briefing ${table.seat}`, "aria-label": "Playing over days" },
    h("h2.eyebrow", "This table plays over days"),
    h(
      "p",
      "Standing orders never play your turn.",
      answered.length > 0 && " So that nobody waits a day for them, these are answered for you:",
    ),
    answered.length > 0 &&
      h(
        "ul",
        answered.map(({ title, order, choices }) =>
          h("li", `${title}: `, h("strong", choices.find((x) => x.order === order)?.label)),
        ),
      ),
    more.length > 0 &&
      h(
        "p",
        "The game goes faster if you let a bot answer these too: ",
        more.map(({ title }) => title).join("; "),
        ".",
      ),
    h(
      "div.row",
      h("button.button.small", { onclick: () => table.act({ action: "orders" }) }, "That’s fine"),
      answered.length > 0 &&
        h("button.button.small", { onclick: () => openOrders(table) }, "Change my orders"),
      h(
        "button.button.small",
        { onclick: () => openNotifications(session, table) },
        "Notify me of my turns",
      ),
    ),
  );
}

/** @param {Table} opened */
export function openOrders(opened) {
  const draw = () => {
    const table = opened.now();
    const { kinds = [], answered = [] } = table.info.orders ?? {};
    /** @param {[string, string][]} entries */
    const give = (entries) => table.act({ action: "orders", orders: Object.fromEntries(entries) });
    /** @param {string} label @param {string} order */
    const forAll = (label, order) => {
      const able = kinds.filter(({ choices }) => choices.some((each) => each.order === order));
      const onclick = () => give(able.map(({ kind }) => [kind, order]));
      return able.length > 0 && h("button.button.small", { onclick }, label);
    };
    return h(
      "div.stack",
      h("p.soft", "These hold until you change them, even while you are at the table."),
      h(
        "div.row",
        forAll("Let a bot answer my small questions", "bot"),
        forAll("Ask me all of these", "ask"),
      ),
      kinds.map(({ kind, title, order, choices }) =>
        select(
          title,
          choices.map((each) => [each.order, each.label]),
          order,
          (chosen) => give([[kind, chosen]]),
        ),
      ),
      answered.length > 0 && [h("h3.eyebrow", "Lately answered for you"), drawAnswered(answered)],
    );
  };
  openDialog({ title: "Standing orders", draw });
}

/** @param {Orders["answered"]} answered */
export function drawAnswered(answered) {
  return h(
    "ul.answered",
    answered.map(({ n, question, answer, by_bot }) =>
      h("li", { key: n }, question, by_bot ? " The bot: " : " Your order: ", h("strong", answer)),
    ),
  );
}
