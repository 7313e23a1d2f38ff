/** Printing a pack, or exporting its decks for Tabletop Simulator. */

import { h } from "../ui/dom.js";
import { inputOf } from "../ui/fields.js";
import { capital } from "../ui/words.js";
import { drawTask } from "./job-view.js";
import { choice } from "./lab-fields.js";

/** @import { Workspace } from "./workspace.js" */

/** @param {Workspace} space */
export function drawPrint(space) {
  const all = space.good?.parts ?? [];
  /** @type {[string, string][]} */
  const formats = [
    ["a4", "A PDF on A4 paper"],
    ["letter", "A PDF on US Letter paper"],
  ];
  if (all.includes("cards")) formats.push(["tabletop", "Decks for Tabletop Simulator"]);
  const usual = /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";
  const { value: format, field } = choice(space, "format", "Make", formats, usual);
  const { fields, work, ...rest } =
    format === "tabletop" ? forTabletop(space) : forPaper(space, all);
  return drawTask(space, {
    kind: "print",
    title: "Put it on a real table",
    fields: [h("div.columns", field), fields],
    work: { format, ...work },
    ...rest,
  });
}

/** @param {string} label @param {boolean} checked @param {(on: boolean) => void} set */
function checkbox(label, checked, set) {
  const onchange = (/** @type {Event} */ event) => set(inputOf(event).checked);
  return h(
    "div.field",
    h("label.check", h("input", { type: "checkbox", checked, onchange }), label),
  );
}

/** @param {Workspace} space @param {string[]} all the parts that the pack has */
function forPaper(space, all) {
  /** @type {{ backs?: boolean, omitted?: string[] }} */
  const { backs = true, omitted = [] } = space.choices;
  const parts = all.filter((part) => !omitted.includes(part));
  const boxes = all.map((part) =>
    checkbox(capital(part), parts.includes(part), (on) =>
      space.choose({ omitted: on ? omitted.filter((x) => x !== part) : [...omitted, part] }),
    ),
  );
  return {
    about: "What the preview shows, laid out to print and cut.",
    verb: "Make the PDF",
    unready: parts.length || !all.length ? "" : "Tick at least one part.",
    fields: [
      h("fieldset", h("legend", "Parts"), h("div.row.parts", boxes)),
      parts.includes("cards") &&
        checkbox("Print the backs of the cards", backs, (on) => space.choose({ backs: on })),
    ],
    work: { backs, parts: parts.length < all.length ? parts : null },
  };
}

/** @param {Workspace} space */
function forTabletop(space) {
  const { images = "" } = space.choices;
  const oninput = (/** @type {Event} */ event) => space.choose({ images: inputOf(event).value });
  const box = h("input", {
    value: images,
    required: true,
    placeholder: "C:\\Games\\My pack",
    oninput,
  });
  return {
    about: "The pack’s cards as decks, with the right number of copies.",
    verb: "Make the decks",
    fields: h(
      "div.field",
      h("label", h("span", "Where you will keep the pictures"), box),
      h(
        "small",
        "Tabletop Simulator looks for them there. Give a folder’s whole path, or a web address if others are to see the cards.",
      ),
    ),
    work: { images_at: images },
  };
}
