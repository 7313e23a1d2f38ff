/** Tuning: numbers are picked from a list, and the answer goes back into the pack. */

import { toast } from "../ui/announce.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { inputOf } from "../ui/fields.js";
import { redraw } from "../ui/render.js";
import { listOf, reason } from "../ui/words.js";
import { goToChange } from "./editor.js";
import { drawTask } from "./job-view.js";
import { choice, labFields } from "./lab-fields.js";

/** @import { JobResult, TunableNumber } from "../types.js" */
/** @import { Workspace } from "./workspace.js" */
/** @typedef {{ path: string, low: string, high: string }} Range */

const MOST_VARIED = 4;
const MOST_LISTED = 150;

let applying = false;

/** @param {Workspace} space @param {string} path */
function numberAt(space, path) {
  return space.good?.numbers.find((each) => each.path === path);
}

/** Those that the pack still has. @param {Workspace} space @returns {Range[]} */
function rangesOf(space) {
  return (space.choices.vary ?? []).filter((/** @type {Range} */ x) => numberAt(space, x.path));
}

/** @param {Workspace} space */
export function drawTune(space) {
  const ranges = rangesOf(space);
  const seats = space.game?.seats[space.game.default_players] ?? [];
  const rivals =
    new Set(seats.filter(({ name }) => /^p\d+$/.test(name)).map((x) => x.team)).size > 1;
  /** @type {[string | number, string][]} */
  const targets = Array.from({ length: 19 }, (_, n) => [
    5 * (n + 1),
    `The players win ${5 * (n + 1)}%`,
  ]);
  const even = /** @type {[string, string]} */ (["even", "Even seats and characters"]);
  const target = choice(
    space,
    "target",
    "Aim",
    rivals ? [even] : [...targets, even],
    rivals ? "even" : 55,
  );
  /** @type {[number, string][]} */
  const amounts = [
    [600, "Rough: 600 games"],
    [0, "Careful, and slower"],
  ];
  const games = choice(space, "effort", "Search", amounts, 0);
  const { fields, work } = labFields(space, [target.field, games.field]);
  const pick = h(
    "button.button",
    { onclick: () => pickNumber(space), class: { primary: !ranges.length } },
    ranges.length ? "Add another number" : "Choose a number",
  );
  return drawTask(space, {
    kind: "tune",
    title: "Find the right number",
    about:
      "Choose which numbers may change, and how far. The computer looks for the smallest change that meets your aim, and confirms it on fresh games.",
    verb: "Tune",
    unready: ranges.length ? "" : "Choose a number to tune first.",
    fields: [
      ranges.map((range) => drawRange(space, range)),
      ranges.length < MOST_VARIED && h("div.row", pick),
      fields,
    ],
    work: {
      ...work,
      games: games.value || null,
      vary: ranges,
      target: target.value === "even" ? "even" : Number(target.value) / 100,
    },
    next: (result) => drawApply(space, result),
  });
}

/** @param {Workspace} space @param {Range} range */
function drawRange(space, range) {
  const { label, within, value } = /** @type {TunableNumber} */ (numberAt(space, range.path));
  const others = (/** @type {Range[]} */ instead) =>
    space.choose({ vary: rangesOf(space).flatMap((x) => (x.path === range.path ? instead : x)) });
  /** @param {"low" | "high"} end @param {string} title */
  const box = (end, title) => {
    const oninput = (/** @type {Event} */ event) =>
      others([{ ...range, [end]: inputOf(event).value }]);
    const props = { value: range[end], required: true, autocomplete: "off", oninput };
    return h("div.field", h("label", h("span", title), h("input", props)));
  };
  return h(
    "div.panel.varied",
    { key: range.path, role: "group", "aria-label": label },
    h("p", h("strong", label), ` is ${value} now. `, h("small", within)),
    box("low", "From"),
    box("high", "To"),
    h("button.button.quiet", { onclick: () => others([]) }, "Remove"),
  );
}

/** What the pack leaves at its default is listed only when it is searched for. @param {Workspace} space */
function pickNumber(space) {
  let typed = "";
  const oninput = (/** @type {Event} */ event) => {
    typed = inputOf(event).value;
    redraw();
  };
  /** @param {() => void} close */
  const draw = (close) => {
    const words = typed.toLowerCase().split(/\s+/).filter(Boolean);
    const ranges = rangesOf(space);
    const found = (space.good?.numbers ?? []).filter(({ path, label, within, own, is_default }) => {
      const text = `${within} ${label}`.toLowerCase();
      const wanted = words.length ? words.every((word) => text.includes(word)) : own || !is_default;
      return wanted && !ranges.some((range) => range.path === path);
    });
    /** @param {TunableNumber} number */
    const drawNumber = ({ path, label, within, value, low, high }) => {
      const onclick = () => {
        space.choose({ vary: [...ranges, { path, low, high }] });
        close();
      };
      const name = h("span", h("strong", label), h("small", within));
      return h("li", { key: path }, h("button", { onclick }, name, h("span.badge", value)));
    };
    const listed = found.slice(0, MOST_LISTED);
    /** @param {string} title @param {TunableNumber[]} numbers */
    const group = (title, numbers) =>
      numbers.length > 0 && [h("h3.eyebrow", title), h("ul.number-list", numbers.map(drawNumber))];
    const label = "Find a number";
    return h(
      "div.stack",
      h("input", { type: "search", placeholder: label, "aria-label": label, oninput }),
      group(
        "In your files",
        listed.filter(({ own }) => own),
      ),
      group(
        "Inherited, or left at the default",
        listed.filter(({ own }) => !own),
      ),
      !found.length && h("p.soft", "No number has those words."),
      (!words.length || found.length > listed.length) && h("p.soft", "Type a name to find others."),
    );
  };
  openDialog({ title: "Which number may change?", draw });
}

/** @param {Workspace} space @param {JobResult} result */
function drawApply(space, { values }) {
  const changes = Object.entries(values);
  if (!changes.length) return null;
  if (changes.every(([path, value]) => numberAt(space, path)?.value === String(value))) {
    return h("span.badge.lit", "This is in your pack");
  }
  const onclick = async () => {
    if (applying) return;
    applying = true;
    const before = space.draft.files;
    try {
      const files = await space.setValues(values);
      const old = before.find(({ name }) => name === files[0]?.name);
      if (files.length) {
        goToChange(space, old?.text ?? "");
        const names = listOf(files.map(({ name }) => name));
        toast(
          `The change is in ${names}${old ? "" : ", which extends your pack"}. Undo takes it back.`,
        );
      }
    } catch (error) {
      toast(reason(error), "error");
    }
    applying = false;
    redraw();
  };
  return h("button.button.primary", { onclick }, "Put it in my pack");
}
