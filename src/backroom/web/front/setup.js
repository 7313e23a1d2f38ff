/** Choosing the settings of a new table: players, who sits where, the pack and the options. */

import { call } from "../net/api.js";
import { isPlayerSeat, openTable, usualLevel } from "../net/open-table.js";
import { recall, remember } from "../net/storage.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { localDraft } from "../ui/drafts.js";
import { adviceSwitch, drawField, select, startingValues } from "../ui/fields.js";
import { mannerOf } from "../ui/levels.js";
import { overDaysSelect, paceSelect, usualPace } from "../ui/paces.js";
import { redraw } from "../ui/render.js";
import { drawRestored, textBox } from "../ui/text-box.js";
import { timerSelect } from "../ui/timers.js";
import { reason, titled } from "../ui/words.js";

/** @import { Field, GameOffer, SeatOffer, Start } from "../types.js" */
/** @import { Plan } from "../net/open-table.js" */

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
    pace: usualPace(),
    bots: Object.fromEntries(others.map((seat) => [seat.name, usualLevel(seat, seats)])),
    here: { [own.name]: recall("name", "") || own.title },
    options: game.welcome.options,
  };
}

class Setup {
  nameDraft = localDraft("your name");
  problem = "";
  sending = false;
  advice = true;
  timer = 0;
  overDays = false;
  /** Who sits where, as far as it has been chosen: HERE, FRIEND or a bot's level.
   * @type {Record<string, string>} */
  chosen = {};
  /** The names of the further people on this device, by seat. */
  guests = localDraft("guests");

  /** @param {GameOffer} game @param {Start} [start] */
  constructor(game, start) {
    this.game = game;
    this.start = start;
    const usual = game.default_players;
    this.players = usual === 1 && game.player_counts.includes(2) ? 2 : usual; // room for a friend
    this.seats = game.seats[this.players];
    this.pack = game.default_pack;
    this.usual = { ...startingValues(game.options), ...game.welcome.options, ...start?.options };
    this.draft = localDraft(`options ${game.name} ${start?.label ?? game.offered ?? ""}`);
    this.restored = this.draft.resume(game.options);
    this.asking = (start || this.restored) && this.refreshSeats();
  }

  get name() {
    return String(this.nameDraft.values.text ?? recall("name", ""));
  }

  discardOptions() {
    this.restored = false;
    this.draft.clear();
    this.asking = this.refreshSeats();
  }

  /** @param {SeatOffer} seat */
  sitter(seat) {
    if (seat.name in this.chosen) return this.chosen[seat.name];
    const { start } = this;
    if (start && this.seats.some(({ name }) => name === start.seat)) {
      if (seat.name === start.seat) return HERE;
      return start.bots ? usualLevel(seat, this.seats) : FRIEND;
    }
    if (this.game.welcome.starts.some((each) => each.seat === seat.name && !each.bots)) {
      return FRIEND;
    }
    if (!isPlayerSeat(seat)) return usualLevel(seat, this.seats);
    return seat === this.seats.find(isPlayerSeat) ? HERE : FRIEND;
  }

  /** Whether someone on this device sits there, other than whoever is setting up. @param {SeatOffer} seat */
  isGuest(seat) {
    const here = this.seats.filter((each) => this.sitter(each) === HERE);
    const usual = this.start?.seat ?? this.seats.find(isPlayerSeat)?.name;
    return here.includes(seat) && seat !== (here.find(({ name }) => name === usual) ?? here[0]);
  }

  /** Only what differs from the defaults, so that one option can still set others. */
  changedOptions() {
    const start = startingValues(this.game.options);
    const entries = Object.entries({ ...this.usual, ...this.draft.values });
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
    if (Object.keys(this.changedOptions()).length) this.asking = this.refreshSeats();
  }

  /** @returns {Plan} */
  plan() {
    /** @type {Plan} */
    const plan = {
      game: this.game.name,
      players: this.players,
      pace: usualPace(),
      bots: {},
      here: {},
    };
    for (const seat of this.seats) {
      const sitter = this.sitter(seat);
      if (sitter === HERE) {
        const name = this.isGuest(seat) ? this.guests.text(seat.name) : this.name;
        plan.here[seat.name] = name.trim() || seat.title;
      } else if (sitter !== FRIEND) plan.bots[seat.name] = sitter;
    }
    const { upload } = this.game;
    const pack = upload ? { files: upload.files } : { pack: this.pack };
    const { advice, timer, overDays: over_days } = this;
    return { ...plan, ...pack, advice, timer, over_days, options: this.changedOptions() };
  }

  /** @param {Event} event */
  async submit(event) {
    event.preventDefault();
    if (this.sending) return;
    this.sending = true;
    remember("name", this.name.trim());
    this.nameDraft.clear();
    try {
      await this.asking;
      await openTable(this.plan());
      this.draft.clear();
      this.guests.clear();
    } catch (error) {
      Object.assign(this, { problem: reason(error), sending: false });
      redraw();
    }
  }
}

