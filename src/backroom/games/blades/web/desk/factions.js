/** A faction's card, and the GM's dialogs for it. */

import { confirm, dice, explain, h, percent, plural, signed } from "/static/kit.js";
import { chips, openDraft } from "../chip-form.js";
import { drawKnobs, isFull, openNewClock, reveal } from "../clocks.js";
import { button, diceWords, face, formOf, isRunning } from "../pieces.js";
import { factionsOf } from "./city-state.js";

/** @import { Child } from "/static/types.js" */
/** @import { Draft } from "../chip-form.js" */
/** @import { Blades, Clock } from "../types.js" */
/** @import { Faction } from "./city-state.js" */
/** @typedef {{ clock: Clock, hidden: boolean }} Owned */

/** @param {number} status */
const statusWords = (status) => (status ? signed(status) : "0");

/** @param {Blades} table @param {Faction} faction @param {Owned[]} clocks @param {Child} more */
export function drawFaction(table, faction, clocks, more) {
  const { name, tier, hold, entry } = faction;
  const weakened = tier !== faction.peace_tier || hold !== faction.peace_hold;
  const facts = [
    `${hold === "weak" ? "Weak" : "Strong"} hold`,
    faction.feuding && "at war with another faction",
    weakened && `in peace Tier ${tierOf(table, faction.peace_tier)}, ${faction.peace_hold}`,
    entry?.district,
  ];
  return h(
    "li.faction",
    { key: faction.key, "data-status": faction.status },
    h(
      "header",
      h("span.tier", { role: "img", "aria-label": `Tier ${tier}` }, tierOf(table, tier)),
      h("div", h("h3", name), h("small", facts.filter(Boolean).join(" · "))),
      drawStatus(table, faction.status),
    ),
    more,
    entry?.goal &&
      drawClockLine({ name: entry.goal, ticks: faction.progress, segments: entry.segments ?? 0 }),
    clocks.map((owned) => drawFactionClock(table, faction, owned)),
  );
}

/** @param {Blades} table @param {number} tier */
function tierOf({ guide }, tier) {
  return guide.desk?.tiers[tier] ?? String(tier);
}

/** @param {Blades} table @param {number} status */
function drawStatus({ guide }, status) {
  const level = guide.desk?.statuses.find((each) => each.status === status);
  if (!level) return null;
  const label = [h("b", statusWords(status)), ` ${level.name}`];
  return explain(label, `Status ${statusWords(status)}: ${level.name}`, level.text, ".standing");
}

/** @param {Pick<Clock, "name" | "ticks" | "segments">} clock @param {Child} [tools] */
function drawClockLine({ name, ticks, segments }, hidden = false, tools = null) {
  const full = ticks >= segments;
  const notes = [`${ticks} of ${segments}`, hidden && "hidden", full && "full"].filter(Boolean);
  return h(
    "div.faction-clock",
    { class: { hidden, full } },
    face({ ticks, segments }),
    h("div", h("strong", name), h("small", notes.join(" · "))),
    tools,
  );
}

/** @param {Blades} table @param {Faction} faction @param {Owned} owned */
function drawFactionClock(table, faction, { clock, hidden }) {
  if (!isRunning(table)) return drawClockLine(clock, hidden);
  const rolled = table.view.secrets?.desk?.roll;
  const rolls = !isFull(clock) && formOf(table, hidden ? "hidden-roll" : "faction-roll");
  const named = (/** @type {string} */ verb) => ({ "aria-label": `${verb} ${clock.name}` });
  const roll = () => openRoll(table, faction, clock, hidden);
  const tools = h(
    "div.knobs",
    rolls && h("button.button.small", { ...named("Roll for"), onclick: roll }, "Roll"),
    drawKnobs(table, clock, hidden, true),
    hidden &&
      h("button.button.small", { ...named("Show"), onclick: () => reveal(table, clock) }, "Show"),
  );
  return [
    drawClockLine(clock, hidden, tools),
    rolled?.clock === clock.id &&
      h("p.hidden-roll", { role: "status" }, dice(rolled.faces), `Last roll: ${rolled.text}.`),
  ];
}

/** @param {Draft} draft @param {string} name @param {[number, string][]} choices */
function numberChips(draft, name, choices) {
  const options = choices.map(([value, label]) => ({ value: String(value), label }));
  const [legend, chosen] = [draft.field(name)?.label, String(draft.value(name))];
  return chips(name, legend, options, chosen, (value) => draft.set(name, Number(value)));
}

