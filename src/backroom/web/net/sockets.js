/** Opens a table's WebSockets. */

import { serverUrl } from "./urls.js";

/** The one from early-socket.js, until it is taken. @type {WebSocket | undefined} */
let early = Reflect.get(window, "earlySocket");

/** It may be open already. @param {string} tableId @param {string} run the server's, as last heard */
export function openSocket(tableId, run) {
  const spare = early;
  early = undefined;
  if (spare && spare.readyState <= WebSocket.OPEN) return spare;
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  const path = serverUrl(`/api/tables/${tableId}/live`);
  return new WebSocket(`${scheme}://${location.host}${path}?run=${run}`);
}
