/** Picking a scoundrel: ready-made, kept from another evening, made afresh or brought in a file. */

import { confirm, h, openDialog, plural } from "/static/kit.js";
import { openEditor } from "./editor.js";
import { bring, drawImport, forget, importSheet, keptScoundrels, sparingKept } from "./files.js";
import { button, formOf, movesOf, seal } from "./pieces.js";
import { drawBest } from "./ratings.js";

/** @import { Blades, ReadyMade, Sheet } from "./types.js" */

const KEPT_UNFOLDED = 12;

/** @param {Blades} table */
export function mustCast(table) {
  return movesOf(table, "be").length > 0;
}

/** @param {Blades} table */
export function drawCasting(table) {
  const { guide, view } = table;
  const free = guide.characters.filter(({ key }) => table.offer(`be ${key}`));
  return [
    h(
      "section.scene.premise",
      h(
        "div.telling",
        h("p.eyebrow", view.edition === "srd" ? "Final edition" : "Quick start"),
        h("h2", guide.name),
        h("p.prose", guide.premise ?? "The lamps are lit, and the crew gathers."),
      ),
    ),
    h(
      "section.stage.asked",
      { "aria-label": "Play", "data-stage": "cast" },
      h(
        "div.row.spread",
        h("header.asking", h("h2", { tabindex: -1, "data-focus": "rest" }, view.prompt)),
        drawOwn(table),
      ),
      drawKept(table),
      drawReadyMade(table, free, ({ key }) => sparingKept(table, () => table.play(`be ${key}`))),
    ),
  ];
}

/** @param {Blades} table @param {ReadyMade[]} free @param {(each: ReadyMade) => unknown} pick */
function drawReadyMade(table, free, pick) {
  return h(
    "ul.cards.cast",
    { "aria-label": "Ready-made scoundrels" },
    free.map((each) =>
      h(
        "li",
        { key: each.key },
        drawCard(table, each.sheet, () => pick(each)),
      ),
    ),
  );
}

/** @param {Blades} table @param {() => void} [done] */
function drawOwn(table, done) {
  const make = () => {
    done?.();
    openEditor(table);
  };
  return h("div.row", button("Make your own", make), drawImport(table, done));
}

/** @param {Blades} table @param {() => void} [done] */
function drawKept(table, done) {
  const kept = keptScoundrels(table);
  if (!kept.length) return null;
  /** @param {import("./files.js").Kept} each */
  const drawOne = (each) => {
    const { name } = each.sheet;
    const body = h("p", "This browser will no longer offer them. Exported files are not touched.");
    const drop = async () =>
      (await confirm({ title: `Forget ${name}?`, body, yes: "Forget" })) && forget(each.id);
    return h(
      "li",
      { key: each.id },
      drawCard(table, each.sheet, async () => (await bring(table, each)) && done?.()),
      button(`Forget ${name}`, drop, ".quiet.small"),
    );
  };
  const cards = kept.map(drawOne);
  const older = cards.slice(KEPT_UNFOLDED);
  return [
    h("h3.eyebrow", "Kept in this browser"),
    h(
      "ul.cards.cast.kept",
      { "aria-label": "Kept in this browser" },
      cards.slice(0, KEPT_UNFOLDED),
    ),
    older.length > 0 &&
      h("details", h("summary", `${older.length} more`), h("ul.cards.cast.kept", older)),
    h("h3.eyebrow", "Ready-made"),
  ];
}

/** @param {Blades} table @param {Sheet} sheet @param {() => unknown} onclick */
function drawCard({ guide }, sheet, onclick) {
  const { name, look, background, stress, traumas, fine_items: items } = sheet;
  const worn = [stress && `${stress} stress`, traumas.length && plural(traumas.length, "trauma")];
  return h(
    "button.card",
    { onclick },
    h("span.unseen", "Play "),
    h(
      "span.who",
      seal(name),
      h(
        "span",
        h("strong.card-name", name),
        h("small", [background, ...worn].filter(Boolean).join(" · ")),
      ),
    ),
    look && h("em.prose", look),
    drawBest(guide.actions, sheet.actions),
    items.length > 0 && h("small", `Carries: ${items.join(", ")}`),
  );
}

/** Swapping a scoundrel between attempts. @param {Blades} table */
export function openRecast(table) {
  openDialog({
    title: "Play someone else",
    wide: true,
    stands: () => Boolean(formOf(table.now(), "import")),
    draw: (close) => {
      const now = table.now();
      const taken = now.view.crew.map(({ sheet }) => sheet.name);
      const free = now.guide.characters.filter(({ sheet }) => !taken.includes(sheet.name));
      return h(
        "div.stack",
        h("p.soft", "Your present scoundrel leaves the table. You can bring them back from here."),
        drawOwn(now, close),
        drawKept(now, close),
        drawReadyMade(now, free, async ({ sheet }) => (await importSheet(now, sheet)) && close()),
      );
    },
  });
}
