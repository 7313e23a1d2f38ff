/** A Rogue's dice on the table: picking some to reroll, and keeping or spending the sets. */

import { dice, die, h, percent, plural, redraw } from "/static/kit.js";
import { choicesOf, labelOf, openSheet, take } from "./choices.js";
import { drawRisk } from "./crew.js";
import { drawSet, grouped, inWords, sameSet, term } from "./pieces.js";

/** @import { Choice, DiceSet, Hand, Heist, Plan } from "./types.js" */

/** What else a set can do: the button's word, and the moves behind it.
 * @type {[string, (choice: Choice, set: DiceSet, table: Heist) => unknown][]} */
const USES = [
  ["Fight a Threat", (choice, set, table) => fights(table, choice, set)],
  ["Destroy a Crime", (choice, set) => choice.verb === "burn" && set[1] === 6],
  ["Protect a Crime", (choice, set) => choice.verb === "protect" && set[1] === 1],
  ["Add to a Crime", (choice, set) => choice.verb === "extend" && sameSet(choice.set, set)],
];
const CLEARS = ["strike", "chip", "burn"];
const ROLLS = ["roll", "reroll", "chase", "explode"];

/** Dice are picked here, so that a second touch puts one back. They are sent with the roll. */
let picks = { question: "", places: new Set(/** @type {string[]} */ ([])) };

/** @param {Heist} table @param {Hand} hand */
export function drawHand(table, hand) {
  const question = `${table.seat} ${table.question}`;
  if (picks.question !== question) picks = { question, places: new Set() };
  const rerolls = take(table, "reroll");
  const picked = [...picks.places].map((place) => Number(place[0]));
  const picking = picked.length + hand.picked.length > 0;

  const sets = [
    hand.formed.map((set) => drawGroup(table, hand, set, drawSet(set), picking)),
    grouped(hand.dice).map((set) => {
      const canPick = rerolls.some((choice) => choice.number === set[1]);
      return drawGroup(table, hand, set, drawLoose(table, set, canPick), picking);
    }),
  ];
  const waiting = !hand.dice.length && !hand.formed.length && table.view.moment !== "spending";
  const finish = drawFinish(table, hand);
  return {
    tray: h(
      "ul.tray",
      { "aria-label": "Dice in hand" },
      sets,
      hand.picked.length > 0 && drawAside(hand.picked, "to be rerolled"),
      hand.lent.length > 0 && drawAside(hand.lent, "your partner’s"),
      waiting && !hand.picked.length && h("li", dice(Array(hand.count).fill(0), "not yet rolled")),
    ),
    tip: rerolls.length > 0 &&
      !picking && [
        "Touch dice to ",
        term(table, "Reroll", "reroll"),
        " them.",
        !table.view.bail && " Risk is the chance that the House can destroy a set.",
      ],
    controls: picking ? drawReroll(table, hand, picked) : finish,
  };
}

/** @param {number[]} faces @param {string} caption */
function drawAside(faces, caption) {
  return h("li.group", { key: caption }, dice(faces), h("small", caption));
}

/** Those that the latest roll brought tumble in. @param {Heist} table @param {DiceSet} set @param {boolean} canPick */
function drawLoose(table, [width, pips], canPick) {
  const roll = table.events.findLast((event) => ROLLS.includes(event.kind));
  const faces = /** @type {number[]} */ (roll?.data.faces ?? []);
  const old = width - faces.filter((face) => face === pips).length;
  const drawn = Array.from({ length: width }, (_, at) => {
    const face = die(pips, { key: at < old ? "" : roll?.n, class: { thrown: at >= old } });
    if (!canPick) return face;
    const place = `${pips} ${at}`;
    const onclick = () => {
      if (!picks.places.delete(place)) picks.places.add(place);
      redraw();
    };
    const props = { "aria-label": `Reroll a ${pips}`, "aria-pressed": picks.places.has(place) };
    return h("button.die-button", { ...props, onclick }, face);
  });
  return h(
    "span.dice",
    { role: canPick ? "group" : "img", "aria-label": inWords([width, pips]) },
    drawn,
  );
}

