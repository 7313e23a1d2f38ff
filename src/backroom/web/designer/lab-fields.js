/** The choices that testing, tuning and the search for loopholes share. */

import { h } from "../ui/dom.js";
import { localDraft } from "../ui/drafts.js";
import { drawField, inputOf, select, startingValues } from "../ui/fields.js";

/** @import { Child, GameOffer } from "../types.js" */
/** @import { Workspace } from "./workspace.js" */

const EVERY = "every";

/** A drop-down whose value is one of the draft's choices.
 * @param {Workspace} space @param {string} name @param {string} label
 * @param {[string | number, string][]} offered @param {string | number} usual */
export function choice(space, name, label, offered, usual) {
  const found = offered.find(([each]) => String(each) === space.choices[name]);
  const value = found?.[0] ?? usual;
  return { value, field: select(label, offered, value, (text) => space.choose({ [name]: text })) };
}

/** @param {Workspace} space @param {Child} own the task's fields, which stand beside the players */
export function labFields(space, own) {
  const game = /** @type {GameOffer} */ (space.game);
  const counts = space.good?.players ?? game.player_counts;
  /** @type {[string | number, string][]} */
  const sizes = counts.map((count) => [count, String(count)]);
  if (counts.length > 1) sizes.push([EVERY, `Each of ${counts[0]} to ${counts.at(-1)}`]);
  const usual = counts.includes(game.default_players) ? game.default_players : Math.max(...counts);
  const players = choice(space, "players", "Players", sizes, usual);
  /** @type {[string, string][]} */
  const levels = [
    ["normal", "Normal"],
    ["easy", "Easy"],
  ];
  const bots = choice(space, "bots", "Computer players", levels, "normal");
  const seed = space.choices.seed ?? "";
  const oninput = (/** @type {Event} */ event) => space.choose({ seed: inputOf(event).value });
  const options = localDraft(`designer options ${space.draft.id} ${game.name}`);
  const start = startingValues(game.options);
  const changed = Object.entries(options.values).filter(([k, v]) => v !== "" && v !== start[k]);
  const leads = (/** @type {{ name: string }} */ { name }) => game.welcome.leading.includes(name);
  const rest = game.options.filter((field) => !leads(field));
  const more = h(
    "div.stack",
    h(
      "div.columns",
      bots.field,
      h(
        "div.field",
        h("label", h("span", "Seed"), h("input", { type: "number", min: 0, value: seed, oninput })),
        h("small", "The same seed plays the same games. Leave it empty for new ones."),
      ),
    ),
    [...game.options.filter(leads), ...rest].map((field) => drawField(field, options, start)),
  );
  const count = changed.length + Number(seed !== "") + Number(bots.value !== "normal");
  return {
    fields: [
      h("div.columns", players.field, own),
      h("details", h("summary", "More choices", count > 0 && ` (${count} changed)`), more),
    ],
    work: {
      players: players.value === EVERY ? counts : [players.value],
      bots: bots.value,
      seed: seed === "" ? null : Number(seed),
      options: Object.fromEntries(changed),
    },
  };
}
