/** How to play: in a minute when a game opens, and in full in a dialog. */

import { drawAnswers, isDue } from "../ui/coach.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";

/** @import { GameModule, Table } from "../types.js" */

/** It lies above the board, so it keeps nobody from playing.
 * @param {Table} table @param {GameModule} game @param {Table} [seen] what the game is handed */
export function drawOpening(table, game, seen = table) {
  if (!game.primer || !isDue(table, "primer")) return null;
  const more = { onclick: () => openHowToPlay(seen, game) };
  return h(
    "section.panel.stack.opening",
    { key: "opening", "aria-label": "How to play, in a minute" },
    h("h2", "How to play, in a minute"),
    drawPrimer(seen, game),
    drawAnswers(table, "primer", game.howToPlay && h("button.button.small", more, "Tell me more")),
  );
}

/** @param {Table} opened @param {GameModule} game */
export function openHowToPlay(opened, game) {
  const draw = () => [drawPrimer(opened.now(), game), game.howToPlay?.(opened.now())];
  openDialog({ title: "How to play", wide: true, draw });
}

/** @param {Table} table @param {GameModule} game */
function drawPrimer(table, game) {
  const steps = game.primer?.(table).map(({ picture, title, text }) => {
    const drawn = h("div.picture", { "aria-hidden": true, inert: true }, picture);
    return h("li", drawn, h("strong", title), h("p", text));
  });
  return steps && h("ol.primer", steps);
}
