/** The three by three city, with the Patrols at its edges. */

import { capital, h, plural } from "/static/kit.js";
import { icon, picture } from "./art.js";
import { chip, difficultyMark, expansionMark, fittedName, read } from "./cards.js";
import { aimAt, isPicked, optionsAt, pick } from "./picking.js";
import { drawDecks } from "./piles.js";
import { changedPiles } from "./recent-events.js";
import { characterOf, LEVELS, place, term } from "./words.js";

/** @import { Column, Pile, Shuffle } from "./types.js" */

const MOTTO = "the row that wins";

/** @param {Shuffle} table */
export function drawCity(table) {
  const { view, guide } = table;
  const policed = Object.values(guide.cards).some((card) => card.kind === "patrol");
  const changed = changedPiles(table);
  /** @param {Column} column */
  const head = ({ column }) =>
    h(
      "div.head",
      h("h3", icon(column), `The ${capital(column)}`),
      policed && drawPost(table, column),
    );
  /** @param {string} level @param {number} at */
  const street = (level, at) =>
    h(
      `div.street.${level}`,
      { role: "group", "aria-label": capital(level) },
      h("h3.sign", term(table, capital(level)), level === "midtown" && h("small", MOTTO)),
      level === "midtown" && h("p.motto", MOTTO),
      view.city.map((column) => drawPile(table, column, column.levels[at], changed)),
      policed && drawPost(table, level),
    );
  return h(
    "section.city",
    { "aria-label": "The city", class: { policed } },
    h("div.street.heads", view.city.map(head)),
    LEVELS.map(street),
    drawDecks(table),
  );
}

/** @param {Shuffle} table @param {string} where */
function drawPost(table, where) {
  const patrol = table.view.patrols[where];
  const thing = `post ${where}`;
  const aim = aimAt(table, where);
  const movable = optionsAt(table, thing).length > 0;
  if (!patrol && !aim)
    return h("div.post.vacant", term(table, "Patrol", [icon("patrol"), "No Patrol"]));
  const onclick = () => {
    if (aim) table.play(aim.text);
    else if (movable) pick(thing);
    else if (patrol) read(table, patrol.key, h("p", `Posted at ${place(where)}.`));
  };
  const crossed = [table.view.attempt?.column, table.view.attempt?.level].includes(where);
  return h(
    "button.post",
    {
      key: patrol?.key,
      class: { manned: patrol, lit: aim || movable, aim, crossed },
      "aria-label": aim
        ? `${aim.label}${patrol ? `, in place of ${patrol.name}` : ""}`
        : `Patrol at ${place(where)}: ${patrol?.name}`,
      "aria-pressed": movable && !aim ? isPicked(thing) : null,
      onclick,
    },
    icon("patrol"),
    h("span", patrol?.name ?? "Post here"),
    patrol && expansionMark(table.guide.cards[patrol.key]),
  );
}

/** @param {Shuffle} table @param {Column} column @param {Pile} pile @param {Set<string>} changed */
function drawPile(table, column, pile, changed) {
  const { attempt } = table.view;
  const spot = `${column.column} ${pile.level}`;
  const here = attempt?.column === column.column;
  const goal = here && attempt.to === pile.level;
  const [top, ...beneath] = pile.seen;
  if (!pile.size) return h("div.lot.bare", { class: { goal } }, goal ? "Headed here" : "Empty");

  const thing = `pile ${spot}`;
  const lit = optionsAt(table, thing).length > 0;
  const contested = here && attempt.level === pile.level;
  const locked = lockOn(table, column, pile);
  const tag =
    (locked && "Locked") ||
    (contested && "At stake") ||
    (goal && "Headed here") ||
    (changed.has(spot) && "New");
  const onclick = () =>
    lit ? pick(thing) : read(table, top.key, drawBeneath(table, column, pile));
  const props = {
    key: top?.key,
    class: { lit, locked, wanted: top?.wanted, contested, title: !top, deep: pile.size > 1 },
    "data-column": column.column,
    "aria-pressed": lit ? isPicked(thing) : null,
  };
  const size = h(
    "span.size",
    { role: "img", "aria-label": `${plural(pile.size, "scene")} in the stack` },
    icon("cards"),
    pile.size,
  );
  if (!top) {
    const title = [
      h("span.plate", picture({ name: column.column, kind: "scene", column: column.column })),
      h("strong.name", `The ${capital(column.column)}?`),
      h("span.rules", lit ? "Touch to uncover" : "Title card"),
      h("span.ways", size),
    ];
    const about = term(table, "Title card", title);
    return h(
      "div.lot",
      lit
        ? h("button.card.scene", { ...props, onclick }, title)
        : h("div.card.scene", props, about),
      tag && h("span.tag", tag),
    );
  }
  const card = table.guide.cards[top.key];
  const buried = beneath.some((each) => each.wanted);
  return h(
    "div.lot",
    { class: { goal } },
    h(
      "button.card.scene",
      { ...props, onclick },
      h(
        "span.plate",
        picture(card),
        top.wanted && h("span.stamp", icon("wanted"), "Wanted"),
        expansionMark(card),
      ),
      fittedName(top.name),
      pile.level === "midtown" && h("span.rules", top.text),
      beneath.length > 0 &&
        h(
          "span.beneath",
          { class: { buried } },
          buried &&
            h("span", { role: "img", "aria-label": "A wanted scene is covered" }, icon("wanted")),
          `over ${overWhat(pile)}`,
        ),
      h(
        "span.ways",
        pile.level !== "uptown" && difficultyMark("up", top.up),
        size,
        pile.level !== "downtown" && difficultyMark("down", top.down),
      ),
    ),
    tag && h("span.tag", tag),
  );
}

/** @param {Shuffle} table @param {Column} column @param {Pile} pile */
function lockOn({ view }, { column }, { level }) {
  return view.locks.find((lock) => lock.column === column && lock.level === level);
}

/** The covered scene that matters most to this seat. @param {Pile} pile */
function overWhat({ seen: [, ...beneath] }) {
  const at = Math.max(
    0,
    beneath.findIndex((each) => each.wanted),
  );
  return `${beneath[at].name}${at ? `, ${at + 1} deep` : ""}`;
}

/** @param {Shuffle} table @param {Column} column @param {Pile} pile */
export function drawBeneath(table, column, pile) {
  const known = pile.seen.slice(1);
  const unseen = pile.size - pile.seen.length;
  const wanted = column.wanted_unseen.length;
  const lock = lockOn(table, column, pile);
  return h(
    "div.underneath",
    lock &&
      h("p", term(table, "Lock", "Locked"), ` until ${characterOf(table, lock.seat)}’s next turn.`),
    known.length > 0 &&
      h(
        "div.chips",
        "Beneath it, in order:",
        known.map((each) => chip(table, each.key, each.wanted && " (wanted)")),
      ),
    unseen > 0 &&
      h(
        "p",
        `${plural(unseen, "unseen scene")} ${known.length ? "below that" : "beneath it"}`,
        table.view.goal ? `, of which you want ${wanted || "none"}.` : ".",
      ),
    pile.size === 1 && h("p", "Nothing lies beneath it."),
  );
}