/** @param {Heist} table @param {Choice} choice @param {DiceSet} set */
function fights(table, choice, set) {
  if (choice.verb === "strike") return sameSet(choice.set, set);
  const threat = table.view.threats.find((each) => each.id === choice.threat);
  return choice.verb === "chip" && threat?.set[1] === set[1];
}

/**
 * @param {Heist} table @param {Hand} hand @param {DiceSet} set
 * @param {import("/static/types.js").Child} drawn @param {boolean} picking
 */
function drawGroup(table, hand, set, drawn, picking) {
  const keep = choicesOf(table, (c) => c.verb === "crime" && !c.rogue && sameSet(c.set, set))[0];
  const crime = hand.sets.find((each) => sameSet(each.set, set));
  if (keep && crime) table.offer(keep.move);
  const wanted = table.view.objectives.find(
    (each) => each.open && each.held < each.need && each.pips.includes(set[1]),
  );
  const uses = USES.map(([word, fits]) => {
    /** @param {Choice} choice */
    const involves = (choice) => fits(choice, set, table);
    const stands = (/** @type {Heist} */ now) => now.question === table.question;
    const onclick = () => openSheet(table, { title: `${word}: ${inWords(set)}`, involves, stands });
    const primary = table.view.bail && word !== "Protect a Crime";
    const props = {
      key: word,
      class: { primary },
      "data-focus": primary ? "next" : null,
      onclick,
      disabled: picking,
    };
    return choicesOf(table, involves).length > 0 && h("button.button.small.use", props, word);
  });
  return h(
    "li.group",
    { key: set[1] },
    drawn,
    keep &&
      crime &&
      h(
        "button.keep",
        { disabled: picking, onclick: () => table.play(keep.move) },
        h("span.kind", "Keep", h("span.unseen", ` ${inWords(set)} as`)),
        h("span.title", crime.name),
        !table.view.bail && drawRisk(crime.risk),
        wanted && h("span.note", h("span.unseen", "counts for"), wanted.name),
        table.view.bail && h("span.risk.high", "one more to get rid of"),
      ),
    uses,
  );
}

/** @param {Heist} table @param {Hand} hand */
function drawFinish(table, hand) {
  // In the Bail a new Crime is one more to get rid of, so keeping them all is not put forward.
  const plans = table.question === null || table.view.bail ? [] : hand.plans;
  const useful = table.view.bail && choicesOf(table, (c) => CLEARS.includes(c.verb)).length > 0;
  const ends = take(table, "done", "keep", "combine").map((choice, at) => {
    const first = !plans.length && !useful && at === 0;
    const props = {
      key: choice.move,
      class: first ? "primary" : "quiet small aside",
      "data-focus": first ? "next" : null,
      onclick: () => table.play(choice.move),
    };
    return h("button.button", props, labelOf(table, choice));
  });
  return [plans.map((plan, at) => drawPlan(table, hand, plan, at === 0)), ends];
}

/** @param {Heist} table @param {Hand} hand @param {Plan} plan @param {boolean} primary */
function drawPlan(table, hand, { moves, crimes, remainder }, primary) {
  const left = plural(remainder.length, "die", "dice");
  const title = remainder.length ? "Keep the matches" : "Keep every die";
  return h(
    "button.button.plan",
    { class: { primary }, "data-focus": primary ? "next" : null, onclick: () => table.play(moves) },
    h("strong", `${title}: ${plural(crimes.length, "Crime")}`),
    remainder.length > 0 &&
      h(
        "span.row",
        crimes.map((crime) => h("span.odds", drawSet(crime.set), ` ${percent(crime.risk)} risk`)),
      ),
    h(
      "span.cost",
      remainder.length && hand.house_answers ? `Leaves ${left} to the House` : null,
      !remainder.length && hand.house_answers ? "Leaves nothing to the House" : null,
    ),
  );
}

/** @param {Heist} table @param {Hand} hand @param {number[]} picked */
function drawReroll(table, hand, picked) {
  if (table.question === null) return null;
  take(table, "roll", "until");
  const parts = picked.map((face) => `reroll ${face}`);
  const all = [...hand.picked, ...picked];
  const clear = () => {
    picks.places.clear();
    redraw();
  };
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
      picked.length > 0 && h("button.button.quiet", { onclick: clear }, "Put back"),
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
 * @param {Hand} hand @param {number[]} picked */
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
