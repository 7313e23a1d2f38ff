import { showFront } from "./front/front.js";
import { showTable } from "./table/screen.js";

const id = /^\/t\/([^/]+)/.exec(location.pathname)?.[1];
if (id) showTable(id);
else showFront();

// A page brought back by the Back button would show old turns over closed sockets.
addEventListener("pageshow", (event) => event.persisted && location.reload());
