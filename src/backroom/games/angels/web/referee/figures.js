/** The list of figures, and the details of the chosen piece. */

import { h, LENGTHS, localDraft, plural, redraw, textBox, tooLong } from "/static/kit.js";
import { flag, select, stepper, toggle } from "./controls.js";
import { enemyName, MOST, pieceAt } from "./draft.js";
import { erase, recolour, rename, renumber } from "./edits.js";
import { choose } from "./gestures.js";
import { edit, state } from "./store.js";
import { enemyToken, heroToken, icon, objectToken } from "./tokens.js";

/** @import { Child } from "/static/types.js" */
/** @import { Draft, PlacedEnemy, PlacedHero } from "./types.js" */

const COLOURS = { red: "Red", yellow: "Yellow", orange: "Orange" };

/** @param {PlacedHero} hero */
function heroFields(hero) {
  const index = state.draft.heroes.indexOf(hero);
  /** @param {Partial<PlacedHero>} change */
  const set = (change) => edit((draft) => Object.assign(draft.heroes[index], change));
  const typed = localDraft(`angels.referee name of ${hero.name}`);
  // A name that is refused stays in the box, to be mended.
  const finish = () => {
    if (!("text" in typed.values) || tooLong(typed.text(), LENGTHS.name)) return;
    if (edit((draft) => rename(draft, draft.heroes[index], typed.text()))) typed.clear();
  };
  const onkeydown = (/** @type {KeyboardEvent} */ { key }) => {
    if (key === "Enter") finish();
  };
  const onblur = () => state.draft.heroes[index] === hero && finish();
  const name = textBox(
    typed,
    { kind: "name", label: "Name", start: hero.name },
    { onblur, onkeydown },
  );
  return h(
    "div.fields",
    h("div.named", name),
    stepper("Shields", hero.shields, [0, 64], (shields) => set({ shields })),
    stepper("Damage cards", hero.damage, [0, MOST.damageCards], (damage) => set({ damage })),
    flag("Down", hero.down, (down) => set({ down })),
  );
}

/** @param {PlacedEnemy} enemy */
function enemyFields(enemy) {
  const index = state.draft.enemies.indexOf(enemy);
  /** @param {(draft: Draft, enemy: PlacedEnemy) => unknown} change */
  const alter = (change) => edit((draft) => change(draft, draft.enemies[index]));
  /** @param {Partial<PlacedEnemy>} change */
  const set = (change) => alter((_, own) => Object.assign(own, change));
  const colour = select("Colour", enemy.colour, COLOURS, (to) =>
    alter((draft, own) => recolour(draft, own, to)),
  );
  return [
    h(
      "div.fields",
      h("label.named", h("span", "Colour"), colour),
      stepper("Initiative", enemy.initiative, [1, 99], (to) =>
        alter((draft, own) => renumber(draft, own, to)),
      ),
      flag("Stunned", enemy.stunned, (stunned) => set({ stunned })),
    ),
    h(
      "details",
      h("summary", "Its own numbers, added to the card’s"),
      h(
        "div.fields",
        stepper("Steps", enemy.steps, [0, 64], (steps) => set({ steps })),
        stepper("Range", enemy.range, [0, 64], (range) => set({ range })),
        stepper("Damage", enemy.damage, [0, 64], (damage) => set({ damage })),
        flag("Unblockable", enemy.unblockable, (unblockable) => set({ unblockable })),
      ),
    ),
  ];
}

export function drawChosen() {
  const piece = pieceAt(state.draft, state.chosen);
  if (!piece) return null;
  const { hero, enemy, at, name } = piece;
  const done = () => {
    state.chosen = null;
    redraw();
  };
  const remove = () => {
    edit((draft) => erase(draft, { edges: [], squares: [at] }));
    done();
  };
  return h(
    "section.details.stack",
    { key: at, "aria-label": "The chosen piece" },
    h(
      "div.heading",
      icon(hero ? heroToken(hero) : enemy ? enemyToken(enemy) : objectToken()),
      h("h3", name, " ", h("span.soft", `on ${at}`)),
      h("button.button.small", { onclick: remove }, "Remove"),
      h("button.button.small", { onclick: done }, "Done"),
    ),
    hero && heroFields(hero),
    enemy && enemyFields(enemy),
  );
}

/** @param {PlacedHero} hero */
function condition({ down, shields = 0, damage }) {
  if (down) return "down";
  return plural(shields, "shield") + (damage ? `, ${plural(damage, "damage card")}` : "");
}

export function drawFigures() {
  const { heroes, enemies } = state.draft;
  /** @param {Child} token @param {string} name @param {string} at @param {Child} more */
  const entry = (token, name, at, more) => {
    const words = h("span", name, " ", h("small", at, more && [" · ", more]));
    return toggle([icon(token), words], state.chosen === at, () => choose(at));
  };
  return h(
    "section.panel.stack.figures",
    { "aria-label": "Figures" },
    h("h2", "Figures"),
    h(
      "div.row",
      heroes.map((hero) => entry(heroToken(hero), hero.name, hero.at, condition(hero))),
      enemies.map((x) => entry(enemyToken(x), enemyName(x), x.at, x.stunned && "stunned")),
      !(heroes.length || enemies.length) && h("p.soft", "Place some with the board’s tools."),
    ),
  );
}