/**
 * @param {GameOffer} game @param {boolean} everything whether all the choices start unfolded
 * @param {Start} [start]
 */
export function openSetup(game, everything, start) {
  const setup = new Setup(game, start);
  const leads = (/** @type {string} */ name) =>
    [...game.welcome.leading, game.offers.difficulty].includes(name) && !(start && name === "pack");
  const drawName = () =>
    textBox(
      setup.nameDraft,
      { kind: "name", label: "Your name", start: recall("name", "") },
      { "data-focus": "next" },
    );
  openDialog({
    title: game.upload?.name ?? game.title,
    draw: () =>
      h(
        "form.stack",
        { onsubmit: (/** @type {Event} */ event) => setup.submit(event) },
        h(
          "div.columns",
          h("div.field", drawName()),
          select(
            "Players",
            game.player_counts.map((count) => [count, String(count)]),
            setup.players,
            (count) => setup.setPlayers(Number(count)),
          ),
          leads("pack") && drawPack(setup),
          drawOptions(setup, leads),
        ),
        h(
          "div.columns.sitters",
          setup.seats.map((seat) => drawSitter(setup, seat)),
        ),
        overDaysSelect(setup.overDays, (on) => Object.assign(setup, { overDays: on, timer: 0 })),
        setup.restored && drawRestored(() => setup.discardOptions()),
        h("details", { open: everything }, h("summary", "More choices"), drawChoices(setup, leads)),
        h("p.problem", { role: "alert" }, setup.problem),
        h("div.row.end", h("button.button.primary", { type: "submit" }, "Open the table")),
      ),
  });
}

/** @param {Setup} setup @param {SeatOffer} seat */
function drawSitter(setup, seat) {
  /** @type {[string, string][]} */
  const sitters = [
    [HERE, "On this device"],
    [FRIEND, "A friend, by invite"],
  ];
  for (const level of setup.game.bot_levels) sitters.push([level, `Computer: ${level}`]);
  const choose = (/** @type {string} */ sitter) => {
    setup.chosen[seat.name] = sitter;
  };
  const label = `Name for ${seat.title}`;
  const isBot = setup.game.bot_levels.includes(setup.sitter(seat));
  const manner = isBot ? mannerOf(setup.sitter(seat)) : "";
  return h(
    "div.field",
    { key: seat.name },
    select(seat.title, sitters, setup.sitter(seat), choose, manner),
    setup.isGuest(seat) && textBox(setup.guests, { field: seat.name, kind: "name", label }),
  );
}

/** @param {Setup} setup @param {(name: string) => boolean} leads */
function drawChoices(setup, leads) {
  const rest = drawOptions(setup, (name) => !leads(name));
  return h(
    "div.stack",
    !leads("pack") && drawPack(setup),
    !setup.overDays && paceSelect(usualPace()),
    timerSelect(
      setup.timer,
      (seconds) => {
        setup.timer = seconds;
      },
      setup.overDays,
    ),
    adviceSwitch(setup.advice, (on) => {
      setup.advice = on;
    }),
    rest.length > 0 && h("details", h("summary", "Rule options"), h("div.stack", rest)),
  );
}

/** @param {Setup} setup */
function drawPack(setup) {
  const { packs, welcome, upload, offers } = setup.game;
  if (upload) return null;
  const names = new Map(offers.offers.filter((x) => !x.part).map((x) => [x.pack, x.name]));
  /** @type {[string, string][]} */
  const choices = [...new Set([...names.keys(), ...packs])].map((x) => [
    x,
    names.get(x) ?? titled(x),
  ]);
  return select(welcome.pack_label, choices, setup.pack, (pack) => {
    setup.pack = pack;
  });
}

/** @param {Setup} setup @param {(name: string) => boolean} wanted */
function drawOptions(setup, wanted) {
  const changed = () => {
    setup.asking = setup.refreshSeats();
  };
  const fields = setup.game.options.filter((field) => wanted(field.name));
  return fields.map((field) => {
    // A choice that starts with an answer needs no blank one, which would not say what it gives.
    const answered = field.kind === "choice" && Boolean(setup.usual[field.name]);
    const choices = namedChoices(setup, field);
    const shown = { ...field, choices, optional: field.optional && !answered };
    return drawField(shown, setup.draft, setup.usual, { changed });
  });
}

/** A choice that picks a part of the pack has that part's name: "Mission 4: The Fire Sale".
 * @param {Setup} setup @param {Field} field */
function namedChoices({ game, pack }, { name, choices }) {
  const parts = game.upload ? [] : game.offers.offers.filter((x) => x.part && x.pack === pack);
  return choices.map((choice) => {
    const part = parts.find(({ options }) => options[name] === choice.value);
    return part ? { ...choice, label: `${choice.label}: ${part.name}` } : choice;
  });
}
