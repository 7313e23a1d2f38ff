/** Choosing an action: the hand, and the picked card before it is committed. */

import { h, moveButton, plural, term } from "/static/kit.js";
import { icon } from "./art.js";
import { drawCard, knownCards } from "./cards.js";
import { draft } from "./draft.js";
import { focusSoon, showSoon } from "./focus.js";
import { pickedCard } from "./reach.js";
import { chooser, gloss, heading, mark } from "./widgets.js";

/** @import { Game, Held, Hero, Reach } from "./types.js" */

/** @param {Game} table @param {Hero} hero @param {Reach} reach */
export function drawHand(table, hero, reach) {
  /** @param {KeyboardEvent} event */
  const onkeydown = ({ key }) => {
    if (key !== "Escape") return;
    /** @type {HTMLElement | null} */ (document.querySelector(".card[aria-pressed=true]"))?.focus();
    draft.set({ card: "" });
  };
  return h(
    "div.choosing",
    { onkeydown },
    drawPicked(table, reach) ?? drawPlainActions(table, hero),
    h(
      "div.hand",
      { role: "group", "aria-label": `${hero.name}’s hand` },
      hero.hand.map((held) => drawHeld(table, held)),
    ),
  );
}

/** @param {Game} table @param {Hero} hero */
function drawPlainActions(table, hero) {
  const gain = hero.focus < hero.most_focus ? "gain focus" : "focus is full";
  return h(
    "div.bar-of-choices",
    { ref: table.question !== null && showSoon },
    heading(table.view.prompt),
    moveButton(table, "concentrate", {
      label: [icon("focus"), h("span.two-lines", "Concentrate ", h("small", gain))],
    }),
    moveButton(table, "rest", {
      label: [icon("rest"), h("span.two-lines", "Rest ", h("small", "slide the track down"))],
    }),
  );
}

/** @param {Game} table @param {Held} held */
function drawHeld(table, { key, slots, preview, boosted }) {
  const card = knownCards(table)[key];
  const picked = draft.card === key;
  /** @param {MouseEvent} event */
  const onclick = ({ detail }) => {
    draft.set({ card: picked ? "" : key, slot: null, boost: false });
    if (!picked && detail === 0) focusSoon(".commit .play"); // by keyboard
  };
  const note = slots.length ? (preview?.idle ? "No target" : "") : "No free slot";
  const next = slots.length && table.question !== null ? "next" : null;
  return drawCard(
    { ...card, boost: boosted && card.boost }, // only a boost that can be paid for
    { key, onclick, "aria-pressed": picked, class: { stuck: !slots.length }, "data-focus": next },
    { dice: preview?.dice, note },
  );
}

/** @param {Game} table @param {Reach} reach */
function drawPicked(table, { squares, lucky, aims }) {
  const picked = pickedCard(table);
  if (!picked) return null;
  const { held, card, slot, preview, moves } = picked;
  const { guide } = table;
  const outlook = [
    squares.length + lucky.length > 0 &&
      `${moves ? "Touch a lit square to go there" : "It reaches the lit squares"}${lucky.length ? "; dashed ones need a lucky roll" : ""}.`,
    !held.slots.length &&
      `It needs slot ${card.cooldown} or a higher one, and none is free. Rest first.`,
    !aims.length && preview?.parts.some((part) => part.range) && "No target is in range from here.",
  ];
  const roll = preview?.dice ? h("small", `roll ${plural(preview.dice, "die", "dice")}`) : null;
  return h(
    "div.bar-of-choices.commit",
    { key: held.key, ref: showSoon },
    h("p.rules-line", gloss(guide, card.text), held.boosted && ` Boost: ${card.boost?.text}`),
    h(
      "div.outlook",
      { role: "status" },
      aims.length > 0 && drawAims(aims),
      outlook.some(Boolean) && h("p", outlook.filter(Boolean).join(" ")),
    ),
    held.slots.length > 1 &&
      h(
        "div.row.slots",
        term(guide.terms, "Cooldown", "Slot"),
        chooser("Slot", held.slots, slot, String, (value) => draft.set({ slot: value })),
      ),
    held.boosted &&
      card.boost &&
      h(
        "button.button.boosting",
        {
          "data-colour": card.boost.colour,
          "aria-pressed": draft.boost,
          onclick: () => draft.set({ boost: !draft.boost }),
        },
        h(
          "span.two-lines",
          mark(card.boost.colour, draft.boost ? "Boosted " : "Boost "),
          h("small", `for a ${card.boost.colour} token`),
        ),
      ),
    moves &&
      h(
        "button.button.play",
        { class: { primary: !preview?.idle }, onclick: () => table.play(moves) },
        h("span.two-lines", `Play ${card.name} `, roll),
      ),
    h("button.button.quiet.back", { onclick: () => draft.set({ card: "" }) }, "Back"),
  );
}

/** The targets that the map shows, with their odds in full. @param {Reach["aims"]} aims */
export function drawAims(aims, leading = false) {
  return h(
    "div.aims",
    aims
      .toSorted((a, b) => Number(b.meant) - Number(a.meant))
      .map(({ deed, meant, outlook, take }) =>
        h(
          take ? "button.aim" : "p.aim",
          {
            key: deed,
            class: { meant: meant && leading },
            onclick: take,
            "data-focus": leading && take ? "next" : null,
          },
          h("strong", deed),
          " ",
          h("span.odds", outlook),
        ),
      ),
  );
}
