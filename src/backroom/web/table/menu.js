/** The table's menu, and undo. */

import { toast } from "../ui/announce.js";
import { coachSwitch } from "../ui/coach.js";
import { confirm, openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { select } from "../ui/fields.js";
import { themeSwitch } from "../ui/theme.js";
import { soundSwitch } from "../ui/turn-sound.js";
import { isTuckedAway, openChat } from "./chat.js";
import { exportGame } from "./exporting.js";
import { openPrivateLinks } from "./links.js";
import { openOrders } from "./orders.js";
import { drawSettings, openSeats } from "./seats.js";
import { attempt } from "./session.js";
import { downloadRecap } from "./story.js";
import { openNotifications } from "./turn-alert.js";

/** @import { Form, GameModule, Table } from "../types.js" */
/** @import { Session } from "./session.js" */

/** @param {Session} session @param {Table} opened @param {GameModule} game */
export function openMenu(session, opened, game) {
  /** @param {() => void} close */
  const draw = (close) => {
    const table = opened.now();
    /** @param {string} label @param {() => unknown} chosen */
    const item = (label, chosen) => {
      const onclick = () => {
        close();
        chosen();
      };
      return h("button.button", { key: label, onclick }, label);
    };
    const playing = table.seat && table.info.begun && !table.result;
    const forms = table.forms.filter((form) => !game.placedForms?.includes(form.name));
    const corrections = forms.filter((form) => form.overrules);
    const folded = corrections.length > 1 ? corrections : [];
    /** @param {Form[]} some */
    const drawForms = (some) =>
      h(
        "div.columns",
        some.map((form) => item(form.title, () => table.openForm(form.name))),
      );
    return h(
      "div.stack.menu",
      forms.length > 0 && h("h3.eyebrow", "In the game"),
      drawForms(forms.filter((form) => !folded.includes(form))),
      folded.length > 0 && h("details", h("summary", "Correct the table"), drawForms(folded)),
      playing && game.interrupt && drawInterrupts(table, game.interrupt),
      h("h3.eyebrow", "At the table"),
      h(
        "div.columns",
        item(session.keys.host ? "Seats and pace" : "Seats", () => openSeats(session, table)),
        (table.seat || session.keys.host) &&
          item("Continue on another device", () => openPrivateLinks(session, table)),
        (table.seat || session.keys.host) &&
          item("Notifications", () => openNotifications(session, table)),
        table.info.over_days && table.seat && item("Standing orders", () => openOrders(table)),
        playing && item("Step away", () => table.act({ action: "away", away: true })),
        item("Download the recap", () => downloadRecap(session)),
        item("Export the game", () => exportGame(session, table)),
        isTuckedAway(session, table) && item("Table talk", () => openChat(session)),
        session.keys.host && item("Delete the table", () => deleteTable(session)),
      ),
      !table.result && drawSettings(session, table),
      h("h3.eyebrow", "On this device"),
      session.seats.size > 0 && [coachSwitch(), soundSwitch()],
      themeSwitch(),
    );
  };
  openDialog({ title: "Menu", draw });
}

/** @param {Session} session */
export async function deleteTable(session) {
  const body = [
    h("p", "The game, its story and its talk will be gone for everyone. This cannot be undone."),
    h(
      "p.soft",
      session.unreadable
        ? "If it needs a newer Backroom, or a game that is not installed, it may yet open with those."
        : "To keep a copy, export the game first.",
    ),
  ];
  if (await confirm({ title: "Delete this table?", body, yes: "Delete it for good" })) {
    attempt(session.delete());
  }
}

/** @param {Table} table @param {string | ((table: Table) => string)} words */
function drawInterrupts(table, words) {
  const word = typeof words === "string" ? words : words(table);
  return select(
    `Stop and ask whether I want to ${word}`,
    [
      ["default", "When I have something at stake"],
      ["always", "At every chance"],
      ["never", "Never: I will say when"],
    ],
    table.info.interrupts ?? "default",
    (setting) => table.act({ action: "interrupts", setting }),
    table.info.over_days
      ? "Your standing orders answer first, unless this is “At every chance”."
      : "",
  );
}

/** @param {Session} session @param {Table} table */
export async function undo(session, table) {
  const { undo: kind, takes_back: target } = table.info;
  if (!kind || !target) return toast("You have no move to take back.");
  const { label, reach, latest } = target;
  if (kind !== "quiet" || !latest) {
    const logged = "Anything rolled or drawn since will come afresh, and the story will say so.";
    const body = [
      h("p", h("strong", label)),
      h("p", reach, " Later narration and private notes stay as they are."),
      kind !== "quiet" && h("p", logged, kind === "agreement" && " The others must agree."),
    ];
    const yes = kind === "agreement" ? "Ask the table" : "Take it back";
    if (!(await confirm({ title: "Take back your last move?", body, yes }))) return;
  }
  const done = await table.act({ action: "undo", label });
  if (done && kind === "quiet" && !session.privacyScreen.hides(table.seat))
    toast(`Taken back: ${label}.`);
}
