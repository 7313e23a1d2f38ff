/** A Rogue's record of heists, and the file that carries it to another table. */

import { h, plural } from "/static/kit.js";
import { drawSet, term } from "./pieces.js";

/** @import { Career, Heist, RogueView } from "./types.js" */

const ENDINGS = { won: "Won", got_away: "Got away", caught: "Caught", killed: "Killed" };

/** @param {Career} career */
export function summary({ pulled = 0, won = 0, take = 0 }) {
  return `${plural(pulled, "heist")} · ${won} won · take\u00a0${take}`;
}

/** @param {Heist} table @param {RogueView} rogue */
export function drawCareer(table, { name, career }) {
  if (!career?.pulled) return null;
  const { heists = [], keepsake } = career;
  const jobs = heists.toReversed().map(({ heist, ended, take }) => {
    const haul = take ? `, with ${plural(take, "die", "dice")}` : "";
    return h("li", h("strong", heist), `: ${ENDINGS[ended]}${haul}`);
  });
  return h(
    "div.career",
    h("p", h("strong", `${name}’s `, term(table, "Career", "career")), `: ${summary(career)}`),
    jobs.length > 1 ? h("details", h("summary", "Every heist"), h("ul", jobs)) : h("ul", jobs),
    keepsake &&
      h(
        "p.crew-dice",
        table.result ? "For the next heist: " : "From the last heist: ",
        drawSet([keepsake.dice, keepsake.face]),
        ` ${keepsake.name}`,
      ),
  );
}

/** @param {Heist} table @param {RogueView} rogue */
export function drawDownload(table, { name, seat, career_file: file }) {
  const onclick = () => table.held.find((each) => each.seat === seat)?.download(file);
  return h("button.button", { key: file, onclick }, `Download ${name}’s career`);
}
