/** This device's part in the table's requests: making and answering them, and their outcomes. */

import { call, isGone } from "../net/api.js";
import { keepFormer } from "../net/open-table.js";
import { changeKeys } from "../net/storage.js";
import { toast } from "../ui/announce.js";

/** @import { RequestResult, RequestState, TableInfo } from "../types.js" */
/** @import { Session } from "./session.js" */

/** This device knows the server's time only roughly. */
const CLOCK_MARGIN_MS = 1000;

export class SeatRequests {
  /** Whether this device is a host whom the players chose. */
  elected = false;

  #session;
  /** What the outcomes, and the host's role, were last checked for. */
  #checked = { asking: "", host: "" };
  /** The requests that this device had agreed to, so that it can say who refused. @type {number[]} */
  #backed = [];
  /** The requests that this page has tried to carry out. @type {Set<number>} */
  #tried = new Set();
  #sending = false;
  #timer = 0;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** The token of a request for a seat, if this device made it. @param {RequestState} request */
  tokenOf({ id }) {
    return this.#session.keys.asking?.[id];
  }

  /** @param {RequestState} request */
  isReady({ ready_at }) {
    return ready_at !== null && Date.parse(ready_at) <= this.#now;
  }

  /** @param {RequestState["kind"]} kind @param {string} seat @param {string | undefined} token */
  async make(kind, seat, token) {
    const made = await this.#send("", token, { kind, seat });
    if (!made?.token) return;
    changeKeys(this.#session.id, (keys) => {
      keys.asking = { ...keys.asking, [made.id]: made.token };
    });
    this.#session.changed();
    await this.#checkAsking(String(made.id), made.token);
  }

  /** @param {RequestState} request @param {"agree" | "refuse"} answer @param {string | undefined} token */
  async answer({ id }, answer, token) {
    if (answer === "refuse") this.#backed = this.#backed.filter((each) => each !== id);
    this.#takeHostRole(await this.#send(`/${id}`, token, { answer }));
  }

  /** Call it with each new state. @param {TableInfo} info */
  follow({ requests, host_changes }) {
    const { asking = {}, host } = this.#session.keys;
    const open = requests.map(({ id }) => id);
    const ended = Object.entries(asking).filter(([id]) => !open.includes(Number(id)));
    if (this.#isNews("asking", [ended, open])) {
      for (const [id, token] of ended) this.#checkAsking(id, token);
    }
    if (host && host_changes && this.#isNews("host", [host, host_changes])) this.#checkHost(host);
    for (const id of this.#backed) if (!open.includes(id)) this.#checkBacked(id);
    const own = requests.filter(({ agreed }) => agreed.some((x) => this.#session.seats.has(x)));
    this.#backed = own.map(({ id }) => id);
    for (const request of requests) this.#carryOut(request);

    clearTimeout(this.#timer);
    const waits = requests.map(({ ready_at }) => Date.parse(ready_at ?? "") - this.#now);
    const next = Math.min(...waits.filter((ms) => ms > 0));
    const wake = () => {
      const info = this.#session.shown?.state?.table;
      if (info) this.follow(info);
      this.#session.changed();
    };
    if (Number.isFinite(next)) this.#timer = setTimeout(wake, next + CLOCK_MARGIN_MS);
  }

  /** Once the wait is over. If it fails, the request's button is left. @param {RequestState} request */
  #carryOut(request) {
    const { seats } = this.#session.keys;
    const token = {
      seat: this.tokenOf(request),
      stand_in: request.agreed.map((seat) => seats[seat]).find(Boolean),
      host: request.offered ? undefined : seats[request.seat],
    }[request.kind];
    if (!token || !this.isReady(request) || this.#sending || this.#tried.has(request.id)) return;
    this.#tried.add(request.id);
    this.answer(request, "agree", token).catch(() => {});
  }

  get #now() {
    return this.#session.shown?.presence.now ?? Date.now();
  }

  /** @param {"asking" | "host"} what @param {unknown} about */
  #isNews(what, about) {
    const before = this.#checked[what];
    this.#checked[what] = JSON.stringify(about);
    return before !== this.#checked[what];
  }

  /** A second press, while the first is on its way, does nothing.
   * @param {string} route @param {string | undefined} token @param {object} body */
  async #send(route, token, body) {
    if (this.#sending) return null;
    const { seats, former = [], asking = {} } = this.#session.keys;
    const holding = [...Object.values(seats), ...former, ...Object.values(asking)];
    this.#sending = true;
    try {
      const path = `${this.#session.path}/requests${route}`;
      return await call(path, { token, body: { ...body, holding } });
    } finally {
      this.#sending = false;
    }
  }

  /** @param {string | number} id @param {string | undefined} token @returns {Promise<RequestResult>} */
  #result(id, token) {
    return call(`${this.#session.path}/requests/${id}`, { token });
  }

  /** @param {string} id @param {string} token */
  async #checkAsking(id, token) {
    const session = this.#session;
    /** @param {unknown} error */
    const unlessGone = (error) => {
      if (!isGone(error)) throw error;
    };
    try {
      const result = await this.#result(id, token).catch(unlessGone);
      if (result && !result.outcome) return;
      const place = await call(`${session.path}/summary`, { token }).catch(unlessGone);
      if (!session.keys.asking?.[id]) return;
      changeKeys(session.id, (keys) => {
        delete keys.asking?.[id];
        if (!place) keepFormer(keys, token);
      });
      if (place) session.hold(place.seat, token);
      else if (result?.by) toast(`${result.by} refused your request for the seat.`, "error");
      else if (result?.outcome !== "withdrawn") toast("Your request for the seat was not granted.");
      session.changed();
    } catch {
      this.#checked.asking = ""; // the next state tries again
    }
  }

  /** @param {number} id */
  async #checkBacked(id) {
    const result = await this.#result(id, this.#session.shown?.token).catch(() => null);
    if (result?.by) toast(`${result.by} refused the request.`);
    this.#takeHostRole(result);
  }

  /** @param {RequestResult | null} result */
  #takeHostRole(result) {
    const token = result?.host_token;
    if (!token || token === this.#session.keys.host) return;
    changeKeys(this.#session.id, (keys) => {
      keys.host = token;
    });
    toast("You are now the host.");
    this.#checkHost(token);
  }

  /** @param {string} token */
  async #checkHost(token) {
    const session = this.#session;
    try {
      this.elected = (await call(`${session.path}/host`, { token })).elected;
    } catch (error) {
      if (!isGone(error)) this.#checked.host = "";
      else if (session.keys.host === token) {
        changeKeys(session.id, (keys) => {
          delete keys.host;
          keepFormer(keys, token);
        });
        toast("The host’s role has passed to someone else.");
      }
    }
    session.changed();
  }
}
