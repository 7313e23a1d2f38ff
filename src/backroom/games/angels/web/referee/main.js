/** The referee's page: a position to edit, and what the enemies make of it. */

import { h, serverUrl, showScreen, themeSwitch } from "/static/kit.js";
import { drawAnswerPanel } from "./answer.js";
import { drawBoard, drawZoom } from "./board.js";
import { drawCard } from "./card.js";
import { drawChosen, drawFigures } from "./figures.js";
import { drawKeptMaps } from "./maps.js";
import { drawKey } from "./overlay.js";
import { drawSettings, offerNewMap } from "./settings.js";
import { showLink, showText } from "./sharing.js";
import { followLink, redo, state, undo } from "./store.js";
import { drawTools, toolHint } from "./toolbar.js";

function drawHeader() {
  return h(
    "header.top",
    h(
      "div",
      h("p.eyebrow", h("a", { href: serverUrl("/") }, "Backroom"), " · Rogue Angels"),
      h("h1", "Referee"),
    ),
    h(
      "div.row",
      h("button.button.small", { onclick: showText }, "Text"),
      h("button.button.small", { onclick: showLink }, "Share"),
    ),
    h("p.soft", "Copy the board on your table, and see what each enemy does and why."),
  );
}

function drawNotices() {
  const { failure, unkept } = state;
  return [
    failure &&
      h(
        "p.notice.row.spread",
        h("span.problem", { role: "alert" }, failure.why),
        failure.retry && h("button.button.small", { onclick: failure.retry }, "Try again"),
      ),
    unkept &&
      h(
        "p.notice.problem",
        { role: "alert" },
        "This browser’s storage is full or blocked, so your maps will go with this tab. To keep one, use Share or Text.",
      ),
  ];
}

function drawTable() {
  const { past, future, answer } = state;
  return h(
    "section.panel.table",
    { "aria-label": "Board" },
    h("h2.unseen", "Board"),
    drawTools(),
    h("p.how", toolHint()),
    drawBoard(),
    h(
      "div.row.spread",
      answer && drawKey(answer),
      h(
        "div.row.history",
        h("button.button.small", { onclick: offerNewMap }, "New map"),
        h(
          "button.button.small",
          { "aria-disabled": !past.length, "data-repeat": true, onclick: undo },
          "Undo",
        ),
        h(
          "button.button.small",
          { "aria-disabled": !future.length, "data-repeat": true, onclick: redo },
          "Redo",
        ),
        drawZoom(),
      ),
    ),
    drawChosen(),
  );
}

/** @param {KeyboardEvent} event */
function onShortcut(event) {
  const typing = /** @type {Element} */ (event.target).closest("dialog, input:not([type])");
  if (typing || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  (event.shiftKey ? redo : undo)();
}

/** A touch does not always take the focus, and what was typed counts only once it has left.
 * @param {PointerEvent} event */
function finishTyping(event) {
  const acts = /** @type {Element} */ (event.target).closest("button, .map");
  if (acts && document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
}

showScreen(() =>
  h(
    "div.referee",
    drawHeader(),
    h(
      "main",
      { "aria-busy": !state.opened },
      drawNotices(),
      state.opened && [
        h("div.column", drawTable(), drawCard()),
        h("div.column", drawAnswerPanel(), drawFigures(), drawSettings(), drawKeptMaps()),
      ],
    ),
    h("footer", themeSwitch()),
  ),
);
addEventListener("hashchange", followLink);
addEventListener("keydown", onShortcut);
addEventListener("pointerdown", finishTyping, { capture: true });
followLink();
