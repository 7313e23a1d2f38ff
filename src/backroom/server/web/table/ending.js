/** The result, and playing again. */

import { isPlayerSeat, openTable } from "../net/opening.js";
import { Looking } from "../review/looking.js";
import { h } from "../ui/dom.js";
import { attempt } from "./sitting.js";
import { downloadRecap } from "./story.js";

/** @import { GameModule, Table } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */

/** @param {Sitting} sitting @param {Table} table @param {GameModule} game */
export function drawEnding(sitting, table, game) {
  const { result, seat } = table;
  if (!result) return null;
  const won = seat !== null && result.winners.includes(seat);
  const again = () => attempt(playAgain(sitting, table));
  const review = () => {
    sitting.looking = new Looking(sitting, table);
  };
  const ref = (/** @type {Element} */ panel) =>
    queueMicrotask(() => panel.scrollIntoView(panel.clientHeight > innerHeight));
  return h(
    "section.panel.stack.ending",
    { "aria-label": "The result", ref },
    h("p.eyebrow", won ? "You win" : "The end"),
    h("h2", { tabindex: -1, "data-focus": "rest" }, result.summary),
    game.drawEnding?.(table),
    h(
      "div.row",
      h("button.button.primary.big", { onclick: again }, "Play again"),
      h("button.button", { onclick: review }, "Review the game"),
      h("button.button", { onclick: () => downloadRecap(sitting) }, "Download the recap"),
      h("a.button.quiet", { href: "/" }, "All games"),
    ),
  );
}

/** The same seats, bots, pack and options. Those on other devices need the new invite.
 * @param {Sitting} sitting @param {Table} table */
function playAgain(sitting, { info }) {
  const here = info.seats.filter((seat) => sitting.seats.has(seat.name));
  const plan = {
    game: info.game,
    pack_of: info.id,
    advice: info.advice,
    timer: info.timer,
    options: sitting.keys.options,
    players: info.seats.filter(isPlayerSeat).length,
    bots: Object.fromEntries(info.seats.flatMap(({ name, bot }) => (bot ? [[name, bot]] : []))),
    here: Object.fromEntries(here.map((seat) => [seat.name, seat.person ?? seat.title])),
  };
  return openTable(plan, info.invite);
}
