/** The half of the page that holds the files, the editor and the problems. */

import { toast } from "../ui/announce.js";
import { confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { isPicture } from "../ui/picture-files.js";
import { redraw } from "../ui/render.js";
import { plural, reason } from "../ui/words.js";
import { drawEditor, goToLine, indent, travel } from "./editor.js";
import { chooseFiles, isSheet, isWorkbook } from "./files.js";

/** @import { Remark } from "../types.js" */
/** @import { Workspace } from "./workspace.js" */

/** @param {Workspace} space */
export function drawEditPane(space) {
  const editable = space.file.text !== undefined;
  return h(
    "section.edit-pane",
    { "aria-label": "Your pack" },
    drawFiles(space),
    editable ? drawEditor(space) : drawUneditable(space),
    drawTools(space, editable && !isSheet(space.file)),
    drawVerdict(space),
  );
}

/** @param {Workspace} space */
function drawFiles(space) {
  const { files } = space.draft;
  const add = () => chooseFiles((chosen) => space.take(chosen));
  const remove = async () => {
    const { name } = space.file;
    const body = h("p", "Undo brings it back, until you leave or reload this page.");
    if (await confirm({ title: `Remove ${name}?`, body, yes: "Remove it" })) space.put([], name);
  };
  const pictures = files.filter(isPicture);
  const shown = files.filter((file) => !isPicture(file));
  return h(
    "div.row.files",
    shown.map(({ name }) =>
      h(
        "button.file",
        {
          key: name,
          "aria-pressed": name === space.file.name,
          onclick: () => space.choose({ file: name }),
        },
        name,
      ),
    ),
    pictures.length > 0 &&
      h(
        "button.file",
        {
          "aria-pressed": isPicture(space.file),
          onclick: () => space.choose({ file: pictures[0].name }),
        },
        plural(pictures.length, "picture"),
      ),
    h("button.button.quiet.small", { onclick: add }, "Add files"),
    files.length > 1 && h("button.button.quiet.small", { onclick: remove }, "Remove this file"),
  );
}

/** @param {Workspace} space @param {boolean} yaml */
function drawTools(space, yaml) {
  /** The editor keeps the focus, and a phone its keyboard.
   * @param {string} label @param {() => void} onclick */
  const tool = (label, onclick, off = false) =>
    h(
      "button.button.small",
      {
        onclick,
        "aria-disabled": off,
        onmousedown: (/** @type {Event} */ e) => e.preventDefault(),
      },
      label,
    );
  return h(
    "div.row.tools",
    { "data-repeat": true },
    tool("Undo", () => travel(space, false), !space.past.length),
    tool("Redo", () => travel(space, true), !space.future.length),
    yaml && [
      tool("Indent", () => indent(space, false)),
      tool("Outdent", () => indent(space, true)),
    ],
    h("small", { id: "editor-keys" }, yaml && "Tab indents. Press Esc, then Tab, to move on."),
  );
}

/** @param {Workspace} space */
function drawUneditable(space) {
  const { file, preview } = space;
  const onclick = () =>
    space.convert().catch((error) => {
      toast(reason(error), "error");
      redraw();
    });
  if (isPicture(file)) return drawPictures(space);
  const workbook = isWorkbook(file);
  return h(
    "div.stack.uneditable",
    h("h2", workbook ? "This is a workbook" : "This file is not UTF-8 text"),
    workbook &&
      h("p", "Change it in your spreadsheet program, save it, and drop it on this page again."),
    (!workbook || preview?.main === file.name) && [
      h(
        "p",
        workbook
          ? "Or turn this copy into text, to edit it here. The workbook on your device stays as it is."
          : "To edit it here, convert this copy. Then see that its accents came through.",
      ),
      h("div.row", h("button.button", { onclick }, "Edit it as text")),
    ],
  );
}

/** @param {Workspace} space */
function drawPictures(space) {
  const { name: chosen } = space.file;
  return h(
    "div.stack.uneditable",
    h("p", "To put this one on a card, give the card the line ", h("code", `picture: ${chosen}`)),
    h(
      "div.pictures",
      space.draft.files.filter(isPicture).map(({ name, base64 }) =>
        h(
          "button.file",
          {
            key: name,
            "aria-pressed": name === chosen,
            onclick: () => space.choose({ file: name }),
          },
          h("img", { src: `data:image/jpeg;base64,${base64}`, alt: "" }),
          name,
        ),
      ),
    ),
  );
}

/** @param {Workspace} space */
function drawVerdict(space) {
  const { preview, failure, current } = space;
  const { problems = [], warnings = [], notes = [], summary = [] } = preview ?? {};
  const list = (/** @type {Remark[]} */ remarks) =>
    h(
      "ul",
      remarks.map((remark) => drawRemark(space, remark)),
    );
  const said = problems.length ? `${plural(problems.length, "problem")} to fix` : summary[0];
  const unchecked = failure && !current;
  return h(
    "section.verdict",
    { "aria-label": "Problems", class: { wrong: problems.length > 0 || unchecked } },
    h(
      "p.verdict-line",
      h("strong", { role: "status" }, unchecked ? `Not checked. ${failure}` : said),
      !current && !failure && h("small", { "aria-busy": true }, "Checking…"),
    ),
    problems.length > 0 && list(problems),
    warnings.length > 0 && [h("p.soft", "Worth a look:"), list(warnings)],
    summary.length + notes.length > 1 &&
      h(
        "details",
        h("summary", "How it was read"),
        summary.slice(1).map((line) => h("p.soft", line)),
        list(notes),
      ),
  );
}

/** @param {Workspace} space @param {Remark} remark */
function drawRemark(space, { file, line, place, text }) {
  const { files } = space.draft;
  const target = files.find(({ name }) => name === file);
  if (!line || target?.text === undefined) return h("li", place && h("strong", `${place}: `), text);
  const onclick = () => goToLine(space, target.name, line);
  const where = files.length > 1 ? place : `Line ${line}`;
  return h("li", h("button", { onclick }, h("strong", where), " ", text));
}
