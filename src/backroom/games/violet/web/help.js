/** How to play: in a minute, for either side, and the finer points. */

import { glossary, h } from "/static/kit.js";
import { drawSet, glossed } from "./pieces.js";

/** @import { Child } from "/static/types.js" */
/** @import { Heist } from "./types.js" */

/** What the primer leaves out, and a first heist soon meets. */
const FINER_POINTS = ["Set", "Reroll", "Remainder", "Threat", "Pressure", "Payout"];

/** @param {string} title @param {Child} pieces @param {string} text */
function step(title, pieces, text) {
  return { picture: h("span.sketch", pieces), title, text };
}

/** @param {Heist} table */
export function primer(table) {
  const crime = h("span.card.crime.crew-dice", drawSet([3, 4]));
  const answer = h("span.house-dice", drawSet([3, 5]));
  const threat = h("span.card.threat.house-dice", drawSet([2, 6]));
  const bolt = h("span.bolt");
  const take = table.view.payout_needed ? " with a Payout wider than the Crew" : "";
  const objective = h(
    "span.card.objective.met",
    h("span.kind", "✓ Done"),
    h("span.meter", { style: { "--held": 4, "--need": 4 } }),
  );
  if (table.seat === "house") {
    return [
      step(
        "They plan a heist",
        crime,
        "You are the House: all that stands in the Crew’s way. Each Rogue rolls, and keeps matching dice as Crimes.",
      ),
      step(
        "You answer",
        answer,
        "You roll after every Action. A set with at least as many dice, and as high a face, destroys a Crime.",
      ),
      step(
        "Send Threats",
        threat,
        "For each Crime that you destroy, a spare set can become a Threat. It rolls for you until they get rid of it.",
      ),
      step(
        "Spoil the job",
        objective,
        `Their Crimes meet Objectives. You win if they miss a required one, or cannot get clear at the end${take}.`,
      ),
    ];
  }
  return [
    step(
      "Line up Crimes",
      crime,
      "You are a Rogue, and your Crew is planning a heist. Roll, and keep matching dice as Crimes.",
    ),
    step(
      "The House answers",
      answer,
      "A set with at least as many dice, and as high a face, destroys a Crime. Then it may send a Threat after you.",
    ),
    step(
      "Flash in a fix",
      bolt,
      "Give up a die for good to fire your next trait and roll at once, even in the House’s turn.",
    ),
    step(
      "Do the job, and get out",
      objective,
      `Crimes that survive meet Objectives. Meet every required one, then get rid of all your Crew’s Crimes and Threats${take}, and you win.`,
    ),
  ];
}

/** @param {Heist} table */
export function howToPlay(table) {
  const { terms, traits } = table.guide;
  const others = Object.entries(terms).filter(
    ([name]) => !(name in traits || FINER_POINTS.includes(name)),
  );
  return h(
    "div.stack.finer",
    h("h3.eyebrow", "The finer points"),
    h(
      "dl.glossary",
      FINER_POINTS.map((name) => [h("dt", name), h("dd", terms[name])]),
    ),
    h(
      "p.hint",
      glossed(
        table,
        "Touch a Crime or a Threat to act on it or rename it, and any dotted word to have it explained.",
      ),
    ),
    glossary("Every other term", others),
    glossary("Every trait", Object.entries(traits)),
  );
}
