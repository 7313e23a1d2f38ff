/** A button for a listed move. */

import { confirm } from "./dialog.js";
import { h } from "./dom.js";

/** @import { Child, Table } from "../types.js" */

/**
 * Nothing, if the move is not listed.
 * @param {Table} table
 * @param {string} text
 * @param {object} [options]
 * @param {Child} [options.label] in place of the move's own
 * @param {string} [options.classes] such as `.primary.big`
 * @param {boolean} [options.next] the keyboard's focus comes here
 * @param {Child} [options.warning] the player must read this, and agree
 */
export function moveButton(table, text, { label, classes = "", next, warning } = {}) {
  const move = table.offer(text);
  if (!move) return null;
  const stands = () => table.now().question === table.question;
  const onclick = async () => {
    const ask = { title: `${move.label}?`, body: h("p", warning), yes: move.label, stands };
    if (!warning || (await confirm(ask))) table.play(text);
  };
  const props = { key: text, "data-focus": next ? "next" : null, onclick };
  return h(`button.button${classes}`, props, label ?? move.label);
}
