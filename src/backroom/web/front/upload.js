/** A pack of one's own: choosing or dropping its files, its problems, and a table with it. */

import { callWithKey } from "../net/key.js";
import { isOnlyInMemory, remember } from "../net/storage.js";
import { serverUrl } from "../net/urls.js";
import { toast } from "../ui/announce.js";
import { h } from "../ui/dom.js";
import { inputOf, packed } from "../ui/fields.js";
import { isPicture, namesOf, tooMany, withPicturesShrunk } from "../ui/picture-files.js";
import { redraw } from "../ui/render.js";
import { listOf, plural, reason } from "../ui/words.js";
import { extendsFile } from "./extends.js";
import { bringIn } from "./importing.js";
import { openSetup } from "./setup.js";

/** @import { GameOffer, UploadedFile, Verdict } from "../types.js" */

const PACK_BYTES = 1_000_000;
const PLACED = /^(.*?, (?:line|row) \d+:)(.*)$/;
const TWO_PACKS = /^Choose one pack at a time/;

/** @type {UploadedFile[]} */
let files = [];
/** @type {Verdict | null} */
let verdict = null;
let checks = 0;
let hovering = false;

/** A file that is dropped anywhere on the page counts: the browser would otherwise open it. */
export function watchDrops() {
  /** @param {DragEvent} event @param {boolean} over */
  const hover = (event, over) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (hovering !== over) redraw();
    hovering = over;
  };
  document.ondragover = (event) => hover(event, true);
  document.ondragleave = (event) => hover(event, event.relatedTarget !== null);
  document.ondrop = (event) => {
    hover(event, false);
    const dropped = [...(event.dataTransfer?.files ?? [])];
    if (dropped.length === 1 && /\.json$/i.test(dropped[0].name)) bringIn(dropped[0]);
    else take(dropped);
  };
}

/** @param {{ name: string }} file */
function isList({ name }) {
  return /\.([ct]sv|xls[xm]?|ods|numbers)$/i.test(name);
}

/** Whether the pack `file` may extend `other`. @param {UploadedFile} file @param {UploadedFile} other */
function mayExtend(file, other) {
  const bytes = Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0));
  const text = new TextDecoder().decode(bytes).replaceAll("\0", "");
  return extendsFile(text, other.name);
}

/** Those in hand that stay. Spreadsheets and pictures join them, and so does the same pack again, or one that
 * extends it or that it extends. Another pack starts afresh. @param {UploadedFile[]} chosen */
function keptWith(chosen) {
  const [held, packs] = [files, chosen].map((each) =>
    each.filter((file) => !isList(file) && !isPicture(file)),
  );
  const related = (/** @type {UploadedFile} */ file) =>
    held.some((x) => x.name === file.name || mayExtend(x, file) || mayExtend(file, x));
  const another = packs.length
    ? held.length && !packs.some(related)
    : !held.length && verdict?.name && !chosen.every(isPicture);
  return another ? [] : files.filter((old) => !chosen.some(({ name }) => name === old.name));
}

/** @param {File[]} chosen */
async function take(chosen) {
  if (!chosen.length) return;
  const check = ++checks;
  let answer;
  try {
    if (tooMany(chosen)) throw new Error(tooMany(chosen));
    const reading = (await withPicturesShrunk(chosen)).map(async (file) => ({
      name: file.name,
      ...(await packed(file, PACK_BYTES)),
    }));
    const read = await Promise.all(reading);
    const kept = keptWith(read);
    const all = [...kept, ...read];
    if (tooMany(all)) throw new Error(tooMany(all));
    [files, verdict] = [all, null];
    redraw();
    answer = await callWithKey("/api/uploads/check", { body: { files } });
    // Only the server can tell that a workbook is another whole pack, and no list of this one.
    if (check === checks && kept.length && TWO_PACKS.test(answer.problems[0] ?? "")) {
      files = read;
      answer = await callWithKey("/api/uploads/check", { body: { files } });
    }
  } catch (error) {
    answer = { problems: [reason(error)], warnings: [], summary: [], players: [] };
  }
  if (check !== checks) return;
  verdict = answer;
  redraw();
  queueMicrotask(() =>
    document.querySelector(".upload-verdict")?.scrollIntoView({ block: "nearest" }),
  );
}

