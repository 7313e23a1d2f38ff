/** Opening a table, and taking seats at one. */

import { call, isGone } from "./api.js";
import { callWithKey } from "./key.js";
import { changeKeys, keysOf } from "./storage.js";
import { serverUrl } from "./urls.js";

/** @import { Keys } from "./storage.js" */
/**
 * @typedef {object} Plan
 * @property {string} game
 * @property {number} players
 * @property {Record<string, string>} bots levels, by seat
 * @property {Record<string, string>} here names, by seat, of the people on this device
 * @property {number} pace
 * @property {string} [pack]
 * @property {import("../types.js").UploadedFile[]} [files] a pack of one's own
 * @property {boolean} [advice]
 * @property {number} [timer]
 * @property {boolean} [over_days]
 * @property {import("../types.js").Values} [options]
 */

const FORMER_KEPT = 20;

/** As against a House or a GM. @param {{ name: string }} seat */
export function isPlayerSeat(seat) {
  return /^p\d+$/.test(seat.name);
}

/** Opens a table and goes to it. @param {Plan} plan */
export async function openTable({ here, ...body }) {
  const path = body.files ? "/api/uploads/tables" : "/api/tables";
  await enter(await callWithKey(path, { body }), here);
}

/** Opens a table with an exported game, and goes to it as its host. @param {File} file */
export async function importTable(file) {
  await enter(await callWithKey("/api/imports", { body: file }), {});
}

/** Opens a table at one position of a finished one, and goes to it.
 * @param {string} id @param {string | undefined} token @param {number} position
 * @param {Plan["here"]} here */
export async function playOn(id, token, position, here) {
  const made = await callWithKey(`/api/tables/${id}/play-on`, { token, body: { position } });
  const others = Object.entries(here).filter(([x]) => x !== made.seat && made.seats.includes(x));
  await enter(made, Object.fromEntries(others));
}

/** Opens or joins the table that follows a finished one, with all that this device held there.
 * @param {string} id @param {string} [sequel] the key of the one to open, if nobody has yet */
export async function playAgain(id, sequel) {
  const { seats, host, invite, shared } = keysOf(id);
  const held = [...Object.values(seats), ...(host ? [host] : [])];
  const links = new URLSearchParams();
  let [next, stored] = ["", false];
  // Seats go first, so that the others are told a name.
  for (const token of held.length ? held : [invite ?? ""]) {
    const place = await call(`/api/tables/${id}/again`, { token, body: { sequel } }).catch(
      (error) => {
        if (token !== host || !next || !isGone(error)) throw error; // a host's link can be replaced
      },
    );
    if (!place) continue;
    next = place.id;
    stored = changeKeys(next, (keys) => {
      keys.invite = place.invite;
      keys.shared ??= shared;
      if (place.role === "seat") keys.seats[place.seat] = token;
      if (place.role === "host") keys.host = token;
    });
    if (place.role === "spectator") links.append("invite", place.invite);
    else links.append(place.role, token);
  }
  go(next, links, stored);
}

/** @param {{ id: string, host_token: string, invite: string, seat?: string, token?: string }} made
 * @param {Plan["here"]} here the seats still to take */
export async function enter(made, here) {
  const seats = made.seat && made.token ? { [made.seat]: made.token } : {};
  const stored = changeKeys(made.id, (keys) => {
    Object.assign(keys, { host: made.host_token, invite: made.invite, seats });
  });
  const links = new URLSearchParams({ host: made.host_token });
  if (made.token) links.append("seat", made.token);
  for (const [seat, name] of Object.entries(here)) {
    links.append("seat", await takeSeat(made.id, made.invite, seat, name));
  }
  go(made.id, links, stored);
}

/** Where storage is blocked, the tokens travel in the address.
 * @param {string} id @param {URLSearchParams} links @param {boolean} stored */
function go(id, links, stored) {
  location.assign(serverUrl(stored ? `/t/${id}` : `/t/${id}#${links}`));
}

/** @param {string} id @param {string} invite @param {string} seat @param {string} name */
export async function takeSeat(id, invite, seat, name) {
  const { token } = await call(`/api/tables/${id}/seats/${seat}`, { body: { invite, name } });
  changeKeys(id, (keys) => {
    holdSeat(keys, seat, token);
  });
  return token;
}

/** @param {Keys} keys @param {string} seat @param {string} token */
export function holdSeat(keys, seat, token) {
  const replaced = keys.seats[seat];
  if (replaced && replaced !== token) keepFormer(keys, replaced);
  keys.seats[seat] = token;
}

/** A token that has lost its seat can still open what it sealed. @param {Keys} keys @param {string} token */
export function keepFormer(keys, token) {
  keys.former = [...new Set([...(keys.former ?? []), token])].slice(-FORMER_KEPT);
}

/** A bot's level when nobody has chosen: able beside the first player, forgiving against them.
 * @param {import("../types.js").SeatOffer} seat @param {import("../types.js").SeatOffer[]} seats */
export function usualLevel(seat, seats) {
  return seat.team === seats.find(isPlayerSeat)?.team ? "normal" : "easy";
}
