/** The map in words: what is under the cursor, what has just happened, and the whole of it. */

import { h, listOf, openDialog, redraw } from "/static/kit.js";
import { emblem, icon, portrait } from "./art.js";
import { aftermathOf, lastDeeds, lastPhase, since, tryOf } from "./log.js";
import { cursor } from "./map.js";
import { tokenRow } from "./widgets.js";
import {
  allyFacts,
  enemyFacts,
  enemyName,
  groundFacts,
  heroFacts,
  sentences,
  thingFacts,
} from "./words.js";

/** @import { Child, LogEvent } from "/static/types.js" */
/** @import { Game, Mission, Reach } from "./types.js" */
/** @typedef {{ id: string, squares: string[], picture: Child, name: string, facts: string }} Entry */

const ENDS_A_TRY = ["success", "bust", "stopped"];
const EFFECTS = ["harmed", "healed", "status", "shoved", "ally_hit"];
const NEWS = [
  ...ENDS_A_TRY,
  ...EFFECTS,
  "hit",
  "caught",
  "pushed",
  "stun",
  "wound",
  "down",
  "enemy_attack",
];
const REPORTED = [
  ...EFFECTS,
  "hit",
  "spawn",
  "enemy_phase",
  "wound",
  "down",
  "gain",
  "no_damage_cards",
];

/** Every piece. @param {Game} table @param {Mission} mission @returns {Entry[]} */
function entriesOf(table, mission) {
  return [
    ...table.view.heroes.map((hero) => ({
      id: hero.key,
      squares: [hero.at ?? ""],
      picture: portrait(table.guide, hero.key),
      name: hero.name,
      facts: heroFacts(hero),
    })),
    ...mission.allies.map((ally) => ({
      id: ally.id,
      squares: [ally.at],
      picture: icon("ally"),
      name: ally.name,
      facts: allyFacts(ally),
    })),
    ...mission.enemies.map((enemy) => ({
      id: enemy.id,
      squares: [enemy.at],
      picture: emblem(enemy.colour, enemy.look, table.guide),
      name: enemyName(enemy),
      facts: sentences(enemyFacts(mission, enemy), enemy.text),
    })),
    ...mission.things.map((thing) => ({
      id: thing.id,
      squares: thing.beyond ? [thing.at, thing.beyond] : [thing.at],
      picture: icon(thing.sealed ? "lock" : thing.kind),
      name: thing.name,
      facts: thingFacts(table, mission, thing),
    })),
  ];
}

/** @param {Game} table @param {Mission} mission @param {Reach} reach */
export function drawScanner(table, mission, reach) {
  const zoom = () => {
    cursor.zoomed = !cursor.zoomed;
    redraw();
  };
  return h(
    "section.glass.scanner",
    { "aria-label": "Scanner", class: { idle: !cursor.at } },
    h(
      "div.row.tools",
      h("h3.eyebrow", cursor.at ? `Square ${cursor.at}` : "Scanner"),
      h("button.button.quiet.small", { "aria-pressed": cursor.zoomed, onclick: zoom }, "Zoom"),
      h("button.button.quiet.small", { onclick: () => openText(table) }, "As text"),
    ),
    h(
      "div.readout",
      { tabindex: 0, role: "group", "aria-label": "Readout" },
      h("div", { role: "status" }, cursor.at && drawSquare(table, mission, reach)),
      !cursor.at && drawNews(table, reach),
    ),
    lastPhase(table.events).length > 0 &&
      h(
        "button.button.small.report",
        { onclick: () => openReport(table) },
        "What they did, and why",
      ),
  );
}

/** @param {Game} table @param {Mission} mission @param {Reach} reach */
function drawSquare(table, mission, { squares, lucky, risky, aims }) {
  const { at, door } = cursor;
  const here = entriesOf(table, mission).filter((each) =>
    door ? each.id === door : each.squares.includes(at),
  );
  const ground = sentences(
    squares.includes(at) && "You can go here.",
    lucky.includes(at) && "In reach with a lucky roll.",
    risky.includes(at) && "The way here enters a hazard.",
    groundFacts(mission, at),
  );
  return [
    h("span.unseen", `${at}. `),
    here.map(({ id, picture, name, facts }) => [
      h("p.named", picture, h("strong", name)),
      aims.map((aim) => aim.id === id && h("p.odds", aim.outlook || "In range.")),
      h("p", facts),
      lastDeeds(table.events, id).map(({ text }) => h("p.why", text)),
    ]),
    !door && h("p.soft", ground || (!here.length && "Open floor.")),
  ];
}

/** @param {Game} table @param {Reach} reach */
function drawNews(table, { aims }) {
  const { events } = table;
  const last = since(since(events, "mission"), "play").findLast(({ kind }) => NEWS.includes(kind));
  if (last && !aftermathOf(events).length) return h("p.news", { key: last.n }, told(table, last));
  if (aims.some(({ take }) => take))
    return h("p.soft", "Touch a marked target to play the card on it.");
  return h("p.soft", "Touch any piece or square to learn what it is.");
}

/** An event's text, with the tokens drawn if it ended a try at the bag.
 * @param {Game} table @param {LogEvent} event */
export function told({ events }, event) {
  return [
    ENDS_A_TRY.includes(event.kind) && [tokenRow(tryOf(events, event).drawn), " "],
    event.text,
  ];
}

/** The enemies' last turn, with the damage cards that it dealt. @param {Game} table */
function openReport({ events }) {
  const deeds = lastPhase(events);
  const after = since(events, "enemy_phase");
  const end = after.findIndex(({ kind }) => kind === "turn");
  const told = (end < 0 ? after : after.slice(0, end)).filter(
    (event) => deeds.includes(event) || REPORTED.includes(event.kind),
  );
  const draw = () =>
    h(
      "ol.stack",
      told.map(({ text }) => h("li.why", text)),
    );
  openDialog({ title: "What they did, and why", draw });
}

/** @param {Game} opened */
function openText(opened) {
  const draw = () => {
    const table = opened.now();
    const { mission } = table.view;
    if (!mission) return null;
    const { width, height, solid, walls } = mission.board;
    return h(
      "div.stack",
      h("p", `${width} columns from A in the west, and ${height} rows from 1 in the north.`),
      h("p", h("strong", "Goal: "), mission.goal.text),
      mission.goal.either.map((text, at) => h("p", h("strong", at ? "Or: " : "Either: "), text)),
      mission.rules.map((rule) => h("p", rule)),
      h(
        "ul.manifest",
        entriesOf(table, mission).map(({ squares, picture, name, facts }) =>
          h("li", picture, h("p", h("strong", `${name}, ${listOf(squares)}. `), facts)),
        ),
        mission.places.map(({ name, squares, hazard, rules }) =>
          h(
            "li",
            icon(hazard ? "wound" : "goal"),
            h(
              "p",
              h("strong", `${name}${hazard ? ", a hazard" : ""}: `),
              [listOf(squares), rules.join(" ")].filter(Boolean).join(". "),
            ),
          ),
        ),
      ),
      h(
        "details",
        h("summary", "Walls"),
        solid.length > 0 && h("p", `Solid squares: ${solid.join(", ")}.`),
        h("p", `Between ${walls.map((edge) => edge.join(" and ")).join("; ")}.`),
      ),
    );
  };
  openDialog({ title: "The map as text", wide: true, draw });
}
