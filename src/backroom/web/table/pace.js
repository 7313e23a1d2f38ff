/** The bar's button for the computer's pace and for real dice. */

import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { inputOf } from "../ui/fields.js";
import { overDaysSelect, paceName, paceSelect } from "../ui/paces.js";
import { attempt } from "./session.js";

/** @import { Table } from "../types.js" */
/** @import { Session } from "./session.js" */

/** @param {Table} table */
function realDiceSwitch({ forms }) {
  return forms.find(({ name }) => name === "real_dice")?.fields[0];
}

/** @param {Session} session @param {Table} table */
export function drawPaceButton(session, table) {
  if (!table.info.begun || table.result || !(session.seats.size || session.keys.host)) return null;
  const title = realDiceSwitch(table) ? "Dice & pace" : "Pace";
  const draw = () =>
    h("div.stack", drawRealDice(session, table.now()), drawPace(session, table.now()));
  const onclick = () => openDialog({ title, draw });
  return h("button.button.quiet.small", { key: "pace", onclick }, title);
}

/** @param {Session} session @param {Table} table */
export function drawPace(session, { info }) {
  if (!session.keys.host) {
    const pace = info.over_days
      ? "This table plays over days"
      : `The computer’s pace is “${paceName(info.pace)}”`;
    return h("p.soft", `${pace}. The host can change it.`);
  }
  return [
    overDaysSelect(info.over_days, (on) => attempt(session.host({ action: "over_days", on }))),
    !info.over_days &&
      paceSelect(info.pace, (pace) => attempt(session.host({ action: "pace", pace }))),
  ];
}

/** @param {Session} session @param {Table} table */
function drawRealDice(session, table) {
  const field = realDiceSwitch(table);
  if (!field) return null;
  const onchange = async (/** @type {Event} */ event) => {
    const box = inputOf(event);
    if (!(await table.submit("real_dice", { on: box.checked }))) box.checked = !box.checked;
  };
  const box = h("input", { type: "checkbox", checked: Boolean(field.default), onchange });
  const whose = session.seats.size > 1 ? `${table.nameOf(table.seat ?? "")}’s` : "your";
  return h(
    "div.field",
    h("label.check", box, field.label),
    h("small", `The table will ask for the faces of each of ${whose} rolls.`),
  );
}
