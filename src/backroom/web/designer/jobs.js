/** Long work on the server. It goes on without the page, which asks after it until it ends. */

import { call } from "../net/api.js";
import { recall, remember } from "../net/storage.js";
import { announce } from "../ui/announce.js";
import { redraw } from "../ui/render.js";
import { reason } from "../ui/words.js";
import { post } from "./server.js";

/** @import { JobList, JobState } from "../types.js" */
/** @import { Workspace } from "./workspace.js" */

const JOBS = "/api/designer/jobs";
const BUSY_MS = 600;
const RETRY_MS = 3000;

/** @type {JobList | null} */
let list = null;
let unreachable = false;
let timer = 0;
/** Counts requests, so that a slow answer never replaces a later one. */
let asked = 0;
/** By draft and kind: true while a job is being sent, or why it was refused.
 * @type {Map<string, true | string>} */
const sending = new Map();

/** @param {JobState | undefined} job */
export function isUnfinished(job) {
  return job?.status === "waiting" || job?.status === "running";
}

/** @param {string} draft @param {string} kind */
export function jobOf(draft, kind) {
  return list?.jobs.find((job) => job.draft === draft && job.kind === kind);
}

/** @param {string} draft @param {string} kind */
export function sendingOf(draft, kind) {
  return sending.get(`${draft} ${kind}`);
}

export function isUnreachable() {
  return unreachable;
}

/** By kind, the server process that last held a job of the draft.
 * @param {string} draft @returns {Record<string, string>} */
function heldBy(draft) {
  return recall(`designer.jobs.${draft}`, {});
}

/** What became of a job that the server no longer lists. @param {string} draft @param {string} kind */
export function lossOf(draft, kind) {
  const process = heldBy(draft)[kind];
  if (!list || !process || jobOf(draft, kind)) return "";
  if (process === list.process) return "The server no longer keeps the last run. Run it again.";
  return list.shared
    ? "The last run is out of reach. Either the server was restarted, or it runs as several processes and sent this browser to another: tell whoever runs it."
    : "The server was restarted, so the last run is gone. Your pack is safe: run it again.";
}

async function refresh() {
  const mine = ++asked;
  /** @type {JobList | null} */
  const answer = await call(JOBS).catch(() => null);
  if (mine !== asked) return;
  unreachable = !answer;
  for (const job of answer?.jobs ?? []) {
    const before = jobOf(job.draft, job.kind);
    if (isUnfinished(before) && !isUnfinished(job))
      announce(job.result?.headline ?? job.problem ?? "");
    if (answer && job.id !== before?.id && isUnfinished(job)) note(job, answer.process);
  }
  list = answer ?? list;
  clearTimeout(timer);
  if (unreachable) timer = setTimeout(refresh, RETRY_MS);
  else if (list?.jobs.some(isUnfinished)) timer = setTimeout(refresh, BUSY_MS);
  redraw();
}

/** @param {JobState} job @param {string} process */
function note({ draft, kind }, process) {
  remember(`designer.jobs.${draft}`, { ...heldBy(draft), [kind]: process });
}

export function watchJobs() {
  refresh();
  document.addEventListener("visibilitychange", () => document.hidden || refresh());
  addEventListener("focus", refresh);
}

/** @param {Workspace} space @param {{ kind: string } & Record<string, unknown>} work */
export async function startJob({ draft, uploads }, work) {
  const slot = `${draft.id} ${work.kind}`;
  if (sending.get(slot) === true) return;
  sending.set(slot, true);
  redraw();
  let refusal = "";
  try {
    /** The cookie must be there first. @type {JobList} */
    const { process } = await call(JOBS);
    const body = { files: uploads, work, draft: draft.id, revision: draft.revision };
    note(await post("jobs", body), process);
  } catch (error) {
    refusal = reason(error);
  }
  await refresh();
  sending.set(slot, refusal);
  redraw();
}

/** @param {JobState} job */
export async function cancelJob({ id }) {
  await call(`${JOBS}/${id}`, { method: "DELETE" }).catch(() => {}); // the list will tell
  await refresh();
}

/** @param {string} draft */
export function cancelJobsOf(draft) {
  for (const job of list?.jobs ?? []) if (job.draft === draft && isUnfinished(job)) cancelJob(job);
}

/** @param {JobState} job @param {string} name */
export function filePath({ id }, name) {
  return `${JOBS}/${id}/files/${encodeURIComponent(name)}`;
}
