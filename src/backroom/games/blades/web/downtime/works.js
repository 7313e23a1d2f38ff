/** The crew's projects, assets, designs and rituals, and the scale of magnitude. */

import { capital, confirm, h, listOf, plural } from "/static/kit.js";
import { button, face, formOf } from "../pieces.js";
import { showPlay } from "../tabs.js";
import { formButton } from "./dialogs.js";

/** @import { Child, Values } from "/static/types.js" */
/** @import { Asset, Blades, Design, ProjectView, Ritual } from "../types.js" */

const LASTING = { score: "for one score", standby: "on standby", kept: "for good" };

/** @param {Blades} table */
export function drawWorks(table) {
  const { downtime, gm } = table.view;
  if (!downtime) return null;
  const late = formOf(table, "late-activity");
  const takeOneMore = async () => (await table.submit("late-activity", {})) && showPlay(table);
  return h(
    "div.stack.works",
    h(
      "section.panel.stack",
      part(
        "Long-term projects",
        downtime.projects.map((each) => drawProject(table, each)),
        "None yet. Start one in downtime.",
      ),
      part(
        "Assets",
        Object.entries(downtime.assets).map(([id, each]) => drawAsset(table, id, each)),
        "None. Acquire or craft one in downtime.",
      ),
      part(
        "Designs",
        Object.entries(downtime.designs).map(([id, each]) => drawDesign(table, id, each)),
      ),
      part(
        "Rituals",
        Object.entries(downtime.rituals).map(([id, each]) => drawRitual(table, id, each)),
      ),
      h(
        "div.row",
        late && button(late.title, takeOneMore, ".small"),
        formButton(table, "add-asset"),
        table.view.secrets && ["invent", "ritual"].map((name) => formButton(table, name)),
      ),
    ),
    gm && drawMagnitude(table),
  );
}

/** @param {string} title @param {Child[]} items @param {string} [none] */
function part(title, items, none) {
  if (!items.length && !none) return null;
  return [h("h3.eyebrow", title), items.length ? h("ul.entries", items) : h("p.soft", none)];
}

/** @param {string} key @param {Child} picture @param {string} name @param {unknown[]} notes
 * @param {...Child} more */
function entry(key, picture, name, notes, ...more) {
  const small = h("small.soft", capital(notes.filter(Boolean).join(" · ")));
  return h("li", { key }, picture, h("div", h("strong", name), small, more));
}

/** @param {Blades} table @param {ProjectView} project */
function drawProject(table, project) {
  const { id, name, owner, ticks, segments, clock, clocks } = project;
  const notes = [owner, `${ticks} of ${segments}`, clocks > 1 && `clock ${clock} of ${clocks}`];
  const start = { project: id, name, segments, ticks, later: clocks - clock };
  const change = formButton(table, "edit-project", {
    label: named("Change", name),
    start,
    about: id,
  });
  return entry(id, face(project), name, notes, change && h("div.row", change));
}

/** @param {string} verb @param {string} name */
function named(verb, name) {
  return [verb, h("span.unseen", ` ${name}`)];
}

/** @param {Blades} table @param {string} form @param {string} name @param {Values} values */
function drawStrike(table, form, name, values) {
  const ask = { title: `Strike off “${name}”?`, body: h("p", "It is gone for good."), yes: "Yes" };
  const strike = async () => (await confirm(ask)) && table.submit(form, values);
  return formOf(table, form) && button(named("Strike off", name), strike, ".quiet.small");
}

/** @param {Blades} table @param {string} id @param {Asset} asset */
function drawAsset(table, id, asset) {
  const { name, kind = "item", quality = 0, lasts = "score", uses = 0, drawbacks = [] } = asset;
  if (kind === "edge") return entry(id, null, name, ["+1d on the next engagement roll"]);
  const notes = [
    kind === "ritual" ? `primed ritual of magnitude ${quality}` : `${kind} of quality ${quality}`,
    uses > 0 ? plural(uses, "use") : LASTING[lasts],
    ...drawbacks.filter((each) => each !== "consumable"),
  ];
  const tools = formOf(table, "use-asset") && [
    formButton(table, "use-asset", { label: named("Use", name), start: { asset: id } }),
    drawStrike(table, "use-asset", name, { asset: id, remove: true }),
  ];
  return entry(id, null, name, notes, tools && h("div.row", tools));
}

/** @param {string[]} names */
function knownBy(names) {
  return names.length ? `known by ${listOf(names)}` : "not yet learned";
}

/** @param {[string, string | undefined][]} pairs */
function drawAnswers(pairs) {
  return pairs.map(([label, text]) => text && h("p.answer", h("b", `${label}: `), text));
}

/** For the GM, in downtime. @param {Blades} table @param {string} form @param {string} id
 * @param {string} name @param {Values} start */
function drawRevision(table, form, id, name, start) {
  if (!formOf(table, "forget")) return null;
  return h(
    "div.row",
    formButton(table, form, { label: named("Revise", name), start, about: id }),
    drawStrike(table, "forget", name, { which: id }),
  );
}

/** @param {Blades} table @param {string} id @param {Design} design */
function drawDesign(table, id, design) {
  const { known_by = [], drawbacks = [], ...terms } = design;
  const { name, craft = "mundane", minimum = 0, stages = 1, does, obscure } = terms;
  const notes = [
    craft,
    `minimum quality ${minimum}`,
    stages > 1 && `${stages} stages`,
    ...drawbacks,
  ];
  const start = { ...terms, ...Object.fromEntries(drawbacks.map((each) => [each, true])) };
  return entry(
    id,
    null,
    name,
    [...notes, knownBy(known_by)],
    drawAnswers([
      ["What it does", does],
      ["Why it is rare", obscure],
    ]),
    drawRevision(table, "invent", id, name, start),
  );
}

/** @param {Blades} table @param {string} id @param {Ritual} ritual */
function drawRitual(table, id, ritual) {
  const { known_by = [], stress = 0, ...terms } = ritual;
  const { name, stages = 1, dangerous, uncertain, primed, does, price, belief } = terms;
  const notes = [`${stress} stress`, plural(stages, "activity", "activities")];
  const traits = [dangerous && "dangerous", uncertain && "uncertain", primed && "primed"];
  return entry(
    id,
    null,
    name,
    [...notes, ...traits, knownBy(known_by)],
    drawAnswers([
      ["What it does", does],
      ["How it is done", price],
      ["Belief or fear", belief],
    ]),
    drawRevision(table, "ritual", id, name, { ...terms, stress }),
  );
}

/** @param {Blades} table */
export function drawMagnitude({ guide }) {
  return h(
    "section.panel.stack.magnitude",
    h("h3.eyebrow", "Magnitude"),
    h("p.soft", "A guide to quality, to dice for a fortune roll, and to a ritual’s stress."),
    Object.entries(guide.downtime?.magnitude ?? {}).map(([scale, levels]) =>
      h(
        "details.more",
        { key: scale },
        h("summary", scale),
        h(
          "ol",
          { start: 0 },
          levels.map((text) => h("li", text)),
        ),
      ),
    ),
  );
}
