/** The frame round the play: a tab for each panel. On a narrow board one shows at a time. */

import { h, headHeight, redraw } from "/static/kit.js";

/** @import { Child } from "/static/types.js" */
/** @import { Blades, Panel } from "./types.js" */

const PLAY = "play";
/** At these, a seat may act whenever it likes, and nobody is held up by it alone. */
const FREE_PLAY = ["floor", "respite", "turn"];

/** The open panel's key, for the seat that opened it. */
let open = { seat: /** @type {string | null} */ (null), key: PLAY };

/** Opens the panel with this key, if it is shown. @param {Blades} table @param {string} key */
export function openPanel({ seat }, key) {
  const wasHidden = playIsHidden();
  open = { seat, key };
  redraw();
  queueMicrotask(() => {
    if (playIsHidden()) scrollTo(0, 0);
    else if (wasHidden) scrollToQuestion();
  });
}

function scrollToQuestion() {
  const top = document.querySelector(".play-pane .anchor")?.getBoundingClientRect().top;
  scrollTo(0, top === undefined ? 0 : scrollY + top - headHeight() - tabsHeight());
}

/** Brings the play back where a panel hides it. Beside the play, the panel stays.
 * @param {Blades} table */
export function showPlay(table) {
  if (playIsHidden()) openPanel(table, PLAY);
}

function playIsHidden() {
  return document.getElementById("pane-play")?.offsetParent === null;
}

/** The height of the tabs, which stay at the top of the screen. */
export function tabsHeight() {
  return document.querySelector(".blades .tab-bar")?.getBoundingClientRect().height ?? 0;
}

/** @param {Blades} table @param {Panel[]} panels @param {Child} play */
export function drawFrame(table, panels, play) {
  const shown = panels.filter((panel) => panel.shown(table));
  if (!shown.length) return h("div.blades", play);
  const panel = shown.find(({ key }) => key === open.key && table.seat === open.seat);
  return h(
    "div.blades.tabbed",
    { class: { beside: Boolean(panel) } },
    h("div.tab-bar", drawTabs(table, shown, panel?.key ?? PLAY), panel && drawCallBack(table)),
    h("div.pane.play-pane", paneProps(PLAY), play),
    panel && h("div.pane.side-pane", { ...paneProps(panel.key), tabindex: 0 }, panel.draw(table)),
  );
}

/** @param {string} key */
function paneProps(key) {
  return { key, id: `pane-${key}`, role: "tabpanel", "aria-labelledby": `tab-${key}` };
}

/** @param {Blades} table @param {Panel[]} panels @param {string} selected */
function drawTabs(table, panels, selected) {
  const tabs = [{ key: PLAY, title: "Play" }, ...panels];
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const at = tabs.findIndex(({ key }) => key === selected);
    const to = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 }[event.key];
    const next = to === undefined ? undefined : tabs.at(to % tabs.length);
    if (!next) return;
    event.preventDefault();
    openPanel(table, next.key);
    document.getElementById(`tab-${next.key}`)?.focus();
  };
  return h(
    "div.tabs",
    { role: "tablist", "aria-label": "The table", "data-repeat": true, onkeydown },
    tabs.map(({ key, title }) =>
      h(
        "button.tab",
        {
          key,
          id: `tab-${key}`,
          role: "tab",
          "aria-selected": key === selected,
          "aria-controls": key === selected ? `pane-${key}` : null,
          tabindex: key === selected ? 0 : -1,
          class: { asked: key === PLAY && key !== selected && table.question !== null },
          onclick: () => openPanel(table, key),
        },
        title,
      ),
    ),
  );
}

/** Where a panel hides the play, the question that the table is waiting on. @param {Blades} table */
function drawCallBack(table) {
  const { view, question } = table;
  const alone = view.waiting.length === 1;
  if (question === null || (FREE_PLAY.includes(view.stage) && !alone)) return null;
  return h(
    "button.call-back",
    { onclick: () => openPanel(table, PLAY) },
    h("span", view.prompt),
    h("strong", "Answer"),
  );
}
