/** Opens a table's socket while the modules still load, for net/sockets.js to take over. It is a
 * classic script, since a module would have to wait for them. */

{
  const [, path, id] = /^(.*)\/t\/([^/]+)$/.exec(location.pathname) ?? [];
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const isTable = new URL(script.src).pathname.startsWith(`${path}/static/@`);
  // A link's tokens are checked first, which may take longer than the server waits for one.
  if (isTable && !location.hash) {
    const origin = location.origin.replace("http", "ws");
    const earlySocket = new WebSocket(`${origin}${path}/api/tables/${id}/live?run=`);
    Object.assign(window, { earlySocket });
  }
}
