/** The Flash button. It is always there: it Flashes now, or takes the next chance to. */

import { confirm, h, toast } from "/static/kit.js";
import { stillAsked, take } from "./choices.js";
import { rogueOf } from "./pieces.js";

/** @import { Choice, Heist } from "./types.js" */

/** @param {Heist} table */
export function drawFlashes(table) {
  if (table.view.ending) return null;
  const own = table.view.rogues.filter((rogue) => rogue.seat === table.seat && rogue.alive);
  const listed = take(table, "flash", "join");
  return own.map((rogue) => {
    const move = listed.find((choice) => choice.rogue === rogue.id);
    const trait = rogue.loadout.find((slot) => slot.next)?.trait;
    const armed = table.info.armed && !move;
    const onclick = () => {
      if (rogue.cannot_flash) toast(rogue.cannot_flash);
      else if (move) confirmFlash(table, move);
      else table.act({ action: "arm", on: !armed });
    };
    const who = own.length > 1 ? `${rogue.name}: ` : "";
    const state = armed ? "armed: you will be asked" : move ? trait : "at the next chance";
    return h(
      "button.button.flash",
      {
        key: `${rogue.id} ${trait}`, // a Flash makes it anew, so that the focus goes on to the dice
        class: { ready: move },
        "aria-pressed": move || !trait ? null : armed,
        "aria-disabled": !trait,
        onclick,
      },
      h("span.bolt", { "aria-hidden": true }),
      h("span", h("strong", "Flash"), " ", h("small", who, trait ? state : "none left")),
    );
  });
}

/** @param {Heist} table @param {Choice} choice */
export async function confirmFlash(table, { move, rogue: id }) {
  const rogue = rogueOf(table, id);
  const next = rogue?.loadout.find((slot) => slot.next);
  if (!rogue || !next) return;
  const agreed = await confirm({
    title: `Flash as ${rogue.name}?`,
    body: [
      h("p", `Your pool drops from ${rogue.pool} to ${next.slot} for good, and you roll at once.`),
      h("p.hint", h("strong", `${next.trait}: `), table.guide.terms[next.trait]),
      h("p.soft", table.guide.terms.Flash),
    ],
    yes: "Burn a die and Flash",
    stands: stillAsked(table),
  });
  if (!agreed || !(await table.play(move))) return;
  if (table.now().info.armed) table.act({ action: "arm", on: false });
}
