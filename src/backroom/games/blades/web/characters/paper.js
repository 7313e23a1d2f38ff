/** A scoundrel's whole sheet in the final edition: on a phone, in a dialog and in print. */

import { capital, h, percent, plural } from "/static/kit.js";
import { button, dots, face, formOf, marks, seal, stressTrack, term } from "../pieces.js";
import { drawRatings } from "../ratings.js";
import { drawAdvanceNotice } from "./advances.js";
import { openCoin } from "./coin.js";
import { drawLoad, playbookOf } from "./items.js";

/** @import { Child } from "/static/types.js" */
/** @import { Blades, Career, CharactersGuide, Scoundrel, Sheet } from "../types.js" */

const HARM_ROWS = [3, 2, 1];
const STASH_ROW = 10;

/** @param {Blades} table @param {Scoundrel} scoundrel @param {Career} career @param {CharactersGuide} guide */
export function drawPaper(table, scoundrel, career, guide) {
  const { seat, sheet, attributes } = scoundrel;
  /** @param {string} track */
  const drawXp = (track) => {
    const [xp, boxes] = [xpOn(sheet, track), guide.tracks[track]];
    return h(
      "p.xp",
      h("span.eyebrow", "XP"),
      marks("ticks", xp, boxes, `${xp} of ${boxes} XP in ${track}`),
    );
  };
  const [anyPlaybook, ...common] = guide.triggers;
  const triggers = [
    playbookOf(guide, sheet)?.trigger || anyPlaybook,
    ...common,
    ...(career.triggers ?? []),
  ];
  return h(
    "article.paper.whole-sheet",
    { key: seat, "aria-label": `${sheet.name}’s sheet` },
    drawHead(sheet, career),
    seat === table.seat && drawAdvanceNotice(table),
    h(
      "div.sheet-parts",
      h("div", drawCondition(table, scoundrel, career)),
      h(
        "div",
        drawRatings(table, (_, { key }) => dots(sheet.actions[key] ?? 0), attributes, drawXp),
      ),
      h("div", part("Special abilities", drawXp("playbook"), drawAbilities(sheet, career, guide))),
      h(
        "div",
        part("Load and items", drawLoad(table, seat, guide)),
        part("Coin and stash", drawMoney(table, seat, sheet, guide)),
        drawTies(sheet),
      ),
      h(
        "div",
        part(
          "Earning XP",
          h("small", "1 for each desperate roll. At a session’s end, 1 or 2 for each of these:"),
          h(
            "ul.triggers",
            triggers.map((each) => h("li", each)),
          ),
        ),
        sheet.notes && part("Notes", h("p.prose.written", sheet.notes)),
      ),
    ),
  );
}

/** @param {Sheet} sheet @param {string} track */
export function xpOn(sheet, track) {
  return /** @type {Record<string, number | undefined>} */ (sheet.xp)[track] ?? 0;
}

/** @param {Child} title @param {...Child} content */
function part(title, ...content) {
  return h("div.sheet-part", h("h3.eyebrow", title), content);
}

/** Each that has something to say. @param {...[Child, Child]} lines */
function facts(...lines) {
  const written = lines.filter(([, value]) => value);
  return (
    written.length > 0 &&
    h(
      "dl.sheet-facts",
      written.map(([name, value]) => h("div", h("dt.eyebrow", name), h("dd", value))),
    )
  );
}

/** @param {Sheet} sheet @param {Career} career */
function drawHead({ name, alias, look, playbook, heritage, background }, { fate }) {
  return h(
    "header.sheet-head",
    h(
      "div.who",
      seal(name),
      h("div", h("h3", name, alias && h("q", alias)), look && h("p.prose", look)),
      playbook && h("strong.playbook", playbook),
    ),
    fate && h("p.fate", `${fate}.`),
    facts(["Heritage", heritage], ["Background", background && capital(background)]),
  );
}

