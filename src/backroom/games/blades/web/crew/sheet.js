/** The crew's sheet, as a panel. */

import { capital, h } from "/static/kit.js";
import { button, formOf, keyOf, marks, seal, times } from "../pieces.js";
import { drawMap } from "./claim-map.js";
import { formButton } from "./dialogs.js";

/** @import { Child } from "/static/types.js" */
/** @import { Blades, CohortView, CrewEntry, CrewSheet, CrewSheetGuide } from "../types.js" */

/** @param {Blades} table */
export function drawSheet(table) {
  const crew = table.view.crew_sheet?.sheet;
  const guide = table.guide.crew_sheet;
  if (!crew || !guide) return null;
  /** @param {string} what @param {string} label */
  const adding = (what, label) =>
    formButton(table, "crew-add", {
      label,
      yes: "Add it",
      start: { what },
      about: what,
      classes: ".small.quiet",
    });
  return h(
    "section.paper.crew-sheet",
    { "aria-label": "The crew’s sheet" },
    drawHead(crew, guide),
    crew.notices.length > 0 &&
      h(
        "ul.crew-notices",
        crew.notices.map((each) => h("li", each)),
      ),
    tools(
      formButton(table, "crew-advance", { classes: ".primary" }),
      formButton(table, "crew-develop", { classes: ".primary" }),
    ),
    drawTracks(table, crew, guide),
    tools(formButton(table, "crew-event"), formButton(table, "crew-correct")),
    h(
      "div.crew-columns",
      drawWords(table, crew),
      part(
        "Special abilities",
        drawEntries(guide, crew.abilities),
        adding("abilities", "Add an ability"),
      ),
      part("Upgrades", drawEntries(guide, crew.upgrades), adding("upgrades", "Add an upgrade")),
      part(
        "Cohorts",
        crew.cohorts.length
          ? crew.cohorts.map((each, at) => drawCohort(table, guide, each, at))
          : none(),
        formButton(table, "crew-cohort", { label: "Add a cohort", classes: ".small.quiet" }),
      ),
    ),
    part("Claims", drawClaims(table, crew, guide), adding("claims", "Add a claim")),
    drawPrison(crew, guide),
    tools(
      formButton(table, "crew-remove", { yes: "Remove it", classes: ".small.quiet" }),
      button("Print the sheet", () => print(), ".small.quiet"),
    ),
  );
}

/** Buttons, which are not printed. @param {...Child} buttons */
function tools(...buttons) {
  return buttons.some(Boolean) && h("div.row.crew-tools", buttons);
}

/** @param {string} title @param {Child} content @param {Child} [tool] */
function part(title, content, tool) {
  return h(
    "section.crew-part",
    { key: title },
    h("header", h("h3.eyebrow", title), tools(tool)),
    content,
  );
}

function none() {
  return h("p.soft", "None yet.");
}

/** @param {CrewSheet} crew @param {CrewSheetGuide} guide */
function drawHead({ name, type, reputation, tier, hold }, guide) {
  return h(
    "header.who",
    seal(name.replace(/^The (?=.)/, "").toUpperCase()),
    h("div", h("h3", name), h("small", [type, reputation].filter(Boolean).join(" · "))),
    h("p.crew-tier", h("strong", `Tier ${guide.tiers[tier]}`), h("small", `${capital(hold)} hold`)),
  );
}

/** @param {Blades} table @param {CrewSheet} crew @param {CrewSheetGuide} guide */
function drawTracks(table, crew, { most_heat, most_wanted, xp_track }) {
  const { rep, rep_needed, turf, heat, wanted, coin, coin_limit, xp } = crew;
  /** @param {string} name @param {Child} drawn @param {string} count @param {Child} [more] */
  const track = (name, drawn, count, more) =>
    h(
      "div",
      { "data-track": name.toLowerCase() },
      h("dt.eyebrow", name),
      h("dd", drawn, h("b", count)),
      more && h("dd.more", more),
    );
  const repMarks = h(
    "span.marks.boxes",
    { role: "img", "aria-label": `${rep} of ${rep_needed} rep, and ${turf} turf` },
    times(rep_needed, (at) => h("i", { class: { on: at < rep } })),
    times(turf, () => h("i.turf")),
  );
  const fall = formButton(table, "crew-fall", { yes: "Take the fall", classes: ".small.quiet" });
  return h(
    "dl.crew-tracks",
    track(
      "Rep",
      repMarks,
      `${rep}/${rep_needed}`,
      h("small", turf > 0 && `${turf} turf. `, crew.developing),
    ),
    track(
      "Heat",
      marks("boxes", heat, most_heat, `${heat} of ${most_heat} heat`),
      `${heat}/${most_heat}`,
    ),
    track(
      "Wanted",
      marks("shields", wanted, most_wanted, `Wanted level ${wanted}`),
      String(wanted),
      [h("small", `A conviction now means ${crew.sentence}.`), tools(fall)],
    ),
    track(
      "Coin",
      marks("dots", coin, coin_limit, `${coin} coin, with room for ${coin_limit}`),
      `${coin}/${coin_limit}`,
      tools(formButton(table, "crew-share", { yes: "Share it", classes: ".small.quiet" })),
    ),
    track(
      "XP",
      marks("boxes", xp, xp_track, `${xp} of ${xp_track} XP`),
      `${xp}/${xp_track}`,
      crew.trigger && h("small", crew.trigger),
    ),
  );
}

