/** The story: its lines in the log, and the scenes that stop play. */

import { h, plural, recall, redraw, remember, storyLines } from "/static/kit.js";
import { icon } from "./art.js";
import { lastNumber, since } from "./log.js";
import { drawTip } from "./mission.js";
import { mark, token } from "./widgets.js";

/** @import { LogEvent } from "/static/types.js" */
/** @import { Game, Personality } from "./types.js" */

const SCENES = [
  "mission",
  "goal_met",
  "stage",
  "cutscene",
  "decision",
  "acquired",
  "turns",
  "eased",
];

export const drawEvent = storyLines({
  mission: ({ data }) => [h("h3", `Mission ${data.number}: ${data.name}`), h("p", `${data.brief}`)],
  stage: ({ data: { name, goal, turns } }) =>
    h(
      "p.stage-line",
      icon("goal"),
      h("span", h("strong", `${name}. `), `${goal} ${plural(Number(turns), "turn")}.`),
    ),
  token: ({ text, data }) => [
    h("span", { "aria-hidden": true }, token(`${data.colour}`)),
    " ",
    text,
  ],
  decision: ({ data }) => {
    const earned = /** @type {Personality | null} */ (data.mark);
    return [
      h("p", h("strong", `${data.who}: `), String(data.answer)),
      h("p", `${data.result} `, earned && mark(earned, `${data.who} earns a ${earned} mark.`)),
    ];
  },
});

/** @param {LogEvent[]} events */
export function drawLines(events) {
  return events.map((event) =>
    h("div.line", { key: event.n, "data-kind": event.kind }, drawEvent(event)),
  );
}

/** How far this page has read, should the browser keep nothing. @type {number | null} */
let readHere = null;

/** Scenes of this mission that this device has not been shown. A newcomer gets this stage's.
 * @param {Game} table */
export function unreadScenes({ events, info }) {
  const [stage] = since(events, "stage");
  const opening = !stage || stage.data.number === 1 ? 0 : stage.n - 1;
  const read = readHere ?? Number(recall(`angels.read.${info.id}`, opening));
  if (read > lastNumber(events)) readHere = lastNumber(events); // after an undo
  const first = Math.max(read + 1, since(events, "mission")[0]?.n ?? 0);
  return events.filter(({ n, kind }) => n >= first && SCENES.includes(kind));
}

/** @param {Game} table @param {LogEvent[]} scenes */
export function drawScenes(table, scenes) {
  const {
    events,
    info,
    view: { mission },
  } = table;
  const onclick = () => {
    readHere = lastNumber(events);
    remember(`angels.read.${info.id}`, readHere);
    redraw();
  };
  /** @param {HTMLElement} panel */
  const ref = (panel) =>
    queueMicrotask(() => {
      panel.scrollIntoView({ block: "nearest" });
      if (document.activeElement?.matches(".map"))
        /** @type {HTMLElement} */ (panel.lastChild).focus();
    });
  return h(
    "section.scene",
    { "aria-label": "Incoming transmission", ref },
    h("h2.eyebrow", "Incoming transmission"),
    drawLines(scenes),
    mission && scenes.some(({ kind }) => kind === "stage") && drawTip(table, mission),
    h("button.button.primary", { "data-focus": "next", onclick }, "Continue"),
  );
}
