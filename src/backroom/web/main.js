import { PREFIX, serverUrl } from "./net/urls.js";

const id = /^\/t\/([^/]+)/.exec(location.pathname.slice(PREFIX.length))?.[1];
// The server has the browser preload one screen or the other (server/static_files.py).
if (id) import("./table/screen.js").then(({ showTable }) => showTable(id));
else import("./front/front.js").then(({ showFront }) => showFront());

// A page brought back by the Back button would show old turns over closed sockets.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// Browsers offer it only over HTTPS and on localhost. The page works without it.
navigator.serviceWorker
  ?.register(serverUrl("/static/service-worker.js"), { scope: serverUrl("/") })
  .catch((error) => console.warn(error));
