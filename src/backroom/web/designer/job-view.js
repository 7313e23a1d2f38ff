/** A job's form, its progress and its result. */

import { serverUrl } from "../net/urls.js";
import { toast } from "../ui/announce.js";
import { h } from "../ui/dom.js";
import { plural } from "../ui/words.js";
import {
  cancelJob,
  filePath,
  isUnfinished,
  isUnreachable,
  jobOf,
  lossOf,
  sendingOf,
  startJob,
} from "./jobs.js";
import { stepThrough } from "./step-through.js";

/** @import { Child, JobFinding, JobResult, JobState } from "../types.js" */
/** @import { Workspace } from "./workspace.js" */
/**
 * @typedef {object} Task
 * @property {string} kind
 * @property {string} title
 * @property {string} about
 * @property {string} verb the button's label
 * @property {Child} fields
 * @property {Record<string, unknown>} work what to ask for
 * @property {string} [unready] what must be chosen first
 * @property {(result: JobResult) => Child} [next] the result's main button, if not its first file
 */

/** @param {Workspace} space @param {Task} task */
export function drawTask(space, task) {
  const { kind, title, about, verb, fields } = task;
  const { id, revision } = space.draft;
  const [job, sending] = [jobOf(id, kind), sendingOf(id, kind)];
  const blocked = space.hindrance || task.unready;
  const fresh = job?.result && job.revision === revision;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    if (isUnfinished(job)) return;
    if (blocked) toast(blocked, "error");
    else startJob(space, { kind, ...task.work });
  };
  const state = {
    "aria-disabled": Boolean(blocked),
    "aria-busy": sending === true,
    "data-focus": "next",
  };
  const start = h(
    "button.button.big",
    { type: "submit", class: { primary: !fresh && !blocked }, ...state },
    verb,
  );
  return [
    h("h2", title),
    h("p.soft", about),
    h(
      "form.stack",
      { onsubmit },
      h("fieldset.stack", { disabled: isUnfinished(job) }, fields),
      !isUnfinished(job) && h("div.row", start),
    ),
    typeof sending === "string" && sending && h("p.problem.lines", { role: "alert" }, sending),
    job ? drawJob(job, task, job.revision !== revision) : drawNote(lossOf(id, kind)),
  ];
}

/** @param {string} text */
function drawNote(text) {
  return text && h("p.hint", { role: "status" }, text);
}

/** @param {JobState} job @param {Task} task @param {boolean} stale */
function drawJob(job, task, stale) {
  if (isUnfinished(job)) return drawProgress(job);
  if (job.result) return drawResult(job, job.result, task, stale);
  if (job.problem) return h("p.problem.lines", { role: "alert" }, job.problem);
  return drawNote("Cancelled.");
}

/** @param {JobState} job */
function drawProgress(job) {
  const { text, fraction } = job.progress;
  const waiting = job.status === "waiting" && job.ahead > 0;
  const said = waiting ? `Waiting behind ${plural(job.ahead, "other job")}` : text || "Starting";
  // Left to itself, a bar with no value moves, even where motion is reduced.
  const value = fraction ?? 0;
  return h(
    "div.panel.stack",
    { key: job.id, ref: reveal },
    h(
      "div.row.spread",
      h("strong", isUnreachable() ? "The server cannot be reached. Trying again…" : `${said}…`),
      h("button.button", { onclick: () => cancelJob(job) }, "Cancel"),
    ),
    h("progress", { value, max: 1, "aria-label": "Progress" }),
    !isUnreachable() && h("small", "It goes on if you edit the pack, reload or close this page."),
  );
}

/** @param {Element} element */
function reveal(element) {
  queueMicrotask(() => element.scrollIntoView({ block: "nearest" }));
}

/** @param {JobState} job @param {JobResult} result @param {Task} task @param {boolean} stale */
function drawResult(job, result, task, stale) {
  const { headline, findings, notes, files, report } = result;
  const next = task.next?.(result);
  const links = files.map(({ name, label }, n) => {
    const primary = !n && !next && !stale && name !== report;
    const href = serverUrl(filePath(job, name));
    return h("a.button", { href, download: name, class: { primary } }, label);
  });
  const buttons = h("div.row", next, links);
  return [
    h(
      "section.panel.stack.result",
      { key: job.id, "aria-label": "Result", class: { stale }, ref: reveal },
      stale && h("p.hint", "The pack has changed since. This is about the earlier version."),
      h("h3", headline),
      job.kind === "print" && buttons,
      findings.length > 0 &&
        h(
          "ul.findings",
          findings.map((each) => drawFinding(job, each)),
        ),
      notes.map((line) => h("p.soft", line)),
      job.kind !== "print" && buttons,
    ),
    report &&
      h(
        "details.report",
        { key: job.id, open: job.kind === "simulate" },
        h("summary", "The full report"),
        h("iframe", {
          title: "The full report",
          sandbox: "allow-same-origin",
          src: serverUrl(filePath(job, report)),
          onload: fitFrame,
        }),
      ),
  ];
}

/** So that the report scrolls with the page. @param {Event} event */
function fitFrame({ target }) {
  const frame = /** @type {HTMLIFrameElement} */ (target);
  const root = frame.contentDocument?.documentElement;
  if (!root) return;
  const fit = () => frame.style.setProperty("height", `${root.offsetHeight + 2}px`);
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(root);
}

/** @param {JobState} job @param {JobFinding} finding */
function drawFinding(job, { text, detail, save }) {
  return h(
    "li",
    h("p", detail ? h("strong", text) : text),
    detail && h("p", detail),
    save &&
      h(
        "div.row",
        h(
          "button.button.small",
          { onclick: () => stepThrough(filePath(job, save)) },
          "Step through a game",
        ),
        h(
          "a.button.small.quiet",
          { href: serverUrl(filePath(job, save)), download: save },
          "Download that game",
        ),
      ),
  );
}
