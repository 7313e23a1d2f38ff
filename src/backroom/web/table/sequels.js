/** Going on from a finished game to one of its sequels, with the same people. */

import { call } from "../net/api.js";
import { playAgain } from "../net/open-table.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { GenerationWatch } from "../ui/generation.js";
import { redraw } from "../ui/render.js";
import { attempt } from "./session.js";

/** @import { SequelState, Table } from "../types.js" */
/** @import { Session } from "./session.js" */

/** The first is the main button. What they mean is written out, since a phone shows no tooltip.
 * @param {Session} session @param {Table} table */
export function drawSequels(session, { info }) {
  const playing = session.seats.size > 0 || session.keys.host;
  if (info.again || !playing || !info.sequels.length) return null;
  const helps = [...new Set(info.sequels.map(({ help }) => help))].filter(Boolean);
  const buttons = info.sequels.map((sequel, n) =>
    h(
      "button.button",
      {
        key: sequel.key,
        class: { primary: n === 0, big: n === 0 },
        onclick: () => attempt(goOn(session, sequel)),
      },
      sequel.title,
    ),
  );
  return h(
    "div.stack.sequels",
    h("div.row", buttons),
    h("p.soft", `${helps.join(" ")} “Play again” carries nothing over from this game.`.trim()),
  );
}

/** @param {Session} session @param {SequelState} sequel */
async function goOn(session, { key, title, help, generated }) {
  if (!generated) return playAgain(session.id, key);
  const watch = new GenerationWatch();
  const token = Object.values(session.keys.seats)[0] ?? session.keys.host;
  const stop = () => {
    watch.stopped = true;
  };
  openDialog({
    title,
    stands: () => !watch.stopped,
    closed: stop,
    draw: () => h("div.stack", h("p", help), watch.draw()),
  });
  const ask = () => call(`/api/tables/${session.id}/generate`, { token, body: {} });
  try {
    if (await watch.until(ask)) await playAgain(session.id, key);
  } catch (error) {
    stop();
    redraw();
    throw error;
  }
}
