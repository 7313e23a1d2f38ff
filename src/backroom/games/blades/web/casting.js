/** Picking a scoundrel: ready-made, kept from another evening, made afresh or brought in a file. */

import { confirm, h, openDialog, plural } from "/static/kit.js";
import { openCreation } from "./characters/creation.js";
import { openEditor } from "./editor.js";
import { bring, drawImport, forget, importSheet, keptScoundrels, sparingKept } from "./files.js";
import { button, careerAt, formOf, movesOf, seal } from "./pieces.js";
import { drawBest } from "./ratings.js";

/** @import { Blades, ReadyMade, Reserve, Sheet } from "./types.js" */

const KEPT_UNFOLDED = 12;

/** @param {Blades} table */
export function mustCast(table) {
  return movesOf(table, "be").length > 0;
}

/** @param {Blades} table */
export function drawCasting(table) {
  const { guide, view } = table;
  const gone = careerAt(table, table.seat);
  return [
    h(
      "section.scene.premise",
      h(
        "div.telling",
        h("p.eyebrow", view.edition === "srd" ? "Final edition" : "Quick start"),
        h("h2", gone?.fate ? gone.name : guide.name),
        h(
          "p.prose",
          gone?.fate
            ? `${gone.fate}.`
            : (guide.premise ?? "The lamps are lit, and the crew gathers."),
        ),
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
      drawCards(table),
    ),
  ];
}

/** Within another step's stage: every way to get a scoundrel. @param {Blades} table */
export function drawPicking(table) {
  return mustCast(table) ? [drawOwn(table), drawCards(table)] : null;
}

/** @param {Blades} table */
function drawCards(table) {
  const free = table.guide.characters.filter(({ key }) => table.offer(`be ${key}`));
  return [
    drawReserve(
      table,
      (number) => table.offer(`resume ${number}`) && (() => table.play(`resume ${number}`)),
    ),
    drawKept(table),
    drawReadyMade(table, free, ({ key }) => sparingKept(table, () => table.play(`be ${key}`))),
  ];
}

/** The seat's other scoundrels. `resuming` gives what a press on one does, if it can be pressed.
 * @param {Blades} table @param {(number: number) => (() => unknown) | false | undefined} resuming */
export function drawReserve({ view, seat }, resuming) {
  const own = view.characters?.reserve.filter((each) => each.seat === seat) ?? [];
  if (!own.length) return null;
  /** @param {Reserve} each */
  const drawOne = ({ number, name, playbook, stress, away }) => {
    const onclick = !away && resuming(number);
    const facts = [playbook, away ?? `${stress} stress`].filter(Boolean).join(" · ");
    const who = h(
      "span.who",
      seal(name),
      h("span", h("strong.card-name", name), h("small", facts)),
    );
    const card = onclick
      ? h("button.card", { onclick }, h("span.unseen", "Go back to "), who)
      : h("div.card", who);
    return h("li", { key: name }, card);
  };
  const title = "Your other scoundrels";
  return [h("h3.eyebrow", title), h("ul.cards.cast", { "aria-label": title }, own.map(drawOne))];
}

/** What a press on one of `drawReserve`'s does, outside a question.
 * @param {Blades} table @param {() => void} [done] */
export function switching(table, done) {
  return (/** @type {number} */ number) =>
    formOf(table, "switch") &&
    (async () => (await table.submit("switch", { to: String(number) })) && done?.());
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
  const create = () => {
    done?.();
    openCreation(table);
  };
  const guided = formOf(table, "create");
  return h(
    "div.row",
    guided && button("Create step by step", create, ".primary"),
    button(guided ? "Type in a sheet" : "Make your own", make),
    drawImport(table, done),
  );
}

/** @param {Blades} table @param {() => void} [done] */
function drawKept(table, done) {
  const kept = keptScoundrels(table);
  const keepsOthers = table.view.characters?.reserve.some(({ seat }) => seat === table.seat);
  if (!kept.length) return keepsOthers && h("h3.eyebrow", "Ready-made");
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
        h(
          "small",
          [guide.creation && sheet.playbook, background, ...worn].filter(Boolean).join(" · "),
        ),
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
      const { crew, characters } = now.view;
      const known = [crew.map(({ sheet }) => sheet), characters?.reserve, characters?.former];
      const taken = known.flatMap((each) => each?.map(({ name }) => name) ?? []);
      const playing = crew.some(({ seat, sheet }) => seat === now.seat && sheet.fate === "active");
      const free = now.guide.characters.filter(({ sheet }) => !taken.includes(sheet.name));
      return h(
        "div.stack",
        playing &&
          h(
            "p.soft",
            "Your present scoundrel leaves the table. You can bring them back from here.",
          ),
        drawOwn(now, close),
        drawReserve(now, switching(now, close)),
        drawKept(now, close),
        drawReadyMade(now, free, async ({ sheet }) => (await importSheet(now, sheet)) && close()),
      );
    },
  });
}
