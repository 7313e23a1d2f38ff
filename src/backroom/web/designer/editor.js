/**
 * The editor: a plain textarea with transparent letters, over a copy of its text that wraps in the
 * same way. The copy has the colours, the line numbers and the marks.
 */

import { h } from "../ui/dom.js";
import { isSheet } from "./files.js";
import { shifted, withNewLine } from "./indenting.js";

/** @import { Remark } from "../types.js" */
/** @import { Tag } from "../ui/dom.js" */
/** @import { Selected } from "./indenting.js" */
/** @import { Workspace } from "./workspace.js" */

const MOST_COLOURED = 3000; // lines
/** A comment, or a key. Quoted text is matched only to be passed over. */
const TOKEN =
  /"[^"]*"|(?<=^|\s)(#(?: .*)?$)|(?<=^ *(?:- +)?|[{,] *)([A-Za-z_][\w -]*)(?=:(?: |$))/g;

/** Tab indents only once the editor is in use, so that someone who is tabbing past gets past. */
let tabIndents = false;
/** The lines as they were last drawn, which `render` skips. @type {{ of: string, tag: Tag }[]} */
let drawn = [];

function box() {
  return /** @type {HTMLTextAreaElement | null} */ (document.querySelector(".editor textarea"));
}

/** Runs after the drawing that is due. @param {() => void} work */
function afterDrawing(work) {
  queueMicrotask(work);
}

/** @param {number} start @param {number} end @param {ScrollLogicalPosition} block */
function select(start, end, block) {
  const area = box();
  if (!area) return;
  area.setSelectionRange(start, end);
  area.focus({ preventScroll: true });
  const line = area.value.slice(0, end).split("\n").length;
  document.querySelector(`.editor-lines > :nth-child(${line})`)?.scrollIntoView({ block });
}

/** @param {Workspace} space @param {string} file @param {number} line */
export function goToLine(space, file, line) {
  space.choose({ file, editing: true });
  afterDrawing(() => {
    const lines = (space.file.text ?? "").split("\n").slice(0, line);
    const last = lines.pop() ?? "";
    const at = lines.reduce((sum, each) => sum + each.length + 1, last.search(/\S|$/));
    tabIndents = true;
    select(at, at, "center");
  });
}

/** Shows the first line that differs from `before`. @param {Workspace} space @param {string} before */
export function goToChange(space, before) {
  const old = before.split("\n");
  const lines = (space.file.text ?? "").split("\n");
  goToLine(space, space.file.name, lines.findIndex((line, n) => line !== old[n]) + 1 || 1);
}

/** @param {Workspace} space @param {(selected: Selected) => Selected} change */
function edit(space, change) {
  const area = box();
  if (!area) return;
  const made = change({ text: area.value, start: area.selectionStart, end: area.selectionEnd });
  area.value = made.text;
  space.write(made.text, false);
  afterDrawing(() => select(made.start, made.end, "nearest"));
}

/** @param {Workspace} space @param {boolean} outward */
export function indent(space, outward) {
  edit(space, (selected) => shifted(selected, outward));
}

/** Leaves the caret at the end of what changed. @param {Workspace} space @param {boolean} forward */
export function travel(space, forward) {
  const [before, focused] = [space.file.text ?? "", document.activeElement === box()];
  if (forward) space.redo();
  else space.undo();
  const text = space.file.text ?? "";
  if (text === before || !focused) return;
  let [same, tail] = [0, 0];
  const shorter = Math.min(text.length, before.length);
  while (same < shorter && text[same] === before[same]) same += 1;
  while (tail < shorter - same && text.at(-1 - tail) === before.at(-1 - tail)) tail += 1;
  afterDrawing(() => select(text.length - tail, text.length - tail, "nearest"));
}

/** @param {Workspace} space @param {KeyboardEvent} event */
function onKey(space, event) {
  const { key, shiftKey, altKey } = event;
  const command = (event.ctrlKey || event.metaKey) && !altKey;
  if (event.isComposing || ["Shift", "Control", "Alt", "Meta"].includes(key)) return;
  if (key !== "Tab") tabIndents = key !== "Escape";
  if (command && /^[zy]$/i.test(key)) {
    event.preventDefault();
    travel(space, shiftKey || /y/i.test(key));
  } else if (key === "Tab" && tabIndents && !command && !altKey && !isSheet(space.file)) {
    event.preventDefault();
    indent(space, shiftKey);
  }
}

/** A phone's keyboard and the browser's menu send no keys. @param {Workspace} space @param {InputEvent} event */
function onBeforeInput(space, event) {
  const { inputType } = event;
  if (!event.cancelable) return;
  if (inputType.startsWith("history")) {
    event.preventDefault();
    travel(space, inputType === "historyRedo");
  } else if (inputType === "insertLineBreak" && !isSheet(space.file)) {
    event.preventDefault();
    edit(space, withNewLine);
  }
}

/** @param {string} line */
function coloured(line) {
  const parts = [];
  let at = 0;
  for (const { 0: whole, 1: comment, 2: key, index } of line.matchAll(TOKEN)) {
    if (!comment && !key) continue;
    parts.push(line.slice(at, index), h(key ? "span.key" : "span.comment", whole));
    at = index + whole.length;
  }
  return [...parts, line.slice(at)];
}

/** @param {Workspace} space */
function drawLines({ file, preview }) {
  /** @param {Remark[]} remarks */
  const linesOf = (remarks = []) =>
    new Set(remarks.filter((each) => each.file === file.name).map((each) => each.line));
  const [wrong, doubtful] = [linesOf(preview?.problems), linesOf(preview?.warnings)];
  const lines = (file.text ?? "").split("\n");
  const plain = isSheet(file) || lines.length > MOST_COLOURED;
  drawn = lines.map((line, n) => {
    const mark = wrong.has(n + 1) ? "wrong" : doubtful.has(n + 1) ? "doubtful" : "";
    const of = `${mark} ${plain} ${line}`;
    if (drawn[n]?.of === of) return drawn[n];
    const shown = plain || line.length > 2000 ? line : coloured(line);
    return { of, tag: h("div", { class: mark }, shown) };
  });
  return drawn.map(({ tag }) => tag);
}

/** @param {Workspace} space */
export function drawEditor(space) {
  const { name, text } = space.file;
  return h(
    "div.editor",
    { key: name },
    h(
      "div.editor-sheet",
      h("div.editor-lines", { "aria-hidden": true }, drawLines(space)),
      h("textarea", {
        value: text,
        "aria-label": name,
        "aria-describedby": "editor-keys",
        spellcheck: "false",
        autocapitalize: "off",
        autocomplete: "off",
        autocorrect: "off",
        oninput: () => space.write(box()?.value ?? "", true),
        onbeforeinput: (/** @type {InputEvent} */ event) => onBeforeInput(space, event),
        onkeydown: (/** @type {KeyboardEvent} */ event) => onKey(space, event),
        onpointerup: () => {
          tabIndents = true;
        },
        onblur: () => {
          tabIndents = false;
        },
        // It grows a moment after its text does, and must not stay scrolled away from the copy.
        onscroll: () => box()?.scrollTo(0, 0),
      }),
    ),
  );
}
