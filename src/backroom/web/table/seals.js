/** Sealed notes: what each token on this device can do to open them (docs/secrets.md). */

import { call } from "../net/api.js";
import { changeKeys } from "../net/storage.js";
import { h } from "../ui/dom.js";
import { listOf } from "../ui/words.js";
import { attempt } from "./session.js";

/** @import { Child, Seal, Table } from "../types.js" */
/** @import { Session } from "./session.js" */
/** @typedef {import("../types.js").SealPart & { token: string }} Part */

/** The tokens' parts in the seals, and the seals and tokens that they were fetched for. */
const known = { about: "", parts: /** @type {Part[]} */ ([]) };

/** The tokens of this device's seats, and of those that it has lost. @param {Session} session */
export function heldTokens({ keys }) {
  return [...Object.values(keys.seats), ...(keys.former ?? [])];
}

/** As notices or, with `all`, as a list of every seal, dismissed or not.
 * @param {Session} session @param {Table} table @returns {Child} */
export function drawSeals(session, table, { all = false } = {}) {
  const { seals } = table.info;
  if (!seals.length) return null;
  fetchParts(session, table);
  return seals.map((seal) => {
    const parts = known.parts.filter(({ id }) => id === seal.id);
    const [text, ...buttons] = offer(session, table, seal, parts) ?? [];
    if (all) return h("div.stack", h("p", text ?? `${sealed(seal)}.`), h("div.row", buttons));
    const mark = `${seal.id} ${seal.refused_by ? "refused" : seal.asked}`;
    const seen = session.keys.dismissed ?? [];
    if (!text || seen.includes(mark)) return null;
    const later = () => {
      changeKeys(session.id, (keys) => {
        keys.dismissed = [...seen, mark].slice(-40);
      });
      session.changed();
    };
    const asked = seal.asked && parts.some((part) => part.role === "player" && !part.agreed);
    const dismiss = !asked && h("button.button.small.quiet", { onclick: later }, "Later, in Seats");
    return h("div.notice", h("p", text), h("div.row", buttons, dismiss));
  });
}

/** @param {Session} session @param {Table} table */
async function fetchParts(session, { info }) {
  const tokens = heldTokens(session);
  const about = JSON.stringify([info.seals, tokens]);
  if (about === known.about) return;
  known.about = about;
  const answers = tokens.map(async (token) => {
    const parts = await call(`${session.path}/seals`, { token }).catch((error) => {
      if (error.status !== 401) known.about = "";
      return [];
    });
    return parts.map((/** @type {Part} */ part) => ({ ...part, token }));
  });
  const parts = (await Promise.all(answers)).flat();
  if (about !== known.about) return;
  known.parts = parts;
  session.changed();
}

/** @param {Seal} seal */
function sealed({ author, what }) {
  return author ? `Any ${what} that ${author} kept are sealed` : `Earlier ${what} are sealed`;
}

/** A sentence and its buttons, if this device has a part to play.
 * @param {Session} session @param {Table} table @param {Seal} seal @param {Part[]} parts
 * @returns {Child[] | null} */
function offer(session, table, seal, parts) {
  const holder = table.info.seats.find(({ name }) => name === seal.seat)?.person;
  if (!holder) return null;
  /** @param {Part} part @param {string} label @param {string} answer */
  const button = ({ token }, label, answer, primary = false) => {
    const body = { answer, holding: heldTokens(session) };
    const onclick = () => attempt(call(`${session.path}/seals/${seal.id}`, { token, body }));
    return h("button.button.small", { class: { primary }, onclick }, label);
  };
  const beside =
    seal.same_device.length > 0 && ` That device also plays for ${listOf(seal.same_device)}.`;
  const [author, taker] = ["author", "holder"].map((x) => parts.find(({ role }) => role === x));
  if (author) {
    const who = taker
      ? "This device has the seat again."
      : `Someone on another device has sat down as “${holder}”, and cannot see them.${beside || ""}`;
    const label = `I am ${author.name}: open them${taker ? "" : " for that person"}`;
    return [`${sealed(seal)}. ${who}`, button(author, label, "agree", Boolean(taker))];
  }
  const command = ["whoever runs the server, with ", h("code", `backroom unseal ${session.id}`)];
  const ways = [
    seal.author && `${seal.author}, on the device that had the seat, or `,
    command,
    ".",
  ];
  if (taker && !seal.waiting) {
    return [[`${sealed(seal)}. Too few players can vouch for you. Who can open them: `, ways]];
  }
  if (taker?.one_is_enough) {
    const who = seal.waiting?.join(" or ");
    return [`Your ${seal.what} are safe. They open once ${who} confirms that this is you.`];
  }
  if (taker && seal.asked) {
    const waiting = listOf(seal.waiting ?? []);
    return [[`${sealed(seal)}. You are waiting for ${waiting}. They can also be opened by `, ways]];
  }
  if (taker) {
    const text = [
      seal.refused_by && h("strong", `${seal.refused_by} said no. `),
      `${sealed(seal)}. All the other players together can open them. So can `,
      ways,
    ];
    return [text, button(taker, "Ask the players", "ask", true)];
  }
  const voter = parts.find(({ agreed }) => !agreed);
  if (!voter || !seal.asked || !seal.waiting) return null;
  if (voter.one_is_enough) {
    return [
      [
        h("strong", `Is ${holder} back?`),
        ` The host has given ${holder}’s seat to a new device. Check with ${holder} first: your yes shows that device the ${seal.what}.`,
      ],
      button(voter, `Yes, that is ${holder}`, "agree"),
      button(voter, "No, it is someone else", "refuse"),
    ];
  }
  const whose = seal.author ? `${seal.author}’s sealed` : "the sealed";
  return [
    [
      h("strong", `Whoever has sat down as “${holder}” asks to see ${whose} ${seal.what}.`),
      beside,
      seal.author &&
        ` Agree only if you know that this is ${seal.author}, or that ${seal.author} would agree.`,
    ],
    button(voter, `${voter.name} agrees`, "agree"),
    button(voter, "Refuse", "refuse"),
  ];
}
