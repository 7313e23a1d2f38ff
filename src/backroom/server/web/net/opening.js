/** Opening a table, and taking seats at one. */

import { call } from "./api.js";
import { callWithKey } from "./key.js";
import { changeKeys, keysOf, recall } from "./storage.js";

/**
 * @typedef {object} Plan
 * @property {string} game
 * @property {number} players
 * @property {Record<string, string>} bots levels, by seat
 * @property {Record<string, string>} here names, by seat, of the people on this device
 * @property {string} [pack]
 * @property {string} [pack_of] a table whose pack is to be played again
 * @property {import("../types.js").UploadedFile[]} [files] a pack of one's own
 * @property {boolean} [advice]
 * @property {number} [timer]
 * @property {import("../types.js").Values} [options]
 */

const USUAL_PACE = 1;

/** As against a House or a GM. @param {{ name: string }} seat */
export function isPlayerSeat(seat) {
  return /^p\d+$/.test(seat.name);
}

/** Opens a table and goes to it.
 * @param {Plan} plan @param {string} [token] of the table that `pack_of` names */
export async function openTable({ here, ...plan }, token) {
  const body = { ...plan, pace: recall("pace", USUAL_PACE) };
  const made = await callWithKey(plan.files ? "/api/uploads/tables" : "/api/tables", {
    body,
    token,
  });
  await enter(made, here, plan.options);
}

/** Opens a table with an exported game, and goes to it as its host. @param {File} file */
export async function importTable(file) {
  await enter(await callWithKey("/api/imports", { body: file }), {}, undefined);
}

/** Opens a table at one position of a finished one, and goes to it.
 * @param {string} id @param {string | undefined} token @param {number} position
 * @param {Plan["here"]} here */
export async function playOn(id, token, position, here) {
  const made = await callWithKey(`/api/tables/${id}/play-on`, { token, body: { position } });
  const others = Object.entries(here).filter(([x]) => x !== made.seat && made.seats.includes(x));
  await enter(made, Object.fromEntries(others), keysOf(id).options);
}

/** @param {{ id: string, host_token: string, invite: string, seat?: string, token?: string }} made
 * @param {Plan["here"]} here the seats still to take @param {Plan["options"]} options */
async function enter(made, here, options) {
  const seats = made.seat && made.token ? { [made.seat]: made.token } : {};
  const stored = changeKeys(made.id, (keys) => {
    Object.assign(keys, { host: made.host_token, invite: made.invite, options, seats });
  });
  const links = new URLSearchParams({ host: made.host_token });
  if (made.token) links.append("seat", made.token);
  for (const [seat, name] of Object.entries(here)) {
    links.append("seat", await takeSeat(made.id, made.invite, seat, name));
  }
  location.assign(stored ? `/t/${made.id}` : `/t/${made.id}#${links}`);
}

/** @param {string} id @param {string} invite @param {string} seat @param {string} name */
export async function takeSeat(id, invite, seat, name) {
  const { token } = await call(`/api/tables/${id}/seats/${seat}`, { body: { invite, name } });
  changeKeys(id, (keys) => {
    keys.seats[seat] = token;
  });
  return token;
}

/** A bot's level when nobody has chosen: able beside the first player, forgiving against them.
 * @param {import("../types.js").SeatOffer} seat @param {import("../types.js").SeatOffer[]} seats */
export function usualLevel(seat, seats) {
  return seat.team === seats.find(isPlayerSeat)?.team ? "normal" : "easy";
}
