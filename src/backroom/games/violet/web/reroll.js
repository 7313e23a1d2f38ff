/** Picking dice to reroll, and what that buys and costs. */

import { die, h, percent, plural, questionState, redraw } from "/static/kit.js";
import { take } from "./choices.js";
import { inWords, sameSet } from "./pieces.js";

/** @import { DiceSet, HandView, Heist } from "./types.js" */

const ROLLS = ["roll", "reroll", "chase", "explode"];

/** Dice are picked here, so that a second touch puts one back. They are sent with the roll. */
const picks = questionState({ places: new Set(/** @type {string[]} */ ([])) });

export function pickedFaces() {
  return [...picks.places].map((place) => Number(place[0]));
}

/** Those that the latest roll brought tumble in. @param {Heist} table @param {DiceSet} set @param {boolean} canPick */
export function drawLoose(table, [width, pips], canPick) {
  const roll = table.events.findLast((event) => ROLLS.includes(event.kind));
  const faces = /** @type {number[]} */ (roll?.data.faces ?? []);
  const old = width - faces.filter((face) => face === pips).length;
  const full = picks.places.size >= (table.view.hand?.rerolls_left ?? 0);
  const drawn = Array.from({ length: width }, (_, at) => {
    const face = die(pips, { key: at < old ? "" : roll?.n, class: { thrown: at >= old } });
    if (!canPick) return face;
    const place = `${pips} ${at}`;
    const onclick = () => {
      if (!picks.places.delete(place)) picks.places.add(place);
      redraw();
    };
    const disabled = full && !picks.places.has(place);
    const props = { "aria-label": `Reroll a ${pips}`, "aria-pressed": picks.places.has(place) };
    return h("button.die-button", { ...props, disabled, onclick }, face);
  });
  return h(
    "span.dice",
    { role: canPick ? "group" : "img", "aria-label": inWords([width, pips]) },
    drawn,
  );
}

/** @param {Heist} table @param {HandView} hand @param {number[]} picked */
export function drawReroll(table, hand, picked) {
  if (table.question === null) return null;
  take(table, "roll", "until");
  const parts = picked.map((face) => `reroll ${face}`);
  const all = [...hand.picked, ...picked];
  const chases = [1, 2, 3, 4, 5, 6]
    .filter((face) => face !== all[0])
    .map((face) => {
      const onclick = () => table.play([...parts, `until ${face}`]);
      const label = `Reroll it until it shows ${face}`;
      return h("button.die-button", { "aria-label": label, onclick }, die(face));
    });
  return h(
    "div.reroll",
    h(
      "div.row",
      h(
        "button.button.primary.big",
        { "data-focus": "next", onclick: () => table.play([...parts, "roll"]) },
        `Reroll ${plural(all.length, "die", "dice")}`,
      ),
      picked.length > 0 && h("button.button.quiet", { onclick: picks.reset }, "Put back"),
    ),
    drawTrade(hand, picked),
    all.length === 1 &&
      h(
        "div.row.chase",
        "Or keep rerolling it, at that price each time, until",
        h("span.dice", chases),
      ),
  );
}

/** What the reroll buys and costs, for the best set that stays whole.
 * @param {HandView} hand @param {number[]} picked */
function drawTrade(hand, picked) {
  const odds = hand.reroll_odds[hand.picked.length + picked.length - 1];
  if (!odds) return null;
  const best = odds.sets.find(
    ({ set, wider_risk }) => !picked.includes(set[1]) && wider_risk !== null,
  );
  const now = best && hand.sets.find((each) => sameSet(each.set, best.set));
  /** @param {number | null | undefined} then */
  const shift = (then) => {
    if (!now || percent(now.risk) === percent(then ?? 0)) return "";
    return `risk ${percent(now.risk)} → ${percent(then ?? 0)}`;
  };
  const [gain, loss] = [shift(best?.wider_risk), shift(best?.risk)];
  const aim = best ? `to widen your ${inWords(best.set)}` : "to roll any one face that you want";
  const cost = `The House gains ${odds.cost}, and will roll ${odds.house_dice}`;
  return h(
    "dl.trade",
    h("dt", "Buys"),
    h("dd", h("strong", percent(odds.hits)), ` ${aim}`, gain && ` (${gain})`),
    h("dt", "Costs"),
    h("dd", odds.cost ? cost : "Nothing", loss && ` (on a miss, ${loss})`),
  );
}
