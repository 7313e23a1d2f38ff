/** An open draft: the editor, beside what can be done with the pack. A phone shows one at a time. */

import { serverUrl } from "../net/urls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { isPicture } from "../ui/picture-files.js";
import { plural } from "../ui/words.js";
import { drawComponents } from "./components.js";
import { drawEditPane } from "./edit-pane.js";
import { saveFile } from "./files.js";
import { isUnfinished, jobOf } from "./jobs.js";
import { drawPrint } from "./printing.js";
import { drawReference } from "./reference.js";
import { drawKeyForm } from "./server.js";
import { drawLoopholes, drawPlay, drawTest } from "./tasks.js";
import { drawTune } from "./tuning.js";

/** @import { Child } from "../types.js" */
/** @import { Workspace } from "./workspace.js" */

/** Each tab's label and drawing. One that has a job is named for its kind.
 * @type {Record<string, [string, (space: Workspace) => Child]>} */
const TABS = {
  see: ["Preview", drawComponents],
  reference: ["Keys", drawReference],
  simulate: ["Test", drawTest],
  loopholes: ["Loopholes", drawLoopholes],
  tune: ["Tune", drawTune],
  print: ["Print", drawPrint],
  play: ["Play", drawPlay],
};

const NARROW = matchMedia("(max-width: 62rem)");

/** @param {Workspace} space */
export function drawWorkspace(space) {
  const { editing = true, tab: chosen } = space.choices;
  const tab = chosen in TABS ? chosen : "see";
  const [label, draw] = TABS[tab];
  NARROW.onchange = () => space.choose({});
  const onlyEditor = editing && NARROW.matches;
  return h(
    "main.designer",
    { key: space.draft.id },
    drawHeader(space),
    h(
      "div.alerts",
      !space.kept &&
        h(
          "p.hint",
          { role: "alert" },
          "This browser’s storage is full or blocked, so this draft will be lost with this tab. ",
          "Download it, or delete other drafts.",
        ),
      drawKeyForm(() => space.check()),
    ),
    !NARROW.matches && drawEditPane(space),
    h(
      "nav.tabs",
      { "aria-label": "What to do" },
      NARROW.matches &&
        h(
          "button",
          { "aria-pressed": editing, onclick: () => space.choose({ editing: true }) },
          "Edit",
        ),
      Object.keys(TABS).map((name) => drawTab(space, name, name === tab && !onlyEditor)),
    ),
    onlyEditor
      ? drawEditPane(space)
      : h(
          "section.stack.task-pane",
          { key: tab, "aria-label": label, tabindex: 0 },
          drawHindrance(space, tab),
          space.game && draw(space),
        ),
  );
}

/** @param {Workspace} space @param {string} tab @param {boolean} shown */
function drawTab(space, tab, shown) {
  const busy = isUnfinished(jobOf(space.draft.id, tab));
  return h(
    "button",
    { key: tab, "aria-pressed": shown, onclick: () => space.choose({ tab, editing: false }) },
    TABS[tab][0],
    busy && h("span.working", { role: "img", "aria-label": " (under way)" }),
  );
}

/** @param {Workspace} space @param {string} tab */
function drawHindrance({ preview, good, failure }, tab) {
  if (!preview) return h("p.soft", failure ? "The pack has not been checked yet." : "Reading…");
  if (preview.name) return null;
  const count = preview.problems.length;
  const first = count ? `The pack has ${plural(count, "problem")} to fix.` : "This is not a pack.";
  return h("p.hint", first, good && tab === "see" && " This is how it looked before.");
}

/** @param {Workspace} space */
function drawHeader(space) {
  return h(
    "header.designer-bar",
    h(
      "p.eyebrow",
      h("a", { href: serverUrl("/") }, "Backroom"),
      " / ",
      h("a", { href: "#" }, "Your drafts"),
    ),
    h("h1", { tabindex: -1, "data-focus": "rest" }, space.draft.title),
    h("small", space.game?.title, space.kept && [space.game && " · ", "Kept in this browser"]),
    h("button.button", { onclick: () => download(space) }, "Download"),
  );
}

/** @param {Workspace} space */
function download({ draft }) {
  const files = draft.files.filter((file) => !isPicture(file)); // only small copies of those are here
  if (draft.files.length === 1) return saveFile(files[0]);
  const buttons = files.map((file) =>
    h("button.button", { onclick: () => saveFile(file) }, file.name),
  );
  const note = "Download each file, and keep them in one folder under these names.";
  const pictures = files.length < draft.files.length && h("p", "Put your pictures there too.");
  openDialog({ title: "Download", draw: () => h("div.stack", h("p", note), pictures, buttons) });
}
