/** The review: the chart, the turning points, and the controls for stepping through the game. */

import { toast } from "../ui/announce.js";
import { confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { about } from "../ui/estimates.js";
import { inputOf } from "../ui/fields.js";
import { drawChart, pointAt, pointsOf, worded } from "./chart.js";

/** @import { Review, TurningPoint } from "../types.js" */
/** @import { ReviewState } from "./review-state.js" */

/** @param {ReviewState} looking @param {() => void} close */
export function drawReview(looking, close) {
  const { review, problem } = looking;
  const retry = () => Promise.all([looking.load(), looking.go(looking.wanted)]);
  return h(
    "section.panel.stack.review",
    { "aria-label": "The review", ref: () => queueMicrotask(() => scrollTo(0, 0)) },
    h(
      "div.row.spread",
      h("h2", { tabindex: -1, "data-focus": "rest" }, "How it went"),
      h("button.button.small", { onclick: close }, "Back to the ending"),
    ),
    problem && h("p.problem", { role: "alert" }, problem),
    problem && h("div.row", h("button.button.small", { onclick: retry }, "Try again")),
    !review && !problem && h("p.soft.pondering", { role: "status" }, "Going over the game…"),
    review && drawFindings(looking, review),
  );
}

/** @param {ReviewState} looking @param {Review} review */
function drawFindings(looking, review) {
  const points = pointsOf(review);
  if (!points.length) {
    return h(
      "p.soft",
      "This story has no winners, so there is no chance to chart. Step through it.",
    );
  }
  const go = (/** @type {number} */ position) => looking.go(position);
  const own = review.seat === looking.ended.seat;
  const whose = own ? "Your" : `${looking.ended.nameOf(review.seat)}’s`;
  const current = pointAt(review, looking.wanted);
  return [
    h(
      "p",
      `${whose} chance of ${review.aim}`,
      current && [": ", h("em.review-now", worded(current))],
      current && current.position !== looking.wanted && ` (as of step ${current.position})`,
    ),
    drawChart(review, looking.wanted, go),
    h(
      "small",
      `Estimated from what ${own ? "you" : "everyone"} could see at the time, and the whole of any script. The band is the margin. Steps whose estimate is too rough are left out.`,
    ),
    h("h3.eyebrow", "Turning points"),
    review.turning_points.length
      ? h(
          "ol.review-turns",
          review.turning_points.map((turn, n) => drawTurn(turn, n, looking)),
        )
      : h("p.soft", "This game had no clear turning point."),
    h(
      "details",
      h("summary", "The chart in words"),
      h(
        "ol.review-words",
        points.map((point) =>
          h("li", h("strong", `Step ${point.position}: ${worded(point)}. `), point.text),
        ),
      ),
    ),
  ];
}

/** It leads to where the swing began, which is the place to play on from.
 * @param {TurningPoint} turn @param {number} n @param {ReviewState} looking */
function drawTurn({ start, position, before, after, text }, n, looking) {
  const up = after > before;
  const outcome = after === 0 || after === 1 ? `a ${up ? "win" : "loss"}` : about(after);
  const onclick = () => {
    const board = document.querySelector(".review + *");
    if (board && board.getBoundingClientRect().top > 0.8 * innerHeight) board.scrollIntoView();
    looking.go(start);
  };
  const within = start <= looking.wanted && looking.wanted < position;
  return h(
    "li",
    h(
      "button.review-turn",
      { onclick, "aria-current": within ? "step" : null },
      h("span.turn-number", n + 1),
      h(
        "strong",
        h("span", { "aria-hidden": true, class: up ? "rise" : "fall" }, up ? "▲ " : "▼ "),
        `${up ? "Up" : "Down"} from ${about(before)} to ${outcome}`,
      ),
      h("small", `Steps ${start} to ${position}`),
      h("span.review-news", text),
    ),
  );
}

/** It stays in sight while the board is scrolled. @param {ReviewState} looking */
export function drawStepper(looking) {
  const { shown, wanted } = looking;
  if (!shown) return null;
  /** @param {string} label @param {string} glyph @param {number} to */
  const step = (label, glyph, to) => {
    const beyond = to < 0 || to > shown.last;
    const props = { "aria-label": label, "aria-disabled": beyond, onclick: () => looking.go(to) };
    return h("button.review-step", { ...props, "data-repeat": true }, glyph);
  };
  const oninput = (/** @type {Event} */ event) => looking.go(Number(inputOf(event).value));
  return h(
    "section.stepper",
    { "aria-label": "Step through the game" },
    h("p.stepper-news", shown.events.at(-1)?.text ?? "The start."),
    step("Step back", "‹", wanted - 1),
    h(
      "label",
      h("small", `Step ${wanted} of ${shown.last}`),
      h("input", { type: "range", min: 0, max: shown.last, value: wanted, oninput }),
    ),
    step("Step forward", "›", wanted + 1),
    h(
      "button.button.primary",
      { "aria-disabled": Boolean(shown.result), onclick: () => offerToPlayOn(looking) },
      "Play on from here",
    ),
  );
}

/** @param {ReviewState} looking */
async function offerToPlayOn(looking) {
  const { shown, ended, session } = looking;
  if (!shown) return;
  if (shown.result) return toast("The game is over here. Step back to play on.");
  const friends = ended.info.seats.some(({ name, bot }) => !bot && !session.seats.has(name));
  const body = [
    h("p", "This opens a new table, with the same bots. The finished game stays as it is."),
    h("p", "Rolls and draws come afresh, and no secret of another seat is carried over."),
    friends && h("p", "The other people’s seats will be empty: invite them, or let bots play."),
  ];
  const title = `Play on from step ${shown.position}?`;
  if (await confirm({ title, body, yes: "Open the new table" })) looking.playOn(shown.position);
}
