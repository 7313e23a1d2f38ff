/** The designer's page: a list of drafts and starters, or one draft (docs/designer.md).
 * What the front page shares with a table is imported lazily, or their bundle would be split. */

import { call } from "../net/api.js";
import { recall, remember } from "../net/storage.js";
import { h } from "../ui/dom.js";
import { redraw, showScreen } from "../ui/render.js";
import { reason } from "../ui/words.js";
import { loadDraft } from "./drafts.js";
import { fromUpload, watchDrops } from "./files.js";
import { watchJobs } from "./jobs.js";
import { drawStart, startFrom } from "./start.js";
import { Workspace } from "./workspace.js";
import { drawWorkspace } from "./workspace-view.js";

/** @import { GameOffer, UploadedFile } from "../types.js" */

/** @type {GameOffer[]} */
let games = [];
let problem = "";
/** @type {Workspace | null} */
let open = null;

/** The address names the draft, so a reload and each tab keep their own. */
function follow() {
  const id = location.hash.slice(1);
  if (id === open?.draft.id) return;
  open?.close();
  const draft = id ? loadDraft(id) : null;
  problem =
    id && !draft ? "That draft is not in this browser. Drafts stay where they were made." : "";
  open = draft && new Workspace(draft, games);
  scrollTo(0, 0);
  redraw();
}

function draw() {
  document.title = `${open?.draft.title ?? "Design a pack"} · Backroom`;
  return open ? drawWorkspace(open) : drawStart(games, problem);
}

async function begin() {
  try {
    games = await call("/api/games");
  } catch (error) {
    return showScreen(() => h("main.door", h("p.problem", { role: "alert" }, reason(error))));
  }
  if (location.hash === "#upload") {
    /** @type {UploadedFile[]} */
    const handed = recall("designer.upload", []); // by the front page
    remember("designer.upload", null);
    history.replaceState(null, "", `#${handed.length ? startFrom(handed.map(fromUpload)) : ""}`);
  }
  follow();
  showScreen(draw);
  addEventListener("hashchange", follow);
  addEventListener("storage", () => (open ? open.catchUp() : redraw()));
  addEventListener("pageshow", (event) => event.persisted && location.reload());
  watchDrops((files) => (open ? open.take(files) : location.assign(`#${startFrom(files)}`)));
  watchJobs();
}

begin();
