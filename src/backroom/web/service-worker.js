/** Android shows a notification only through a service worker. This one handles no request and
 * keeps no cache, so it cannot serve a stale file. */

/** TypeScript cannot load a worker's types beside a page's. @type {any} */
const worker = self;

worker.addEventListener("install", () => worker.skipWaiting());

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  const url = event.notification.data?.url;
  if (url) event.waitUntil(show(new URL(url, worker.registration.scope).href));
});

/** @param {string} url */
async function show(url) {
  /** @type {{ url: string, focus: () => Promise<unknown> }[]} */
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  // A window's URL may be the one that it was opened with, token and all.
  const open = windows.find((each) => each.url.split("#")[0] === url.split("#")[0]);
  return open ? open.focus() : worker.clients.openWindow(url);
}
