/** The Flash button. It is always there: it Flashes now, or takes the next chance to. */

import { confirm, h, openDialog, toast } from "/static/kit.js";
import { explained, stillAsked, take } from "./choices.js";
import { rogueOf } from "./pieces.js";

/** @import { Heist, RogueView } from "./types.js" */

/** One button, however many Rogues the seat plays. @param {Heist} table */
export function drawFlash(table) {
  const own = table.view.rogues.filter((rogue) => rogue.seat === table.seat && rogue.alive);
  if (table.view.ending || !own.length) return null;
  take(table, "flash", "join");
  const able = own.filter((rogue) => !rogue.cannot_flash);
  const ready = able.filter((rogue) => flashOf(table, rogue));
  const armed = table.info.armed && !ready.length;
  const onclick = () => {
    if (!able.length) toast(own.map((rogue) => rogue.cannot_flash).join(" "));
    else if (ready.length > 1) chooseRogue(table, ready);
    else if (ready.length) confirmFlash(table, ready[0].id);
    else table.act({ action: "arm", on: !armed });
  };
  const now = ready.length > 1 ? "choose a Rogue" : ready.length && nextOf(ready[0]).trait;
  const later = armed ? "armed: you will be asked" : "at the next chance";
  return h(
    "button.button.flash",
    {
      key: `${own.map((rogue) => rogue.pool)}`, // a Flash makes it anew, so that the focus goes on to the dice
      class: { ready: ready.length },
      "aria-pressed": ready.length || !able.length ? null : armed,
      "aria-disabled": !able.length,
      onclick,
    },
    h("span.bolt", { "aria-hidden": true }),
    h("span", h("strong", "Flash"), " ", h("small", able.length ? now || later : "none left")),
  );
}

/** @param {Heist} table */
function drawAnswered({ view }) {
  const text = "This is one Flash too many: the House takes a turn after it.";
  return view.flash_answered && h("p", h("strong", text));
}

/** @param {RogueView} rogue one who can still Flash */
function nextOf(rogue) {
  return /** @type {RogueView["loadout"][0]} */ (rogue.loadout.find((slot) => slot.next));
}

/** How this Rogue would Flash now: by a move, or by a form while a crewmate holds the dice.
 * @param {Heist} table @param {RogueView} rogue */
function flashOf(table, { id }) {
  const move = take(table, "flash", "join").find((choice) => choice.rogue === id)?.move;
  if (move) return () => table.play(move);
  const form = table.forms.find(({ name }) => name === "flash");
  const offered = form?.fields[0].choices.some(({ value }) => value === id);
  return offered ? () => table.submit("flash", { rogue: id }) : null;
}

/** A dialog for a move closes with its question, and one for the form once that is withdrawn.
 * @param {Heist} table @param {RogueView} rogue */
function stillOpen(table, rogue) {
  return table.question === null ? () => Boolean(flashOf(table.now(), rogue)) : stillAsked(table);
}

/** @param {Heist} table @param {RogueView} rogue */
async function flash(table, rogue) {
  if (!(await flashOf(table.question === null ? table.now() : table, rogue)?.())) return;
  if (table.now().info.armed) table.act({ action: "arm", on: false });
}

/** @param {Heist} table @param {RogueView[]} rogues */
function chooseRogue(table, rogues) {
  /** @param {() => void} close */
  const draw = (close) => {
    const buttons = rogues.map((rogue) => {
      const { slot, trait } = nextOf(rogue);
      const onclick = () => {
        flash(table, rogue);
        close();
      };
      const outcome = `Pool ${rogue.pool} to ${slot}. ${trait}: ${table.guide.terms[trait]}`;
      return h("button.button.choice", { onclick }, explained(`Flash as ${rogue.name}`, outcome));
    });
    const rule = h("p.soft", table.guide.terms.Flash);
    return h("div.stack", drawAnswered(table), h("div.choices", buttons), rule);
  };
  openDialog({ title: "Who burns a die?", draw, stands: stillOpen(table, rogues[0]) });
}

/** @param {Heist} table @param {string | undefined} id */
export async function confirmFlash(table, id) {
  const rogue = /** @type {RogueView} */ (rogueOf(table, id));
  const { slot, trait } = nextOf(rogue);
  const agreed = await confirm({
    title: `Flash as ${rogue.name}?`,
    body: [
      h("p", `Your pool drops from ${rogue.pool} to ${slot} for good, and you roll at once.`),
      drawAnswered(table),
      h("p.hint", h("strong", `${trait}: `), table.guide.terms[trait]),
      h("p.soft", table.guide.terms.Flash),
    ],
    yes: "Burn a die and Flash",
    stands: stillOpen(table, rogue),
  });
  if (agreed) flash(table, rogue);
}
