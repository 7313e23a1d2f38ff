/** The campaign's name, the end of a session, and each session's recap. */

import { confirm, h, localDraft, redraw } from "/static/kit.js";
import { openDraft } from "../chip-form.js";
import { button, formOf } from "../pieces.js";
import { showPlay } from "../tabs.js";
import { drawWait, lookedUp } from "./looked-up.js";
import { openRecap } from "./note-editor.js";

/** @import { Blades, SessionRecap } from "../types.js" */
/** @typedef {ReturnType<typeof lookedUp<SessionRecap>>} Found */

/** The session that is being read, 0 for the last that ended, and whether with its story. */
let reading = { number: 0, story: false };

/** @param {Blades} table */
export function drawCampaign(table) {
  const { name = "", session = 1 } = table.view.desk ?? {};
  const rename = () =>
    openDraft(table, "campaign-name", {
      yes: "Name it",
      start: { name },
      draw: (draft) => draft.draw("name"),
    });
  const stem =
    name
      .match(/[\p{L}\p{N}]+/gu)
      ?.join("-")
      .toLowerCase() ?? "campaign";
  const file = `${stem}${table.view.secrets ? "-gm" : ""}.md`;
  return h(
    "header.campaign-head",
    h("div", h("p.eyebrow", `Session ${session}`), h("h2", name || "Our campaign")),
    h(
      "div.row",
      drawEndSession(table, ".small"),
      formOf(table, "campaign-name") && button(name ? "Rename" : "Name it", rename, ".small.quiet"),
      button("Download as Markdown", () => table.download("campaign.md", file), ".small.quiet"),
    ),
  );
}

/** @param {Blades} table @param {string} classes */
export function drawEndSession(table, classes) {
  const form = formOf(table, "end-session");
  const end = async () => {
    const number = table.view.desk?.session;
    const stands = () => table.now().view.desk?.session === number;
    const ask = {
      title: `End session ${number}?`,
      body: h("p", form?.help),
      yes: "End it",
      stands,
    };
    if ((await confirm(ask)) && (await table.submit("end-session", {}))) showPlay(table);
  };
  return form && button(form.title, end, classes);
}

/** @param {Blades} table @param {string} place @param {number} number @returns {Found} */
function recapOf(table, place, number, story = false) {
  const { desk } = table.view;
  const moving = number === desk?.session ? table.events.at(-1)?.n : "";
  const on = { stamp: `${desk?.written} ${desk?.session} ${moving}`, subject: String(number) };
  return lookedUp(table, place, "session", { number, story }, on);
}

/** @param {Found} found */
function drawRecap(found) {
  const recap = found.answer;
  if (!recap) return drawWait(found);
  const { words, lines, over } = recap;
  const quiet = over ? "The table recorded nothing of note." : "Nothing of note has happened yet.";
  return [
    words && h("p.prose.written", words),
    lines.length > 0 &&
      h(
        "ul.recap-lines",
        lines.map((line) => h("li", line)),
      ),
    !words && !lines.length && h("p.soft", quiet),
    drawWait(found),
  ];
}

/** @param {Blades} table @param {SessionRecap} [recap] */
function drawAddButton(table, recap) {
  const label = recap?.words ? "Change what was added" : "Add to the recap";
  return recap && formOf(table, "recap") && button(label, () => openRecap(table, recap), ".small");
}

/** @param {Blades} table */
export function drawSessions(table) {
  const last = table.view.desk?.session ?? 1;
  const number = Math.min(reading.number || Math.max(1, last - 1), last);
  const found = recapOf(table, "sessions", number, reading.story);
  /** @param {Partial<typeof reading>} changes */
  const read = (changes) => {
    reading = { number, story: false, ...changes };
    redraw();
  };
  const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
    read({ number: Number(target.value) });
  const story = reading.story ? (found.answer?.story ?? []) : [];
  return [
    h(
      "select",
      { "aria-label": "Session", onchange },
      Array.from({ length: last }, (_, back) => last - back).map((n) =>
        h(
          "option",
          { key: n, value: n, selected: n === number },
          n === last ? `Session ${n}, so far` : `Session ${n}`,
        ),
      ),
    ),
    h("article.paper.recap.stack", h("h3", `Session ${number}`), drawRecap(found)),
    h(
      "div.row",
      drawAddButton(table, found.answer),
      button(
        reading.story ? "Hide its story" : "Read its whole story",
        () => read({ story: !reading.story }),
        ".small",
      ),
    ),
    story.length > 0 &&
      h(
        "ol.session-story",
        story.map((line) => h("li.written", line)),
      ),
  ];
}

/** From the start of a session, until this device puts it away; never amid a roll. @param {Blades} table */
export function drawLastTime(table) {
  const session = table.view.desk?.session ?? 1;
  const seen = localDraft("last time", table.info.id);
  const due = session > 1 && !table.past && !table.result && !table.view.attempt;
  if (!due || seen.values.session === session) return null;
  const found = recapOf(table, "last time", session - 1);
  return h(
    "article.paper.recap.stack",
    { "aria-label": "Last time" },
    h("div", h("p.eyebrow", `Session ${session}`), h("h3", "Last time")),
    drawRecap(found),
    h(
      "div.row",
      button("Put it away", () => seen.set({ session }), ".small"),
      drawAddButton(table, found.answer),
    ),
  );
}
