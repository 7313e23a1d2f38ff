/** A card in play: its dice, its moves and targets, and the bag. */

import { h, moveButton, percent, plural, term } from "/static/kit.js";
import { icon } from "./art.js";
import { drawCard, knownCards } from "./cards.js";
import { draft } from "./draft.js";
import { showSoon } from "./focus.js";
import { drawAims } from "./hand.js";
import { keptDice } from "./reach.js";
import { chooser, colours, gloss, heading, listed, mainIf, tokenRow } from "./widgets.js";

/** @import { Action, Game, Guide, Luck, Reach } from "./types.js" */

/** @param {Guide} guide @param {number} number */
export function drawFace(guide, number) {
  const { name, plus, shields, movement } = guide.faces[number];
  const gives = [
    shields > 0 && h("span", icon("shield")),
    movement > 0 && h("span", icon("move"), movement),
    plus > 0 && h("span", `+${plus}`),
  ].filter(Boolean);
  return h(
    "span.face",
    { role: "img", "aria-label": name, class: { split: gives.length > 1 } },
    gives,
  );
}

/** @param {Game} table @param {Action} action @param {Reach} reach */
export function drawAction(table, action, reach) {
  const { guide, view } = table;
  return h(
    "div.action",
    { key: view.step, ref: table.question !== null && showSoon },
    drawCard(knownCards(table)[action.card], {}, { note: action.boosted && "Boosted" }),
    h("div.stack", heading(gloss(guide, view.prompt)), drawStep(table, action, reach)),
  );
}

/** A move or a draw that an effect gives, with no card in play.
 * @param {Game} table @param {Reach} reach */
export function drawGiven(table, reach) {
  const { guide, view } = table;
  if (view.action || !["lead", "luck"].includes(view.step)) return null;
  return h(
    "div.stack.given",
    { key: view.step, ref: table.question !== null && showSoon },
    heading(gloss(guide, view.prompt)),
    drawStep(table, null, reach),
  );
}

/** @param {Game} table @param {Action | null} action @param {Reach} reach */
function drawStep(table, action, { squares, aims }) {
  const { step, luck } = table.view;
  if (luck) return drawLuck(table, luck);
  if (action && step === "dice") return drawDice(table, action, aims);
  const offers = ["use", "slot"].flatMap((verb) => listed(table, verb).map((x) => `${verb} ${x}`));
  return [
    aims.length > 0 && drawAims(aims, true),
    h(
      "div.row",
      action?.dice?.map(({ face }) => drawFace(table.guide, face)),
      offers.map((text) => moveButton(table, text, mainIf(table, text))),
      squares.length > 0 && h("p.soft", "Touch a lit square to move there."),
      moveButton(table, "stay"),
      moveButton(table, "skip", {
        label: aims.length ? "No target" : "Go on without a target",
        ...mainIf(table, "skip"),
      }),
    ),
  ];
}

/** @param {Action} action @param {string | undefined} use */
function useLabel({ parts = [] }, use) {
  if (!use) return "No use";
  const [, what, number] = use.split(" ");
  if (what !== "plus") return what === "shield" ? "Shield" : "Steps";
  const part = parts[Number(number) - 1].do;
  return `+ ${part === "interact" ? "draws" : part}`;
}

/** @param {Game} table @param {Action} action @param {Reach["aims"]} aims */
function drawDice(table, action, aims) {
  const { dice, way, moves } = keptDice(table);
  const asked = Boolean(table.offer("keep"));
  const rolled = table.events.findLast(({ kind }) => kind === "roll")?.n;
  const drawn = dice.map(({ face, uses, use }, at) => {
    const reroll = table.offer(`reroll ${face}`);
    const choose = (/** @type {string} */ value) =>
      draft.set({ uses: { ...draft.uses, [at]: value } });
    const shown = h("span.tumble", { key: rolled }, drawFace(table.guide, face));
    const props = reroll && { "aria-label": reroll.label, onclick: () => table.play(reroll.text) };
    return h(
      "div.rolled",
      props ? h("button.die-button", props, shown) : shown,
      uses.length > 1 && asked
        ? chooser(`Use of die ${at + 1}`, uses, use, (each) => useLabel(action, each), choose)
        : h("small", uses.length < 2 && useLabel(action, use)),
    );
  });
  const square = way?.squares.find((each) => draft.intent === `move ${each}`);
  const leads = way?.squares.length || aims.length;
  const primary = !aims.some(({ meant }) => meant);
  const keep = { class: { primary }, "data-focus": primary ? "next" : null };
  const finish = () => table.play(square ? [...moves, draft.intent] : moves);
  return h(
    "div.dice-step",
    h("div.tray", drawn),
    h(
      "div.stack",
      way &&
        h(
          "p",
          h("strong", way.texts.join(" ")),
          way.movement > 0 && ` ${plural(way.movement, "extra step")}.`,
          asked &&
            h(
              "span.soft",
              leads ? " Touch the map to go ahead." : "",
              listed(table, "reroll").length > 0 && " Touch a die to reroll it.",
            ),
        ),
      aims.length > 0 && drawAims(aims, true),
      asked &&
        h(
          "div.row",
          h(
            "button.button",
            { ...keep, onclick: finish },
            square ? `Move to ${square}` : "Use these dice",
          ),
          way &&
            !way.aim &&
            way.squares.length > 0 &&
            h("button.button", { onclick: () => table.play([...moves, "stay"]) }, "Stay here"),
          h(
            "details",
            h("summary", "Leave a die out"),
            h(
              "div.row",
              listed(table, "drop").map((face) => moveButton(table, `drop ${face}`)),
            ),
          ),
        ),
    ),
  );
}

/** @param {Game} table @param {Luck} luck */
function drawLuck(table, { name, kept, drawn, draws, next, to_the_end: end }) {
  const { guide } = table;
  /** @param {string} title @param {number[]} counts */
  const pile = (title, counts) =>
    counts.some(Boolean) && h("div.pile", h("small", title), tokenRow(colours(guide, counts)));
  /** @param {string} title @param {Luck["next"]} chances */
  const odds = (title, { success, bust }) =>
    h(
      "div.chances",
      { style: { "--good": success, "--bad": bust } },
      h(
        "p",
        `${title}: `,
        h("b", percent(success)),
        " to open, ",
        h("b", percent(bust)),
        " to ",
        term(guide.terms, "Bust", "bust"),
      ),
      h("i"),
    );
  const stops = table.moves.filter(({ text }) => text.startsWith("stop"));
  return [
    h(
      "div.luck",
      pile(`Kept beside ${name}`, kept),
      pile("Drawn", drawn),
      draws > 0 && odds("Next token", next),
      draws > 1 && odds(`All ${draws} draws`, end),
    ),
    h(
      "div.row",
      moveButton(table, "draw", { label: "Draw a token", ...mainIf(table, "draw") }),
      stops.map(({ text }) => moveButton(table, text, mainIf(table, text))),
    ),
  ];
}
