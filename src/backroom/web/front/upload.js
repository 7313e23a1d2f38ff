/** A pack of one's own: choosing or dropping its files, its problems, and a table with it. */

import { callWithKey } from "../net/key.js";
import { serverUrl } from "../net/urls.js";
import { h } from "../ui/dom.js";
import { inputOf, packed } from "../ui/fields.js";
import { redraw } from "../ui/render.js";
import { listOf, plural, reason } from "../ui/words.js";
import { bringIn } from "./importing.js";
import { openSetup } from "./setup.js";

/** @import { GameOffer, UploadedFile, Verdict } from "../types.js" */

const PACK_BYTES = 1_000_000;
const MOST_FILES = 20;
const PLACED = /^(.*?, (?:line|row) \d+:)(.*)$/;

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

/** Spreadsheets join those in hand, and so does the same pack again. Another pack starts afresh.
 * @param {File[]} chosen */
async function take(chosen) {
  if (!chosen.length) return;
  const check = ++checks;
  const held = files.filter((file) => !isList(file)).map(({ name }) => name);
  const fresh = held.length && chosen.some((file) => !isList(file) && !held.includes(file.name));
  const kept = fresh ? [] : files.filter((old) => !chosen.some(({ name }) => name === old.name));
  verdict = null;
  let answer;
  try {
    if (kept.length + chosen.length > MOST_FILES) {
      throw new Error(`Choose at most ${MOST_FILES} files: one pack, and its spreadsheets.`);
    }
    const read = chosen.map(async (x) => ({ name: x.name, ...(await packed(x, PACK_BYTES)) }));
    files = [...kept, ...(await Promise.all(read))];
    redraw();
    answer = await callWithKey("/api/uploads/check", { body: { files } });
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
        "Play your own scenario or cards. Drop a pack here, with any spreadsheets that it names ",
        "(CSV, .xlsx or .ods).",
      ),
      h("input", { id: "pack-files", type: "file", multiple: true, hidden: true, onchange }),
      h(
        "div.row",
        h("button.button", { onclick: choose, "data-focus": "rest" }, "Choose files"),
        files.length > 0 && [
          h("span.soft", listOf(files.map(({ name }) => name))),
          h("button.button.quiet", { onclick: forget }, "Clear"),
        ],
      ),
      h("div.stack.upload-verdict", { role: "status" }, drawVerdict(games)),
      h(
        "p.soft",
        "Download one to start from: ",
        games.map(({ name, title }, n) => [
          n > 0 && ", ",
          h("a", { href: serverUrl(`/api/games/${name}/starter`), download: true }, title),
        ]),
      ),
    ),
  );
}

/** @param {GameOffer[]} games */
function drawVerdict(games) {
  if (!verdict) return files.length > 0 && h("p", { "aria-busy": true }, "Checking…");
  const { problems, warnings, summary, name, players } = verdict;
  const notes = summary.filter((line) => PLACED.test(line));
  const game = games.find((each) => each.name === verdict?.game);
  const play = () => game && name && openSetup(seating(game, players, name), false);
  return [
    problems.length > 0 && [
      h("p.problem", `${plural(problems.length, "problem")} to fix, then choose the file again:`),
      h("ul", problems.map(drawLine)),
    ],
    warnings.length > 0 && [h("p", "Worth a look:"), h("ul", warnings.map(drawLine))],
    summary.filter((line) => !PLACED.test(line)).map((line, n) => h(n ? "p.soft" : "p", line)),
    notes.length > 0 && [h("p", "How it was read:"), h("ul", notes.map(drawLine))],
    name && h("div.row", h("button.button.primary.big", { onclick: play }, "Play this pack")),
  ];
}

/** @param {string} line */
function drawLine(line) {
  const [, where, what] = line.match(PLACED) ?? [];
  return h("li", where ? [h("strong", where), what] : line);
}

/** The game as this pack offers it.
 * @param {GameOffer} game @param {number[]} counts @param {string} name @returns {GameOffer} */
function seating(game, counts, name) {
  const usual = counts.includes(game.default_players) ? game.default_players : Math.max(...counts);
  return { ...game, player_counts: counts, default_players: usual, upload: { name, files } };
}
