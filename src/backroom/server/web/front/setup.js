/** Choosing how a new table is laid: players, who sits where, the pack and the options. */

import { call } from "../net/api.js";
import { isPlayerSeat, openTable, usualLevel } from "../net/opening.js";
import { recall, remember } from "../net/storage.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { drawField, inputOf, NAME_LENGTH, select, startingValues } from "../ui/fields.js";
import { redraw } from "../ui/paint.js";
import { reason, titled } from "../ui/words.js";

/** @import { GameOffer, SeatOffer } from "../types.js" */
/** @import { Plan } from "../net/opening.js" */

const HERE = "here";
const FRIEND = "friend";

/** The usual table, for which a game is balanced, with bots in every seat but one.
 * @param {GameOffer} game @returns {Plan} */
export function soloPlan(game) {
  const players = game.default_players;
  const seats = game.seats[players];
  const own = seats.find(isPlayerSeat) ?? seats[0];
  const others = seats.filter((seat) => seat !== own);
  return {
    game: game.name,
    players,
    bots: Object.fromEntries(others.map((seat) => [seat.name, usualLevel(seat, seats)])),
    here: { [own.name]: recall("name", "") || own.title },
  };
}

class Setup {
  name = recall("name", "");
  problem = "";
  sending = false;
  /** Who sits where, as far as it has been chosen: HERE, FRIEND or a bot's level.
   * @type {Record<string, string>} */
  chosen = {};

  /** @param {GameOffer} game */
  constructor(game) {
    this.game = game;
    this.players = game.default_players;
    this.seats = game.seats[this.players];
    this.pack = game.default_pack;
    this.options = startingValues(game.options);
  }

  /** @param {SeatOffer} seat */
  sitter(seat) {
    if (seat.name in this.chosen) return this.chosen[seat.name];
    if (!isPlayerSeat(seat)) return usualLevel(seat, this.seats);
    return seat === this.seats.find(isPlayerSeat) ? HERE : FRIEND;
  }

  /** Only what differs from the defaults, so that one option can still set others. */
  changedOptions() {
    const start = startingValues(this.game.options);
    const entries = Object.entries(this.options);
    return Object.fromEntries(entries.filter(([name, v]) => v !== "" && v !== start[name]));
  }

  /** Options can change which seats there are, so the server is asked. */
  async refreshSeats() {
    const query = () => {
      const entries = Object.entries({ players: this.players, ...this.changedOptions() });
      return String(new URLSearchParams(entries.map(([name, value]) => [name, String(value)])));
    };
    const asked = query();
    try {
      const seats = await call(`/api/games/${this.game.name}/seats?${asked}`);
      if (asked === query()) Object.assign(this, { seats, problem: "" });
    } catch (error) {
      this.problem = reason(error);
    }
    redraw();
  }

  /** @param {number} players */
  setPlayers(players) {
    this.players = players;
    this.seats = this.game.seats[players];
    if (Object.keys(this.changedOptions()).length) this.refreshSeats();
  }

  /** @returns {Plan} */
  plan() {
    /** @type {Plan} */
    const plan = { game: this.game.name, players: this.players, bots: {}, here: {} };
    let name = this.name.trim();
    for (const seat of this.seats) {
      const sitter = this.sitter(seat);
      if (sitter === HERE) {
        plan.here[seat.name] = name || seat.title;
        name = "";
      } else if (sitter !== FRIEND) plan.bots[seat.name] = sitter;
    }
    return { ...plan, pack: this.pack, options: this.changedOptions() };
  }

  /** @param {Event} event */
  async submit(event) {
    event.preventDefault();
    if (this.sending) return;
    this.sending = true;
    remember("name", this.name.trim());
    try {
      await openTable(this.plan());
    } catch (error) {
      Object.assign(this, { problem: reason(error), sending: false });
      redraw();
    }
  }
}

/** @param {GameOffer} game @param {boolean} everything whether all the choices start unfolded */
export function openSetup(game, everything) {
  const setup = new Setup(game);
  const oninput = (/** @type {Event} */ event) => {
    setup.name = inputOf(event).value;
  };
  const name = { value: setup.name, maxlength: NAME_LENGTH, "data-focus": "next", oninput };
  openDialog({
    title: game.title,
    draw: () =>
      h(
        "form.stack",
        { onsubmit: (/** @type {Event} */ event) => setup.submit(event) },
        h(
          "div.columns",
          h("div.field", h("label", h("span", "Your name"), h("input", name))),
          select(
            "Players",
            game.player_counts.map((count) => [count, String(count)]),
            setup.players,
            (count) => setup.setPlayers(Number(count)),
          ),
        ),
        h("details", { open: everything }, h("summary", "More choices"), drawChoices(setup)),
        h("p.problem", { role: "alert" }, setup.problem),
        h("div.row.end", h("button.button.primary", { type: "submit" }, "Open the table")),
      ),
  });
}

/** @param {Setup} setup */
function drawChoices(setup) {
  const { game } = setup;
  /** @type {[string, string][]} */
  const sitters = [
    [HERE, "On this device"],
    [FRIEND, "A friend, by invite"],
  ];
  for (const level of game.bot_levels) sitters.push([level, `Computer: ${level}`]);
  const changed = () => setup.refreshSeats();
  return h(
    "div.stack",
    h(
      "div.columns",
      setup.seats.map((seat) =>
        select(seat.title, sitters, setup.sitter(seat), (sitter) => {
          setup.chosen[seat.name] = sitter;
        }),
      ),
    ),
    select(
      "Pack",
      game.packs.map((pack) => [pack, titled(pack)]),
      setup.pack,
      (pack) => {
        setup.pack = pack;
      },
    ),
    game.options.length > 0 &&
      h(
        "details",
        h("summary", "Rule options"),
        h(
          "div.stack",
          game.options.map((field) => drawField(field, setup.options, { changed })),
        ),
      ),
  );
}
