/** "What would you do?": the button, and the tips that it opens. */

import { call } from "../net/api.js";
import { toast } from "../ui/announce.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { drawEstimate, estimate, isShown } from "../ui/estimates.js";
import { redraw } from "../ui/render.js";
import { reason } from "../ui/words.js";
import { playConfirmed } from "./game-table.js";

/** @import { Advice, Table, Tip } from "../types.js" */
/** @import { Session } from "./session.js" */

const TITLE = "What would you do?";

/** It keeps its place between turns, as Undo does. @param {Session} session @param {Table} table */
export function drawAdviceButton(session, table) {
  const { seat, info, question, result } = table;
  if (!seat || !info.begun || !info.advice || result) return null;
  const onclick = () =>
    question === null ? toast("Ask when it is your turn.") : openAdvice(session, table);
  return h(
    "button.button.small.advise",
    { "aria-disabled": question === null, onclick },
    h("span.long", TITLE),
    h("span.short", " Advice"),
  );
}

/** @param {Session} session @param {Table} table */
async function openAdvice(session, table) {
  /** @type {Advice | null} */
  let advice = null;
  let problem = "";
  openDialog({
    title: TITLE,
    stands: () => table.now().question === table.question && table.now().info.advice,
    draw: (close) =>
      h(
        "div.stack",
        h(
          "p.soft",
          { role: "status", class: { problem, pondering: !advice && !problem } },
          problem || (advice ? preamble(advice) : "Trying your moves out…"),
        ),
        advice && drawTips(advice, table.now(), close),
      ),
  });
  try {
    const token = session.seats.get(table.seat ?? "")?.token;
    advice = await call(`${session.path}/advice`, { token });
  } catch (error) {
    problem = reason(error);
  }
  redraw();
}

/** @param {Advice} advice */
function preamble({ aim, tips }) {
  const touch = `Touch ${tips.length > 1 ? "one" : "it"} to play it.`;
  if (tips.every((tip) => tip.chance === null)) {
    return `This story has no winners, so this is only what a bot would do. ${touch}`;
  }
  const order = tips.length > 1 ? "The best first" : "One suggestion";
  return tips.every(isShown)
    ? `${order}, with a guess at your chance of ${aim}. ${touch}`
    : `${order}. Your chance of ${aim} is too unsure to give. ${touch}`;
}

/** @param {Advice} advice @param {Table} table @param {() => void} close */
function drawTips({ tips, milestone }, table, close) {
  const figures = tips.every(isShown); // a lone figure would mislead
  /** @param {Tip} tip @param {number} place */
  const drawTip = ({ move: text, label, chance, margin, reason: why }, place) => {
    const move = table.moves.find((each) => each.text === text);
    if (!move) return null; // a teammate has since made it impossible
    const onclick = async () => (await playConfirmed(table, move)) && close();
    return h(
      "li",
      h(
        "button.advice-tip",
        { onclick, "data-focus": place === 0 ? "next" : null },
        h(
          "span.advice-move",
          h("strong", label),
          place === 0 && tips.length > 1 && h("span.badge.lit", "My pick"),
        ),
        figures && drawEstimate(chance ?? 0, margin ?? 0),
        why !== "" && h("span.soft", why),
      ),
    );
  };
  return [
    h("ol.advice-tips", tips.map(drawTip)),
    milestone &&
      isShown(milestone) &&
      h(
        "p",
        `With my pick, your chance of ${milestone.aim} is `,
        h("em", estimate(milestone.chance, milestone.margin)),
        ".",
      ),
    h(
      "small",
      figures && "These are estimates, not the table’s exact odds. ",
      milestone && "I have not read the script, and only guess at what is to come. ",
      "The advice uses only what you know. Nobody else is told that you asked.",
    ),
  ];
}