function forget() {
  checks += 1;
  files = [];
  verdict = null;
  redraw();
}

/** @param {GameOffer[]} games */
export function drawUpload(games) {
  const onchange = (/** @type {Event} */ event) => {
    const input = inputOf(event);
    take([...(input.files ?? [])]);
    input.value = ""; // so that the same file can be chosen again, once it is corrected
  };
  const choose = () => document.getElementById("pack-files")?.click();
  return h(
    "section.stack",
    { "aria-label": "Your own pack" },
    h("h2.eyebrow", "Your own pack"),
    h(
      "div.panel.stack.upload",
      { class: { hovering } },
      h(
        "p",
        "Write your own scenario or cards, see them drawn, then test, tune, print and play them.",
      ),
      h("div.row", h("a.button.big", { href: serverUrl("/designer") }, "Design a pack")),
      h(
        "p",
        "Have one already? Drop it here: a workbook, or a YAML file with its spreadsheets, pictures and any ",
        "file that it extends.",
      ),
      h("input", { id: "pack-files", type: "file", multiple: true, hidden: true, onchange }),
      h(
        "div.row",
        h("button.button", { onclick: choose, "data-focus": "rest" }, "Choose files"),
        files.length > 0 && [
          h("span.soft", listOf(namesOf(files))),
          h("button.button.quiet", { onclick: forget }, "Clear"),
        ],
      ),
      h("div.stack.upload-verdict", { role: "status" }, drawVerdict(games)),
      h("p.soft", "Or download one to start from:"),
      h("ul.columns.soft", games.map(drawStarter)),
    ),
  );
}

/** @param {GameOffer} game */
function drawStarter({ name, title }) {
  const link = (/** @type {string} */ format, /** @type {string} */ label) => {
    const href = serverUrl(`/api/games/${name}/starter?format=${format}`);
    return h("a", { href, download: true, "aria-label": `${title}: ${label}` }, label);
  };
  return h(
    "li",
    h("strong", title),
    h("p", link("yaml", "YAML"), " or ", link("xlsx", "workbook")),
  );
}

/** The designer's page makes a draft of them. */
function workOn() {
  remember("designer.upload", files);
  if (!isOnlyInMemory("designer.upload")) return location.assign(serverUrl("/designer#upload"));
  remember("designer.upload", null);
  toast("This browser’s storage is full. Press “Design a pack”, and choose them there.", "error");
}

/** @param {GameOffer[]} games */
function drawVerdict(games) {
  if (!verdict) return files.length > 0 && h("p", { "aria-busy": true }, "Checking…");
  const { problems, warnings, summary, name, players } = verdict;
  const notes = summary.filter((line) => PLACED.test(line));
  const game = games.find((each) => each.name === verdict?.game);
  const play = () => game && name && openSetup(offering(game, players, { name, files }), false);
  return [
    problems.length > 0 && [
      h("p.problem", `${plural(problems.length, "problem")} to fix, then choose the file again:`),
      h("ul", problems.map(drawLine)),
    ],
    warnings.length > 0 && [h("p", "Worth a look:"), h("ul", warnings.map(drawLine))],
    summary.filter((line) => !PLACED.test(line)).map((line, n) => h(n ? "p.soft" : "p", line)),
    notes.length > 0 && [h("p", "How it was read:"), h("ul", notes.map(drawLine))],
    h(
      "div.row",
      name && h("button.button.primary.big", { onclick: play }, "Play this pack"),
      files.length > 0 &&
        (name || problems.length > 0) &&
        h(
          "button.button.big",
          { onclick: workOn },
          name ? "Edit, test or print it" : "Fix it here",
        ),
    ),
  ];
}

/** @param {string} line */
function drawLine(line) {
  const [, where, what] = line.match(PLACED) ?? [];
  return h("li", where ? [h("strong", where), what] : line);
}

/** The game as this pack offers it.
 * @param {GameOffer} game @param {number[]} counts @param {GameOffer["upload"]} upload */
export function offering(game, counts, upload) {
  const usual = counts.includes(game.default_players) ? game.default_players : Math.max(...counts);
  return { ...game, player_counts: counts, default_players: usual, upload };
}
