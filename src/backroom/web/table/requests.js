/** Asking for a lost seat, for a bot to stand in, or for the host's role (docs/seats.md). */

import { recall, remember } from "../net/storage.js";
import { toast } from "../ui/announce.js";
import { confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { inputOf } from "../ui/fields.js";
import { listOf } from "../ui/words.js";
import { awaited, isOffline } from "./presence-list.js";
import { attempt } from "./session.js";

/** @import { Child, RequestState, Seat, Table } from "../types.js" */
/** @import { Session } from "./session.js" */

/** The tables at which this browser's person has said that they only watch. */
const WATCHING = "watching";

/** @param {string} label @param {() => unknown} onclick */
function button(label, onclick, primary = false) {
  return h("button.button.small", { class: { primary }, onclick }, label);
}

/** For someone who has come with only the invite. @param {Session} session @param {Table} table */
export function drawReturn(session, { info, result }) {
  const absent = info.seats.filter((seat) => seat.person && !seat.bot && isOffline(session, seat));
  const asking = info.requests.some((each) => session.requests.tokenOf(each));
  const watching = recall(WATCHING, /** @type {string[]} */ ([]));
  const placed = session.seats.size || session.lost.size || session.keys.host || asking;
  if (placed || !absent.length || !info.begun || result || watching.includes(info.id)) return null;
  const watch = () => {
    remember(WATCHING, [...watching, info.id].slice(-50));
    session.changed();
  };
  return h(
    "div.notice",
    h("p", "Played here before? Ask for your seat."),
    h(
      "div.row",
      absent.map((seat) => button(`I am ${seat.person}`, () => askForSeat(session, seat))),
      h("button.button.small.quiet", { onclick: openPaste }, "I have an old link"),
      h("button.button.small.quiet", { onclick: watch }, "Just watching"),
    ),
  );
}

/** @param {Session} session @param {Seat} seat */
async function askForSeat(session, seat) {
  const body = [
    h("p", `Your ${seat.seals} are kept, but stay sealed until the table confirms that it is you.`),
    h("p", "If you kept your seat link or your private link, that opens them at once."),
  ];
  if (seat.seals && !(await confirm({ title: "Ask for the seat?", body, yes: "Ask" }))) return;
  attempt(session.requests.make("seat", seat.name, session.keys.invite));
}

/** A link from when the server had another address still holds a good token. */
function openPaste() {
  let text = "";
  const oninput = (/** @type {Event} */ event) => {
    text = inputOf(event).value.trim();
  };
  /** @param {() => void} close */
  const draw = (close) => {
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const fragment = /#((?:seat|host|games)=.+)/.exec(text)?.[1];
      if (!fragment) return toast("That is not a seat link or a private link.", "error");
      close();
      location.hash = fragment;
    };
    const input = { required: true, autocomplete: "off", "data-focus": "next", oninput };
    return h(
      "form.stack",
      { onsubmit },
      h(
        "p",
        "Paste your seat link or your private link. It works even if its address has changed.",
      ),
      h("div.field", h("label", h("span", "Your link"), h("input", input))),
      h("div.row.end", h("button.button.primary", { type: "submit" }, "Use this link")),
    );
  };
  openDialog({ title: "Return by a link", draw });
}

/** In the list of seats. @param {Session} session @param {Table} table @param {Seat} seat */
export function drawSeatChoices(session, table, seat) {
  const own = table.info.requests.some((x) => x.seat === seat.name && session.requests.tokenOf(x));
  const fullHost = session.keys.host && !session.requests.elected;
  if (!seat.person || session.seats.has(seat.name) || fullHost) return null;
  if (own) return h("span.badge", "asked for");
  const label = { "aria-label": `This is my seat: ${seat.person}` };
  const onclick = () => askForSeat(session, seat);
  return session.seats.size && !isOffline(session, seat)
    ? standInButton(session, table, seat)
    : h("button.button.small.quiet", { ...label, onclick }, "This is my seat");
}

/** @param {Session} session @param {Table} table @param {Seat} seat */
export function standInButton(session, table, seat) {
  const asked = table.info.requests.some((x) => x.kind === "stand_in" && x.seat === seat.name);
  if (!session.seats.size || asked || !awaited(table).includes(seat)) return null;
  const ask = () => attempt(session.requests.make("stand_in", seat.name, session.shown?.token));
  return button("Ask for a bot to stand in", ask);
}

/** @param {Session} session @param {Table} table */
export function drawHostRole(session, { info, seat }) {
  const own = seat ?? [...session.seats.keys()][0];
  if (session.keys.host || !own) return null;
  const open = info.requests.some(({ kind }) => kind === "host");
  const ask = () => attempt(session.requests.make("host", own, session.seats.get(own)?.token));
  return open
    ? h("p.soft", "A change of host is waiting for an answer at the table.")
    : h("div.row", h("span.soft", "Is the host gone?"), button("Ask to be the host", ask));
}

