/** "A new mission": the server makes one from a seed, and a table is opened with it. */

import { call } from "../net/api.js";
import { callWithKey } from "../net/key.js";
import { openTable } from "../net/open-table.js";
import { recall, remember } from "../net/storage.js";
import { serverUrl } from "../net/urls.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { inputOf, select } from "../ui/fields.js";
import { GenerationWatch } from "../ui/generation.js";
import { drawLink } from "../ui/link-box.js";
import { redraw } from "../ui/render.js";
import { reason } from "../ui/words.js";
import { openSetup, soloPlan } from "./setup.js";

/** @import { GameOffer, Generation } from "../types.js" */

/** @type {[string, string][]} */
const DIFFICULTIES = [
  ["easy", "Easy"],
  ["normal", "Normal"],
  ["hard", "Hard"],
];
/** @type {Record<string, string>} */
const WINS = { easy: "85%", normal: "65%", hard: "40%" };
const SHARED = /#new=([\w-]+):(\S+)$/;

/** It is kept with this entry of the tab's history, so that a reload goes on waiting.
 * @param {[game: string, code: string] | null} making */
function noteMaking(making) {
  history.replaceState(making && { making }, "");
}

class Request {
  problem = "";
  /** @type {GenerationWatch | null} */
  watch = null;

  /** @param {GameOffer} game @param {string} typed a seed, a code or a link */
  constructor(game, typed) {
    this.game = game;
    this.typed = typed;
    this.players = game.default_players;
    const chosen = recall(`difficulty.${game.name}`, ""); // the front page's own choice
    this.difficulty = chosen in WINS ? chosen : "normal";
  }

  /** What is typed, unless it is a bare seed. */
  get code() {
    const text = this.typed.trim();
    return /^\d*$/.test(text) ? "" : (SHARED.exec(text)?.[2] ?? text);
  }

  body() {
    const { code, players, difficulty } = this;
    const seed = this.typed.trim() ? Number(this.typed) : null;
    return code ? { code } : { seed, players, difficulty };
  }

  /** @param {() => void} close */
  async submit(close) {
    if (this.watch) return;
    const watch = new GenerationWatch();
    Object.assign(this, { watch, problem: "" });
    if (!this.code) remember(`difficulty.${this.game.name}`, this.difficulty);
    redraw();
    const path = `/api/games/${this.game.name}/generate`;
    try {
      const made = await watch.until(async (latest) => {
        if (latest) return call(path, { body: { code: latest.code }, key: recall("key", "") });
        const begun = await callWithKey(path, { body: this.body() });
        if (!watch.stopped) noteMaking([this.game.name, begun.code]);
        return begun;
      });
      if (made) noteMaking(null);
      if (made) await this.open(made, close);
    } catch (error) {
      noteMaking(null);
      Object.assign(this, { watch: null, problem: reason(error) });
      redraw();
    }
  }

  /** A lone player has no seats to fill. @param {Generation} made @param {() => void} close */
  async open({ name, pack, players }, close) {
    const bytes = Array.from(new TextEncoder().encode(pack ?? ""), (x) => String.fromCharCode(x));
    const files = [{ name: `${name}.yaml`, base64: btoa(bytes.join("")) }];
    const { welcome, offers } = this.game;
    const settled = [...welcome.leading, offers.difficulty]; // which mission, and how hard
    const game = {
      ...this.game,
      player_counts: [players],
      default_players: players,
      options: this.game.options.filter((field) => !settled.includes(field.name)),
      welcome: { ...welcome, options: {}, leading: [] },
      offered: "generated",
    };
    if (players === 1) return openTable({ ...soloPlan(game), pack: undefined, files });
    close();
    openSetup({ ...game, upload: { name: name ?? "", files } }, false);
  }
}

/** @param {GameOffer} game */
export function drawGenerateButton(game) {
  const onclick = () => openGenerator(game, "");
  return game.generates && h("button.button.big", { onclick }, `A new ${game.generates}`);
}

/** Offers the mission that a shared link names, now and whenever one is opened here. After a
 * reload it goes back to one that was being made.
 * @param {GameOffer[]} games */
export function openSharedCode(games) {
  const look = () => {
    const [, name, code] = SHARED.exec(location.hash) ?? [];
    const game = games.find((each) => each.name === name && each.generates);
    if (!game) return;
    history.replaceState(null, "", location.pathname + location.search);
    openGenerator(game, code);
  };
  addEventListener("hashchange", look);
  const [name, code] = history.state?.making ?? [];
  const making = games.find((each) => each.name === name);
  if (making) openGenerator(making, code, true);
  else look();
}

/** @param {GameOffer} game @param {string} typed @param {boolean} [begun] */
function openGenerator(game, typed, begun = false) {
  const request = new Request(game, typed);
  const close = openDialog({
    title: `A new ${game.generates}`,
    closed: () => {
      Object.assign(request.watch ?? {}, { stopped: true });
      noteMaking(null);
    },
    draw: (close) => (request.watch ? drawWaiting(game, request.watch) : drawForm(request, close)),
  });
  if (begun) request.submit(close);
}

/** @param {Request} request @param {() => void} close */
function drawForm(request, close) {
  const { game, code, difficulty } = request;
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    request.submit(close);
  };
  const oninput = (/** @type {Event} */ event) => {
    request.typed = inputOf(event).value;
    redraw();
  };
  const box = { value: request.typed, autocomplete: "off", oninput };
  return h(
    "form.stack",
    { key: "form", onsubmit },
    h(
      "p",
      "A map, goals and enemies made from a seed. Win or lose, your heroes can go on to the next, with their rewards and their scars.",
    ),
    h(
      "div.field",
      { key: "code" },
      h("label", h("span", "Seed or code"), h("input", box)),
      h(
        "small",
        code
          ? "A code also says how many play, and how hard it is."
          : "Leave it empty for a surprise.",
      ),
    ),
    !code &&
      h(
        "div.columns",
        { key: "table" },
        select(
          "Players",
          game.player_counts.map((count) => [count, String(count)]),
          request.players,
          (count) => Object.assign(request, { players: Number(count) }),
          "The computer can take any seat.",
        ),
        select(
          "Difficulty",
          DIFFICULTIES,
          difficulty,
          (chosen) => Object.assign(request, { difficulty: chosen }),
          `The computer wins about ${WINS[difficulty]} of these.`,
        ),
      ),
    h("p.problem", { role: "alert" }, request.problem),
    h("div.row.end", h("button.button.primary", { type: "submit" }, `Make the ${game.generates}`)),
  );
}

/** @param {GameOffer} game @param {GenerationWatch} watch */
function drawWaiting(game, watch) {
  const code = watch.latest?.code;
  const link = new URL(serverUrl(`/#new=${game.name}:${code}`), location.href).href;
  return h(
    "div.stack",
    { key: "waiting" },
    watch.draw(),
    h("p.soft", "It is being tuned to your team, which takes some seconds."),
    code && drawLink(`Share this ${game.generates}: ${code}`, link),
  );
}
