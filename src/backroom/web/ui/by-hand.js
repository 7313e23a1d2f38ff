/** A card that is settled by hand: what has been applied so far, and the button that applies more. */

import { h } from "./dom.js";

/** @import { Table } from "../types.js" */

const FORM = "apply_by_hand";
const LINES = 4;

/**
 * Until something is applied, the card's player has `button` as the main one and `leads` is true.
 * The game then must not highlight "It is settled", which would make the card do nothing.
 * @param {Table} table
 * @param {{ classes?: string, suggest?: Record<string, string[]> }} [options] as for `openForm`
 */
export function byHand(table, { classes = "", suggest } = {}) {
  const form = table.forms.find(({ name }) => name === FORM);
  if (!form) return { leads: false, button: null, applied: null };
  const { events } = table;
  const shown = events.findLastIndex(
    ({ kind, text }) => kind === "rule" && text.includes("Settle this by hand: “"),
  );
  const since = events.slice(shown + 1);
  const first = since.findIndex(
    ({ kind, text }) => kind === "rule" && text.includes(" applies by hand “"),
  );
  const leads = first < 0 && table.question !== null;
  const onclick = () => table.openForm(FORM, { about: table.view.prompt, suggest });
  const props = { key: FORM, class: { primary: leads }, "data-focus": leads ? "next" : null };
  const lines = first < 0 ? [] : since.slice(first).slice(-LINES);
  return {
    leads,
    button: h(`button.button${classes}`, { ...props, onclick }, form.title),
    applied:
      lines.length > 0 &&
      h(
        "ul.hint.applied",
        { "aria-label": "Applied so far" },
        lines.map(({ n, text }) => h("li", { key: n }, text)),
      ),
  };
}
