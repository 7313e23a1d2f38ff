/** What the page draws of a campaign without a GM. */

import { h } from "/static/kit.js";

/** @import { Blades } from "../types.js" */

/** Each score in turn, and what the crew still needs. @param {Blades} table */
export function drawSeries({ view: { campaign }, guide, result }) {
  if (!campaign || !guide.campaign) return null;
  return h(
    "div.series",
    h(
      "ol",
      { "aria-label": "The scores of the campaign" },
      campaign.order.map((place, at) => {
        const name = guide.campaign?.scores[place ?? -1]?.name ?? "Your choice";
        const won = campaign.results[at]?.won;
        const state = won === undefined ? "" : won ? "won" : "lost";
        const current = place !== null && place === campaign.at && !state && !result;
        return h(
          "li",
          { class: state, "aria-current": current ? "step" : null },
          h("span.mark", { "aria-hidden": true }, state ? (won ? "✓" : "✗") : at + 1),
          h("span.name", name),
          state && h("span.unseen", `: ${state}`),
        );
      }),
    ),
    h("small", campaign.standing),
  );
}

/** Where the crew is at no obstacle: before its first score, planning one, or after one.
 * @param {Blades} table */
export function drawInterlude({ view: { campaign, score }, guide, past }) {
  const offer = guide.campaign?.scores[campaign?.at ?? -1];
  const ending = score?.ending;
  const [title, text] = ending
    ? [ending.name, ending.text]
    : [offer?.name ?? guide.name, offer?.premise ?? guide.premise];
  const ref = () => past || scrollTo(0, 0);
  return [
    h("h2", { key: title, ref }, title),
    h("p.prose", text),
    ending && h("p.soft", campaign?.why),
  ];
}

/** The scores from which the crew chooses its next. @param {Blades} table */
export function drawPick(table) {
  const { guide, view } = table;
  const cards = guide.campaign?.scores.map(({ name, pitch }, at) => {
    if (view.campaign?.order.includes(at)) return null;
    const move = table.offer(`score ${at + 1}`);
    const body = [h("strong.card-name", name), h("span.prose", pitch)];
    const onclick = () => table.play(`score ${at + 1}`);
    return h("li", move ? h("button.card.way", { onclick }, body) : h("div.card.way", body));
  });
  return h("ul.cards", cards);
}

/** @param {Blades} table */
export function drawFinale({ view }) {
  const finale = view.campaign?.finale;
  if (!finale) return null;
  return [
    h("p.prose.last-words", finale.text),
    h(
      "dl.fates",
      { "aria-label": "How they fared" },
      finale.fates.map(({ name, text }) => h("div", h("dt", name), h("dd", text))),
    ),
  ];
}