/** @param {Blades} table @param {Scoundrel} scoundrel @param {Career} career */
function drawCondition(table, { seat, sheet, harm, healing }, career) {
  const { stress, traumas, armor, armor_used: used, special_armor_used: spent } = sheet;
  const { trauma_boxes: boxes, special_armor: special } = career;
  /** @param {number} level */
  const row = (level) => {
    const marked = harm.filter((each) => each.level === level);
    return h(
      "li",
      { class: { clear: !marked.length } },
      h("b", level),
      h(
        "span",
        marked.map(({ name, text }) => h("span", h("strong", name), h("small", text))),
      ),
    );
  };
  return part(
    "Condition",
    facts(
      [term(table, "Stress"), stressTrack(table, stress, seat)],
      [
        term(table, "Trauma"),
        [
          marks("boxes", traumas.length, boxes, `${traumas.length} of ${boxes} traumas`),
          traumas.join(", "),
        ],
      ],
      [
        term(table, "Armor"),
        armor > 0
          ? [
              marks("shields", armor - used, armor, "Armor boxes"),
              h("small", `${armor - used} of ${armor} left`),
            ]
          : "None worn",
      ],
      [
        "Special armor",
        special && [
          marks("shields", Number(!spent), 1, "Special armor box"),
          h("small", spent ? "Used until downtime" : "Ready"),
        ],
      ],
      [
        term(table, "Harm"),
        [!harm.length && h("span.unprinted", "None"), h("ol.harm-rows", HARM_ROWS.map(row))],
      ],
      ["Healing", healing && [face(healing), `${healing.ticks} of ${healing.segments}`]],
    ),
  );
}

/** @param {Sheet} sheet @param {Career} career @param {CharactersGuide} guide */
function drawAbilities(sheet, { written = [] }, guide) {
  const worded = [...written, ...guide.playbooks.flatMap((each) => each.abilities)];
  if (!sheet.abilities.length) return h("p.soft", "None yet.");
  return h(
    "ul.sheet-abilities",
    sheet.abilities.map(({ name }) =>
      h("li", h("strong", name), worded.find((each) => each.name === name)?.text),
    ),
  );
}

/** @param {Blades} table @param {string} seat @param {Sheet} sheet @param {CharactersGuide} guide */
function drawMoney(table, seat, { coin, stash }, guide) {
  const level = guide.lifestyles.findLastIndex((each) => stash >= each.stash);
  const { name, odds } = guide.lifestyles[level];
  const rows = Array.from({ length: guide.most_stash / STASH_ROW }, (_, at) =>
    marks("squares", stash - at * STASH_ROW, STASH_ROW, ""),
  );
  const mine = seat === table.seat;
  const rolls = mine && formOf(table, "lifestyle");
  return [
    facts(
      [
        "Coin",
        [
          h("span.coin", coin),
          coin > guide.purse &&
            h("small", `Over ${guide.purse}: the rest is stashed as a score begins.`),
        ],
      ],
      [
        "Stash",
        [h("span.stash", { "aria-hidden": true }, rows), `${stash} of ${guide.most_stash}`],
      ],
      ["Lifestyle", `${name} (${plural(level, "die", "dice")})`],
    ),
    h(
      "small",
      `Today they would retire ${guide.retirements.find(([least]) => stash >= least)?.[1]}.`,
    ),
    h(
      "div.row.unprinted",
      mine && formOf(table, "coin") && button("Move coin", () => openCoin(table), ".small"),
      rolls && button(rolls.title, () => table.openForm("lifestyle"), ".small"),
    ),
    rolls &&
      h(
        "small.unprinted",
        odds.map(([label, chance, exact], at) =>
          h("span", { title: exact }, at > 0 && " · ", `${label}: ${percent(chance)}`),
        ),
      ),
  ];
}

/** @param {Sheet} sheet */
function drawTies({ vice, purveyor, vice_met: met, friends, rivals }) {
  /** @param {string[]} names */
  const people = (names) =>
    names.length > 0 &&
    h(
      "ul",
      names.map((each) => h("li", each)),
    );
  const ties = facts(
    ["Vice", vice && [vice, met && h("small", "Met for the next downtime")]],
    ["Purveyor", purveyor],
    [friends.length > 1 ? "Friends" : "Friend", people(friends)],
    [rivals.length > 1 ? "Rivals" : "Rival", people(rivals)],
  );
  return ties && part("Vice, friends and rivals", ties);
}
