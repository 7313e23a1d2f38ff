/** Before a mission: the heroes' start squares, and their cards. */

import { h, listOf, moveButton } from "/static/kit.js";
import { drawCard, knownCards } from "./cards.js";
import { draft } from "./draft.js";
import { focusSoon } from "./focus.js";
import { arrange, placing } from "./reach.js";
import { heading, heroChooser, listed, MAIN, promptOf } from "./widgets.js";

/** @import { Game } from "./types.js" */

/** @param {Game} table */
export function drawMuster(table) {
  const [{ view }, cards] = [table, knownCards(table)];
  const hero = placing(table);
  if (!hero || table.question === null) return heading(promptOf(table));
  const own = view.heroes.filter(({ seat }) => seat === hero.seat);
  const swaps = hero.spare.length + listed(table, `leave ${hero.key}`).length > 0;
  /** @param {"take" | "leave"} verb @param {string} key */
  const card = (verb, key) => {
    const move = table.offer(`${verb} ${hero.key} ${key}`);
    const holder = view.heroes.find(
      (each) =>
        [...view.companions, ...view.shared].includes(key) && each.hand.some((x) => x.key === key),
    );
    const notes = {
      take: move ? `Take${holder ? ` from ${holder.name}` : ""}` : "Hand is full",
      leave: move ? "Leave behind" : view.companions.includes(key) ? "Companion" : "Stays in hand",
    };
    // The focus follows the card to its new row.
    const swap = async () =>
      move && (await arrange(table, move.text)) && focusSoon(`[data-card="${CSS.escape(key)}"]`);
    const props = { key, "data-card": key, onclick: move && swap };
    return drawCard(cards[key], props, { note: swaps && notes[verb] });
  };
  /** @param {string} name @param {"take" | "leave"} verb @param {string[]} keys */
  const row = (name, verb, keys) => [
    swaps && h("h3.eyebrow", name),
    h(
      "div.hand",
      { role: "group", "aria-label": name },
      keys.map((key) => card(verb, key)),
    ),
  ];
  const spare = listOf(hero.spare.map((key) => cards[key].name));
  const how =
    hero.hand.length < view.hand_limit ? "see below" : "touch a card to leave it and make room";
  const carried = hero.hand.map(({ key }) => key);
  const setup = view.setups[hero.seat];
  const suggests = !draft.arranged && setup?.changes.length > 0;
  return [
    h(
      "div.bar-of-choices",
      heading(view.prompt),
      suggests &&
        h(
          "button.button.primary",
          { "data-focus": "next", onclick: () => table.play(setup.moves) },
          "Begin as suggested",
        ),
      moveButton(table, "ready", { label: "Begin the mission", ...(suggests ? {} : MAIN) }),
    ),
    suggests && h("p.soft", `Suggested: ${setup.changes.join(". ")}.`),
    h(
      "div.row",
      own.length > 1 && heroChooser(table, "Get ready", own, hero),
      h(
        "p.soft.outlook",
        `Touch a lit square to start ${hero.name} there.`,
        hero.spare.length > 0 && ` ${hero.name} could also take ${spare}: ${how}.`,
      ),
    ),
    row(`${hero.name} carries ${carried.length} of ${view.hand_limit}`, "leave", carried),
    hero.spare.length > 0 && row("Could take", "take", hero.spare),
  ];
}