/** @param {Blades} table @param {Faction} faction @param {Clock} clock @param {boolean} hidden */
function openRoll(table, faction, clock, hidden) {
  const rolls = table.guide.desk?.rolls ?? [];
  openDraft(table, hidden ? "hidden-roll" : "faction-roll", {
    yes: "Roll",
    about: clock.id,
    start: { clock: clock.id, dice: faction.tier },
    draw: (draft) => {
      const pool = Number(draft.value("dice"));
      const fills = rolls[pool].fills[clock.segments - clock.ticks - 1] ?? 0;
      const pools = rolls.map((_, n) => /** @type {[number, string]} */ ([n, String(n)]));
      return [
        drawClockLine({ ...clock, name: `${faction.name}: ${clock.name}` }, hidden),
        numberChips(draft, "dice", pools),
        h(
          "p.soft",
          `Its Tier gives ${diceWords(faction.tier)}. Add or take dice for how things stand.`,
          pool === 0 && " With no dice, the worse of two counts.",
        ),
        h(
          "ul.progress-odds",
          { "aria-label": "The odds" },
          rolls[pool].odds.map(({ label, ticks, chance, exact }) =>
            h(
              "li",
              h("span.eyebrow", label),
              h("strong", { title: exact }, percent(chance)),
              h("small", plural(ticks, "segment")),
            ),
          ),
        ),
        h("p", fills ? `The chance to fill it: ${percent(fills)}.` : "One roll cannot fill it."),
        h("p.soft", hidden ? "Nobody else can tell that you rolled." : "Everyone sees this roll."),
        table.now().view.secrets?.desk?.real_dice && draft.draw("faces"),
      ];
    },
  });
}

/** @param {Blades} table @param {Draft} draft */
function drawRankFields({ guide }, draft) {
  const { tiers = [], statuses = [] } = guide.desk ?? {};
  return [
    numberChips(draft, "tier", [...tiers.entries()]),
    draft.chips("hold"),
    numberChips(
      draft,
      "status",
      statuses.map(({ status, name }) => [status, `${statusWords(status)} ${name}`]),
    ),
  ];
}

/** @param {Blades} table */
export function openNewFaction(table) {
  openDraft(table, "new-faction", {
    yes: "Add it",
    draw: (draft) => [draft.draw("name"), drawRankFields(table, draft)],
  });
}

/** @param {Blades} table @param {Faction} faction */
export function openFaction(table, { key, name, peace_tier, peace_hold, status, feuding }) {
  openDraft(table, "faction", {
    yes: "Change it",
    about: key,
    start: { faction: name, name, tier: peace_tier, hold: peace_hold, status, feuding },
    draw: (draft, close) => {
      /** @param {string} label @param {() => Promise<unknown>} send */
      const act = (label, send) =>
        h("button.button.small", { onclick: async () => (await send()) && close() }, label);
      const change = (/** @type {object} */ how) =>
        table.submit("faction", { faction: name, ...how });
      const ask = {
        title: `Remove ${name}?`,
        body: h("p", "Its status goes with it, and any war with it ends. Its clocks stay."),
        yes: "Remove it",
      };
      return [
        draft.draw("name"),
        drawRankFields(table, draft),
        h("div.row", draft.draw("feuding")),
        h(
          "div.row",
          act("It gains hold", () => change({ shift: "gain" })),
          act("It loses hold", () => change({ shift: "lose" })),
          act("Remove it", async () => (await confirm(ask)) && change({ remove: true })),
        ),
      ];
    },
  });
}

/** @param {Blades} table @param {Faction} faction */
export function openManeuver(table, faction) {
  openDraft(table, "maneuver", {
    yes: "Tell the table",
    about: faction.key,
    start: { faction: faction.name },
    draw: (draft) => {
      const others = factionsOf(table.now()).filter(({ key }) => key !== faction.key);
      const onchange = (/** @type {{ target: HTMLSelectElement }} */ { target }) =>
        draft.set("target", target.value);
      /** @param {string} value @param {string} label */
      const option = (value, label) =>
        h("option", { value, selected: value === (draft.value("target") ?? "") }, label);
      const enemy = (/** @type {string} */ name) => faction.entry?.enemies.includes(name);
      return [
        h("h3", faction.name),
        draft.chips("maneuver"),
        h(
          "div.field",
          h(
            "label",
            h("span.eyebrow", "The other faction"),
            h(
              "select",
              { onchange },
              option("", "None"),
              others.map(({ name }) => option(name, enemy(name) ? `${name} (an enemy)` : name)),
            ),
          ),
        ),
        draft.draw("text"),
      ];
    },
  });
}

/** @param {Blades} table */
export function drawRumorButton(table) {
  const open = () =>
    openDraft(table, "rumor", { yes: "Tell it", draw: (draft) => draft.draw("text", "source") });
  return formOf(table, "rumor") && button("Tell a rumor", open, ".small");
}

/** @param {Blades} table @param {Faction} faction @param {boolean} hidden */
export function drawNewClockButton(table, { name }, hidden) {
  const label = hidden ? "Hidden clock" : "Clock";
  const onclick = () => openNewClock(table, hidden, name);
  return h(
    "button.button.small.quiet",
    { "aria-label": `${label} for ${name}`, onclick },
    `+ ${label}`,
  );
}
