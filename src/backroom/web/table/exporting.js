/** Exporting the game as a file, with the table's agreement where it holds secrets. */

import { download } from "../net/api.js";
import { toast } from "../ui/announce.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { attempt } from "./session.js";

/** @import { Connection } from "../net/connection.js" */
/** @import { Table } from "../types.js" */
/** @import { Session } from "./session.js" */

/** The export that this page has proposed. @type {{ by: Connection, id: number } | null} */
let proposed = null;

/** @param {Session} session @param {string | undefined} token */
async function fetchFile(session, token) {
  if (await attempt(download(`${session.path}/export`, token))) {
    toast("Exported. Import the file on the front page of any Backroom.");
  }
}

/** @param {Session} session @param {Table} opened */
export function exportGame(session, opened) {
  if (opened.info.export === "free") return fetchFile(session, session.readerToken);
  const by = session.seats.get(opened.seat ?? "");
  /** @param {() => void} close */
  const draw = (close) => {
    const { info } = opened.now();
    const alone = !info.seats.some((seat) => seat.person && seat.name !== info.seat);
    const sealed = info.seals.length > 0;
    const secrets = sealed ? "every secret that is not sealed" : "every seat’s secrets";
    const ask = async () => {
      if (!by || !(await opened.act({ action: "export" }))) return;
      close();
      const proposal = by.state?.table.proposal;
      if (proposal?.kind === "export") proposed = { by, id: proposal.id };
      else fetchFile(session, by.token);
    };
    const again = () => {
      close();
      fetchFile(session, by?.token);
    };
    return h(
      "div.stack",
      h("p", `The file holds the game, with ${secrets}, and anyone can read it.`),
      sealed &&
        h("p", "Sealed notes stay out of it, and so its earlier steps cannot be looked at again."),
      by && !alone && h("p", "So the other players must agree. It downloads once they have."),
      by
        ? h("p.soft", "The story will say that you exported it.")
        : h("p", "So only a player can ask for it now, from their own seat."),
      by &&
        h(
          "div.row.end",
          info.export === "agreed" &&
            h("button.button", { onclick: again }, "Download the copy agreed before"),
          h("button.button.primary", { onclick: ask }, alone ? "Export it" : "Ask the table"),
        ),
    );
  };
  openDialog({ title: "Export the game", draw });
}

/** Downloads the file once the table has agreed. @param {Session} session */
export function followExport(session) {
  const info = proposed?.by.state?.table;
  if (!proposed || !info || info.proposal?.id === proposed.id) return;
  const closed = info.last_proposal;
  if (closed?.id === proposed.id && closed.outcome === "agreed") {
    fetchFile(session, proposed.by.token);
  }
  proposed = null;
}
