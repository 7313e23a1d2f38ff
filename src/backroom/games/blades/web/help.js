/** How to play: the game in a minute, and the rest of it. */

import { dice, glossary, h, plural } from "/static/kit.js";
import { dots, face, marks, positionTag } from "./pieces.js";

/** @import { Blades } from "./types.js" */

/** Shown unfolded, as every roll leads to them. An edition has one of the first two. */
const AFTER_THE_ROLL = ["Effect roll", "Effect", "Resistance", "Trauma"];

/** @param {Blades} table */
export function primer({ view, guide, seat }) {
  const clocks = [
    face({ ticks: 3, segments: 4 }),
    h("span.trouble", face({ ticks: 2, segments: 6 })),
  ];
  const positions = h(
    "span.positions",
    Object.keys(guide.outcomes).map((name) => positionTag(name)),
  );
  const roll = {
    picture: dice([2, 6, 4]),
    title: "The highest die counts",
    text: "A 6 is best, a 4 or 5 comes at a cost, and 1 to 3 goes badly. Two 6s are a critical.",
  };
  const stress = {
    picture: marks("boxes", 2, 5, "Stress"),
    title: "Pay in stress",
    text: `Stress helps a friend or wards off a danger. Mark all ${view.stress_boxes} boxes, and you take a trauma and leave the scene.`,
  };
  if (seat === "gm") {
    return [
      {
        picture: clocks,
        title: "Run the job",
        text: "You tell the city’s side of the story, and draw a clock for each obstacle or threat. Nobody wins: you say when the story ends.",
      },
      {
        picture: positions,
        title: "Make the call",
        text: "A player picks an action. You say how exposed they are and what could go wrong, and then they roll.",
      },
      roll,
      {
        ...stress,
        title: "The table keeps the books",
        text:
          view.edition === "srd"
            ? "It builds each pool, and marks stress, harm and clocks. With a crew, it also leads you through each score and its downtime. You can skip or correct any of it."
            : "It builds each pool, offers resistance, and marks stress, harm and clocks. You can correct any of it.",
      },
    ];
  }
  const aim = view.gm
    ? "You are a crew of scoundrels in the GM’s story. Fill an obstacle’s clock before trouble fills its own. Nobody wins: play to see what happens."
    : "Your crew wins together, by getting past the last obstacle. Fill each one’s clock before trouble fills its own, or be sent a harder way.";
  const choice = {
    picture: h("span.card", view.gm ? "Prowl" : "75%", dots(2)),
    title: view.gm ? "Say what you do" : "Choose an approach",
    text: view.gm
      ? "Pick an action, and take a die for each of its dots. The GM names the danger before you roll."
      : "Each uses one of your scoundrel’s actions. You roll a die for every dot that you have in it.",
  };
  if (!guide.campaign) {
    return [{ picture: clocks, title: "Pull off the job", text: aim }, choice, roll, stress];
  }
  const { scores, must_win } = guide.campaign;
  const text = `Your crew must win ${must_win} of ${plural(scores.length, "score")}. In each, fill every obstacle’s clock before trouble fills its own.`;
  const lasting = `${stress.text} It carries over, so ease it in the downtime between scores.`;
  return [
    { picture: clocks, title: "Make your name", text },
    choice,
    roll,
    { ...stress, text: lasting },
  ];
}

/** @param {Blades} table */
export function howToPlay({ guide, view }) {
  const rated = [...guide.actions, ...guide.effects].map(({ text }) => text);
  const terms = Object.entries(guide.terms);
  const after = AFTER_THE_ROLL.flatMap((name) => terms.filter(([each]) => each === name));
  const ratings = terms.filter(([, text]) => rated.includes(text));
  return h(
    "div.stack.rules",
    view.edition === "srd" && (view.gm || view.campaign) && drawLoop(),
    h("h3", "What a roll brings"),
    h("p.soft", "It depends on your position, which says how exposed you are."),
    h(
      "div.outcomes",
      Object.entries(guide.outcomes).map(([position, rows]) =>
        h("div", h("h4", positionTag(position)), drawEntries(rows)),
      ),
    ),
    h("h3", "After the roll"),
    drawEntries(after),
    h("p.hint", "Touch any dotted word to have it explained, and any name to see that sheet."),
    glossary("The ratings on a sheet", ratings),
    glossary(
      "Every other term",
      terms.filter((each) => !after.includes(each) && !ratings.includes(each)),
    ),
  );
}

function drawLoop() {
  return [
    h("h3", "With a crew: from score to score"),
    drawEntries([
      ["Plan", "Pick a kind of plan, and how much each scoundrel carries."],
      ["Engagement", "One roll says how well the score begins, and sets the first position."],
      ["The score", "Act, resist and help each other until it is won, lost or given up."],
      ["Fallout", "A success pays coin and rep. Any score brings heat, and an entanglement."],
      ["Downtime", "Each scoundrel has two activities: ease stress, heal, train and more."],
      [
        "Advances",
        "XP comes from desperate rolls and the end of a session. A full track buys one.",
      ],
    ]),
  ];
}

/** @param {[string, string][]} entries */
function drawEntries(entries) {
  return h(
    "dl.glossary",
    entries.map(([name, text]) => [h("dt", name), h("dd", text)]),
  );
}
