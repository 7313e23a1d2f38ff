/** The city's panel, and the factions' turns in downtime. */

import { draftOf, h, moveButton, textBox } from "/static/kit.js";
import { button, formOf, isRunning, movesOf } from "../pieces.js";
import { clocksByGroup, factionsOf } from "./city-state.js";
import {
  drawFaction,
  drawNewClockButton,
  drawRumorButton,
  openFaction,
  openManeuver,
  openNewFaction,
} from "./factions.js";
import { searchNotes } from "./notebook.js";

/** @import { Blades } from "../types.js" */
/** @import { Faction } from "./city-state.js" */

/** A longer list gets a box to search it. */
const SHORT_LIST = 6;

/** Those that feel most strongly about the crew come first, and then the mightiest. @param {Blades} table */
function ranked(table) {
  return factionsOf(table).toSorted(
    (a, b) => Math.abs(b.status) - Math.abs(a.status) || b.peace_tier - a.peace_tier,
  );
}

/** @param {Blades} table @param {string} place @param {Faction[]} factions */
function searchable(table, place, factions) {
  const draft = draftOf(table, `${place} search`);
  const wanted = factions.length > SHORT_LIST ? draft.text().trim().toLowerCase() : "";
  const props = { type: "search", placeholder: "Find a faction", "aria-label": "Find a faction" };
  const found = factions.filter(({ name, entry }) =>
    `${name} ${entry?.district ?? ""}`.toLowerCase().includes(wanted),
  );
  const box = factions.length > SHORT_LIST && [
    h("div.field", textBox(draft, { kind: "name" }, props)),
    !found.length && h("p.soft", "No faction has that in its name or district."),
  ];
  return { found, box };
}

/** @param {Blades} table */
export function drawCity(table) {
  const { found, box } = searchable(table, "city", ranked(table));
  const clocks = clocksByGroup(table);
  return h(
    "section.panel.stack.city",
    h(
      "header.row.spread",
      h("h2", "The city"),
      isRunning(table) &&
        h(
          "div.row",
          drawRumorButton(table),
          button("Add a faction", () => openNewFaction(table), ".small"),
        ),
    ),
    drawWar(table),
    box,
    !factionsOf(table).length && h("p.soft", "The city has no factions yet."),
    h(
      "ul.factions",
      { "aria-label": "Factions" },
      found.map((x) => drawFaction(table, x, clocks.get(x.name) ?? [], drawAbout(table, x))),
    ),
    drawDistricts(table),
  );
}

/** @param {Blades} table */
function drawWar({ view }) {
  return view.desk?.war && h("p.war", view.desk.war);
}

/** @param {Blades} table @param {Faction} faction */
function drawAbout(table, faction) {
  const { name, entry } = faction;
  /** @param {string} label @param {string} spoken @param {() => unknown} onclick */
  const tool = (label, spoken, onclick) =>
    h("button.button.small.quiet", { "aria-label": `${spoken} ${name}`, onclick }, label);
  return [
    entry?.text && h("p.about", entry.text),
    Boolean(entry?.enemies.length) && h("small", `Enemies: ${entry?.enemies.join(", ")}`),
    !table.past &&
      h(
        "div.row.faction-tools",
        isRunning(table) && [
          tool("Edit", "Edit", () => openFaction(table, faction)),
          drawNewClockButton(table, faction, false),
          drawNewClockButton(table, faction, true),
        ],
        tool("Notes", "Notes on", () => searchNotes(table, name.replace(/^the /i, ""))),
      ),
  ];
}

/** @param {Blades} table */
function drawDistricts({ guide }) {
  const districts = guide.desk?.districts ?? [];
  if (!districts.length) return null;
  return [
    h("h3.eyebrow", "Districts"),
    h(
      "dl.districts",
      districts.map(({ name, text }) => h("div", h("dt", name), h("dd", text))),
    ),
  ];
}

/** The GM's step. Everyone else reads the prompt. @param {Blades} table */
export function drawFactionTurns(table) {
  if (!formOf(table, "maneuver")) return null;
  const { found, box } = searchable(table, "turns", ranked(table));
  const clocks = clocksByGroup(table);
  const rolls = movesOf(table, "faction-roll");
  /** @param {Faction} faction */
  const maneuver = (faction) =>
    h(
      "div.row.faction-tools",
      h(
        "button.button.small",
        {
          "aria-label": `Maneuver for ${faction.name}`,
          onclick: () => openManeuver(table, faction),
        },
        "Maneuver",
      ),
      drawNewClockButton(table, faction, true),
    );
  return [
    rolls.length > 0 &&
      h(
        "div.choices.wordy",
        rolls.map(({ text }, at) =>
          moveButton(table, text, { classes: at ? ".choice" : ".choice.primary", next: !at }),
        ),
      ),
    h(
      "div.row",
      moveButton(table, "factions-done", {
        classes: rolls.length ? "" : ".primary",
        next: !rolls.length,
      }),
      drawRumorButton(table),
    ),
    h("p.soft", "Roll a clock again to let a faction catch up. The players see no hidden clock."),
    box,
    h(
      "ul.factions",
      { "aria-label": "The factions’ turns" },
      found.map((x) => drawFaction(table, x, clocks.get(x.name) ?? [], maneuver(x))),
    ),
  ];
}