/** @param {Session} session @param {Seat} seat @param {() => void} close */
export function drawHandOver(session, seat, close) {
  const onclick = async () =>
    (await attempt(session.requests.make("host", seat.name, session.keys.host))) && close();
  return h(
    "div.field",
    h("button.button", { onclick }, `Make ${seat.person} the host`),
    h("small", "Once they accept, you are the host no longer."),
  );
}

/** @param {Session} session @param {Table} table */
export function drawRequests(session, table) {
  return table.info.requests.map((request) => {
    const [text, ...buttons] = offer(session, table, request) ?? [];
    const key = `request ${request.id}`;
    return text && h("div.notice", { key }, h("p", text), h("div.row", buttons));
  });
}

/** A sentence and its buttons, if this device has a part to play.
 * @param {Session} session @param {Table} table @param {RequestState} request
 * @returns {Child[] | null} */
function offer(session, table, request) {
  const { requests, keys } = session;
  const { kind, agreed } = request;
  const name = table.nameOf(request.seat);
  const voter = agreed.find((x) => keys.seats[x]) ?? Object.keys(keys.seats)[0];
  const [asker, subject] = [requests.tokenOf(request), keys.seats[request.seat]];
  const host = requests.elected && kind !== "host" ? undefined : keys.host;
  const ready = requests.isReady(request);
  /** @param {string} label @param {"agree" | "refuse"} answer @param {string | undefined} token */
  const choice = (label, answer, token, primary = false) =>
    button(label, () => attempt(requests.answer(request, answer, token)), primary);
  const status = statusOf(table, request, ready);
  const code = h("strong", request.code);

  if (asker) {
    return [
      [`You have asked for ${name}’s seat. Tell the others your code: `, code, ".", status],
      ready && choice("Take the seat", "agree", asker, true),
      choice("Withdraw", "refuse", asker),
    ];
  }
  if (subject && kind === "seat") {
    return [
      [`Someone on another device asks for ${name}’s seat, which this one has. Code `, code, "."],
      choice("Refuse", "refuse", subject, true),
      !session.privacyScreen.hides(request.seat) &&
        choice("That is me: move the seat", "agree", subject),
    ];
  }
  if (subject && kind === "stand_in") {
    return [
      `The table is waiting, and asks for a bot to play for ${name}.`,
      choice("I’m here", "refuse", subject, true),
      choice("Let it play", "agree", subject),
    ];
  }
  if (subject) {
    const text = request.offered
      ? `The host offers ${name} the host’s role.`
      : `You have asked to be the host.${status}`;
    return [
      text,
      ready && choice("Become the host", "agree", subject, true),
      choice(request.offered ? "Decline" : "Withdraw", "refuse", subject),
    ];
  }
  if (request.offered) {
    const text = `${name} will be the host on accepting.`;
    return host ? [text, choice("Withdraw", "refuse", host)] : null;
  }
  const token = host ?? keys.seats[voter];
  if (!token) return null;
  const hand = table.info.seats.some((x) => x.name === request.seat && x.secrets && !x.seals);
  const [text, now] = {
    seat: [
      [
        `Someone asks for ${name}’s seat, with the code `,
        code,
        `. Check with ${name} that it is theirs${hand ? ": they will see its secrets" : ""}.`,
      ],
      `Give ${name} the seat`,
    ],
    stand_in: [`A bot is asked to play until ${name} is back.`, "Let the bot play"],
    host: [`${name} asks to take over as the host.`, "Hand it over"],
  }[kind];
  const voted = agreed.includes(voter);
  const decides = host || (voted && ready && kind !== "host");
  return [
    [text, !host && status],
    decides
      ? choice(String(now), "agree", token, voted)
      : !voted && choice("Agree", "agree", token),
    choice(voted && !host ? "Call it off" : "Refuse", "refuse", token),
  ];
}

/** @param {Table} table @param {RequestState} request @param {boolean} ready */
function statusOf(table, { kind, seat, agreed, waiting, needs, ready_at }, ready) {
  const so = agreed.length ? ` Agreed: ${listOf(agreed.map(table.nameOf))}.` : "";
  const more = agreed.length ? " more" : "";
  if (needs > waiting.filter((each) => each !== seat).length) {
    const who = kind === "host" ? "pass the role on" : "grant it";
    return `${so} Too few players can vouch for it, so only the host can ${who}. Whoever runs the server can make a new host link.`;
  }
  if (needs) return `${so} It needs the host, or ${needs}${more} of the players.`;
  if (ready || !ready_at) return `${so} Nobody has refused.`;
  const time = new Date(ready_at).toLocaleString([], {
    weekday: "short",
    hour: "numeric",
    minute: "2-digit",
  });
  return `${so} Unless someone refuses, it can go ahead from ${time}.`;
}
