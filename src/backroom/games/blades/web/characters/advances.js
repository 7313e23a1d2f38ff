/** Taking an advance: as a question at a session's end, or from the sheet at any quiet moment. */

import { h, moveButton, openDialog } from "/static/kit.js";
import { button, careerAt, formOf, keyOf, movesOf, scoundrelAt } from "../pieces.js";
import { playbookOf } from "./items.js";

/** @import { Blades } from "../types.js" */
/** @typedef {{ value: string, label: string }} Way */

/** @param {Blades} table */
export function drawAdvancing(table) {
  const moves = movesOf(table, "dot", "granted-dot", "learn").filter(({ text }) =>
    table.offer(text),
  );
  const ways = moves.map(({ text, label }) => ({ value: text, label }));
  return [
    ways.length > 0 && drawWays(table, ways, (text) => table.play(text)),
    h("div.row", moveButton(table, "later", { classes: ".quiet" }), moveButton(table, "go-on")),
  ];
}

/** While an advance waits. @param {Blades} table */
export function drawAdvanceNotice(table) {
  const career = careerAt(table, table.seat);
  if (
    !career?.advances ||
    career.fate ||
    (table.view.stage === "advancing" && table.question !== null)
  )
    return null;
  const earned = `${career.name} has ${career.advances > 1 ? `${career.advances} advances` : "an advance"} to take.`;
  const open = formOf(table, "advance");
  const stuck = formOf(table, "ability")
    ? "Nothing on the table’s lists can use it yet."
    : "It waits for a quiet moment.";
  return h(
    "p.advance-notice.unprinted",
    h("span", earned, !open && ` ${stuck}`),
    open && button("Take an advance", () => openAdvance(table), ".small"),
    !open && drawOwnAbility(table),
  );
}

/** @param {Blades} opened */
function openAdvance(opened) {
  openDialog({
    title: "Take an advance",
    wide: true,
    stands: () => Boolean(formOf(opened.now(), "advance")),
    draw: (close) => {
      const table = opened.now();
      const ways = formOf(table, "advance")?.fields[0].choices ?? [];
      return drawWays(
        table,
        ways,
        async (take) => (await table.submit("advance", { take })) && close(),
      );
    },
  });
}

/** For an ability from the group's own book. @param {Blades} table */
function drawOwnAbility(table) {
  const spends = formOf(table, "ability")?.fields.some(({ name }) => name === "advance");
  const start = { who: table.seat, advance: true };
  return (
    spends && button("Write your own ability", () => table.openForm("ability", { start }), ".small")
  );
}

/** @param {Blades} table @param {Way[]} ways @param {(value: string) => unknown} take */
function drawWays(table, ways, take) {
  const guide = table.guide.creation;
  const sheet = scoundrelAt(table, table.seat)?.sheet;
  if (!guide || !sheet) return null;
  const own = playbookOf(guide, sheet);
  const dotted = ways.filter(({ value }) => !value.startsWith("learn "));
  /** @param {(typeof guide.playbooks)[number]} playbook */
  const drawAbilities = ({ name: playbook, abilities }) => {
    const open = abilities.filter(({ name }) =>
      ways.some(({ value }) => value === `learn ${keyOf(name)}`),
    );
    const cards = open.map(({ name, text }) =>
      h(
        "li",
        { key: name },
        h(
          "button.card",
          { onclick: () => take(`learn ${keyOf(name)}`) },
          h("span.unseen", "Learn "),
          h("strong.card-name", name),
          h("small", text),
        ),
      ),
    );
    return open.length > 0 && [h("h3.eyebrow", `A new ability: ${playbook}`), h("ul.cards", cards)];
  };
  const others = guide.playbooks
    .filter((each) => each !== own)
    .map(drawAbilities)
    .filter(Boolean);
  return h(
    "div.stack",
    dotted.length > 0 && [
      h("h3.eyebrow", "An action dot"),
      h(
        "div.choices",
        dotted.map(({ value, label }) => button(label, () => take(value), ".choice")),
      ),
    ],
    own && drawAbilities(own),
    others.length > 0 &&
      h("details", h("summary", "From another playbook"), h("div.stack", others)),
    h("div.row", drawOwnAbility(table)),
  );
}
