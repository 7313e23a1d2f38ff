/** The GM's own side of the table: moving the story on, corrections, and what is kept secret. */

import { h, moveButton } from "/static/kit.js";
import { openDanger } from "./call.js";
import { openDraft } from "./chip-form.js";
import { drawClocks } from "./clocks.js";
import { drawEndSession } from "./desk/sessions.js";
import { drawClosedNotes, drawNotes, unsavedNotes } from "./notes.js";
import { answerButton, button, formOf, isRunning, movesOf } from "./pieces.js";

/** @import { Blades } from "./types.js" */

/** The floor has a button of its own, and the rest are screens of sums and plans. */
const WITHOUT_DANGERS =
  /^(floor|job_|flashback_|entangle$|entanglement_(pick|about)|crew_|cohort_(making|training)|loads|xp_|advancing)/;
const GIVING_UP = "There will be no payoff, but heat and an entanglement all the same.";

/** @param {Blades} table */
export function drawGmMoves(table) {
  if (!table.view.secrets) return null;
  const warning = "The story ends here for everyone. Sheets can still be exported afterwards.";
  const { job, stage } = table.view;
  // After a score and its downtime, the next step is the end of the session.
  const closing = job?.session_due && stage === "floor";
  return h(
    "div.row",
    moveButton(table, "next-score", { classes: ".primary", next: true }),
    closing && drawEndSession(table, ".primary"),
    answerButton(table, "make-crew"),
    closing ? moveButton(table, "plan-score") : answerButton(table, "plan-score"),
    movesOf(table, "bring").map(({ text }) => moveButton(table, text)),
    stage === "floor" && drawInflict(table),
    moveButton(table, "new-scene"),
    answerButton(table, "end-score", job?.phase === "free" ? ".quiet" : ""),
    moveButton(table, "give-up", { warning: job?.downtime && GIVING_UP }),
    h(
      "div.row.endings",
      !closing && drawEndSession(table, ".quiet.small"),
      moveButton(table, "end", { classes: ".quiet.small", warning }),
    ),
  );
}

/** @param {Blades} table */
function drawInflict(table, classes = "") {
  const form = formOf(table, "danger");
  return form && button(form.title, () => openDanger(table, "danger"), classes);
}

/** @param {Blades} table */
export function drawCorrections(table) {
  const amend = formOf(table, "amend");
  /** @param {string} name @param {string} yes */
  const correction = (name, yes) => {
    const form = formOf(table, name);
    const fields = form?.fields.map((field) => field.name) ?? [];
    const open = () =>
      openDraft(table, name, { yes, draw: (draft) => h("div.row", draft.draw(...fields)) });
    return form && button(form.title, open, ".quiet.small");
  };
  return [
    amend && button(amend.title, () => openDanger(table, "amend")),
    correction("result", "Overrule it"),
    correction("cancel", "Call it off"),
    correction("scene", "Correct it"),
    !WITHOUT_DANGERS.test(table.view.stage) && drawInflict(table, ".quiet.small"),
  ];
}

/** @param {Blades} table */
export function drawScreen(table) {
  const { secrets } = table.view;
  if (!secrets) return null;
  const written = secrets.notes || unsavedNotes(table, secrets.notes);
  if (!(isRunning(table) || secrets.clocks.length || written)) return null;
  return h(
    "section.screen",
    { "aria-label": "Behind the screen" },
    h("h2.eyebrow", "Behind the screen: only you see this"),
    drawClocks(table, secrets.clocks, true),
    isRunning(table) ? drawNotes(table, secrets.notes) : drawClosedNotes(table, secrets.notes),
  );
}