/** @param {Blades} table @param {CrewSheet} crew */
function drawWords(table, crew) {
  const { name, reputation, lair, hunting_grounds, operation, contact, trigger } = crew;
  const start = { name, reputation, lair, hunting_grounds, operation, contact, trigger };
  const lines = [
    ["Lair", crew.lair_lost ? `${lair} (lost)` : lair],
    ["Hunting grounds", hunting_grounds],
    ["Favored operation", operation],
    ["Favorite contact", contact],
  ];
  return part(
    "In the city",
    h(
      "dl.crew-lines",
      lines.map(([label, text]) => h("div", h("dt", label), h("dd", text || "—"))),
    ),
    formButton(table, "crew-describe", { start, classes: ".small.quiet" }),
  );
}

/** @param {CrewSheetGuide} guide @param {CrewEntry[]} entries @param {(entry: CrewEntry) => Child} [tool] */
function drawEntries(guide, entries, tool) {
  if (!entries.length) return none();
  return h(
    "ul.crew-entries",
    entries.map((entry) => {
      const { name, text, times: taken = 1, marked = 0, boxes } = entry;
      return h(
        "li",
        h("strong", name, taken > 1 && ` ×${taken}`),
        Boolean(boxes) &&
          marks("boxes", marked, boxes ?? 0, `${marked} of ${boxes} boxes, so not yet in use`),
        h("small", text ?? guide.texts[name]),
        tool?.(entry),
      );
    }),
  );
}

/** @param {Blades} table @param {CrewSheetGuide} guide @param {CohortView} cohort @param {number} at */
function drawCohort(table, guide, cohort, at) {
  const { name, kind, types, edges, flaws, quality, scale, people, harm, condition } = cohort;
  const which = { cohort: String(at + 1) };
  /** @param {string} form @param {string} label @param {string} yes @param {object} [more] */
  const tool = (form, label, yes, more) =>
    formOf(table, form)?.fields[0].choices.some(({ value }) => value === which.cohort) &&
    formButton(table, form, { label, yes, start: { ...which, ...more }, about: name });
  const [a, b, c] = [types, edges, flaws].map((each) => each.join(", "));
  const written = { name, kind, types: a, edges: b, flaws: c, harm: guide.conditions[harm] };
  return h(
    "article.cohort",
    { key: name, class: { hurt: harm > 0 } },
    h("h4", name, h("small", ` ${[capital(kind), ...types].join(" · ")}`)),
    h("p", `Quality ${quality}, scale ${scale} (${people})`),
    [...edges, ...flaws].map((trait) => h("small", h("b", `${trait}. `), guide.texts[trait])),
    h("p.condition", marks("boxes", harm, guide.conditions.length - 1, `Harm: ${harm}`), condition),
    tools(
      tool("cohort-send", "Send out", "Next"),
      tool("cohort-harm", "Harm", "Harm it"),
      tool("crew-cohort", "Edit", "Done", written),
    ),
  );
}

/** @param {Blades} table @param {CrewSheet} crew @param {CrewSheetGuide} guide */
function drawClaims(table, crew, guide) {
  const kind = guide.types.find(({ name }) => keyOf(name) === keyOf(crew.type));
  const claims = [...(kind?.claims ?? []), ...crew.added_claims];
  /** @param {{ name: string }} claim @param {boolean} held */
  const drawTools = ({ name }, held) =>
    formOf(table, "crew-claim") &&
    tools(
      button(
        held ? "The crew loses it" : "The crew gains it",
        () => table.submit("crew-claim", { name, held: !held }),
        ".small",
      ),
    );
  /** @param {CrewEntry} entry */
  const offTheMap = (entry) => !claims.some(({ name }) => keyOf(name) === keyOf(entry.name));
  const held = crew.claims.map(({ name }) => name);
  return [
    drawMap("Lair", claims, { held, near: crew.on_a_path, drawTools }),
    (held.length > 0 || !claims.length) &&
      drawEntries(guide, crew.claims, (entry) => offTheMap(entry) && drawTools(entry, true)),
  ];
}

/** Until the crew has a claim inside, the map is folded away.
 * @param {CrewSheet} crew @param {CrewSheetGuide} guide */
function drawPrison({ prison_claims }, guide) {
  const held = prison_claims.map(({ name }) => name);
  const map = drawMap("Prison", guide.prison, { held });
  const folded = map && h("details.crew-prison", h("summary", "The map of prison claims"), map);
  return held.length ? part("Prison claims", [drawEntries(guide, prison_claims), folded]) : folded;
}
