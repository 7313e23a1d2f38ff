/** The dialog in which a seat, or the host for the table, says where notifications go. */

import { call } from "../net/api.js";
import { toast } from "../ui/announce.js";
import { browserNotificationSwitch } from "../ui/browser-notification.js";
import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { inputOf, select } from "../ui/fields.js";
import { redraw } from "../ui/render.js";
import { reason } from "../ui/words.js";

/** @import { DestinationState, NotificationState } from "../generated.js" */
/** @import { Table } from "../types.js" */
/** @import { Session } from "./session.js" */

const SERVICES = { discord: "Discord", slack: "Slack", ntfy: "ntfy" };
const REMINDER_HOURS = [4, 12, 24, 48];

/** One destination, and the requests that change it. */
class Editor {
  /** @type {NotificationState | null} */
  state = null;
  typed = "";
  busy = false;
  error = "";
  tested = false;

  /** @param {Session} session @param {"seat" | "table"} whose @param {string} token */
  constructor(session, whose, token) {
    this.path = `${session.path}/notifications`;
    this.whose = whose;
    this.token = token;
  }

  /** @param {import("../net/api.js").Options} options */
  async send(options = {}, route = "") {
    if (this.busy) return false;
    Object.assign(this, { busy: true, error: "", tested: false });
    redraw();
    try {
      this.state = await call(this.path + route, { ...options, token: this.token });
    } catch (error) {
      this.error = reason(error);
    }
    this.busy = false;
    redraw();
    return !this.error;
  }

  async save() {
    if (!(await this.send({ body: { url: this.typed } }))) return;
    this.typed = "";
    await this.test();
  }

  async test() {
    this.tested = await this.send({ body: {} }, "/test");
    redraw();
  }
}

/** @param {Session} session @param {Table} table */
export function openDialogFor(session, table) {
  const seatToken = table.seat && session.seats.get(table.seat)?.token;
  const { host } = session.keys;
  const own = seatToken ? new Editor(session, "seat", seatToken) : null;
  const tables = host ? new Editor(session, "table", host) : null;
  own?.send();
  tables?.send();
  const whose = session.seats.size > 1 ? table.nameOf(table.seat ?? "") : "you";
  const draw = () =>
    h(
      "div.stack",
      h("p", "Get a message when the game waits for someone who is not looking at the table."),
      own &&
        drawEditor(
          own,
          `For ${whose}`,
          "Choose a place that only you read: being asked can be a secret.",
        ),
      tables
        ? drawEditor(
            tables,
            "For the whole table",
            "For the group’s channel. It is told only what a spectator may know.",
          )
        : own?.state?.table && drawHosts(own.state.table),
      own && [h("h3.eyebrow", "On this device"), browserNotificationSwitch()],
    );
  openDialog({ title: "Notifications", draw });
}

/** Says so if the server has given up on a destination of this device's. @param {Session} session */
export async function warnOfDeadDestination(session) {
  const tokens = [...session.seats.values()].map(({ token }) => token);
  for (const token of tokens.length ? tokens : [session.keys.host]) {
    /** @type {NotificationState | null} */
    const state =
      token && (await call(`${session.path}/notifications`, { token }).catch(() => null));
    if (state?.seat?.given_up || state?.table?.given_up) {
      const whose = state.seat?.given_up ? "Your" : "The table’s";
      return toast(
        `${whose} notifications have stopped. See “Notifications” in the menu.`,
        "error",
      );
    }
  }
}

/** @param {Editor} editor @param {string} title @param {string} advice */
function drawEditor(editor, title, advice) {
  const { state, whose } = editor;
  const destination = state?.[whose];
  return h(
    "section.stack",
    { key: whose, "aria-label": title },
    h("h3.eyebrow", title),
    !state && !editor.error && h("p.soft", "Loading…"),
    destination && drawDestination(editor, destination),
    state && !destination && drawUrlForm(editor, advice),
    editor.error && h("p.problem", { role: "alert" }, editor.error),
  );
}

/** @param {Editor} editor @param {string} advice */
function drawUrlForm(editor, advice) {
  if (!editor.state?.available) return h("p.soft", "This server sends no messages.");
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    editor.save();
  };
  const oninput = (/** @type {Event} */ event) => {
    editor.typed = inputOf(event).value;
  };
  const box = h("input", {
    value: editor.typed,
    oninput,
    required: true,
    inputmode: "url",
    autocomplete: "off",
    autocapitalize: "none",
    placeholder: "https://",
  });
  return h(
    "form.stack",
    { onsubmit },
    h(
      "div.field",
      h("label", h("span", "A Discord or Slack webhook’s URL, or an ntfy topic’s"), box),
      h("small", advice, " The URL is never shown again, to anyone."),
    ),
    editor.whose === "seat" &&
      h(
        "details",
        h("summary", "Where do I get one?"),
        h(
          "p",
          "ntfy needs no account. In its app, subscribe to a topic with a name that nobody could guess, and give https://ntfy.sh/ followed by that name.",
        ),
        h("p", "In Discord, edit a channel, and make a webhook under Integrations."),
        h("p", "In Slack, create an app, and turn on its Incoming Webhooks."),
      ),
    h(
      "div.row",
      h("button.button", { type: "submit", "aria-disabled": editor.busy }, "Save and send a test"),
    ),
  );
}

/** @param {Editor} editor @param {DestinationState} destination */
function drawDestination(editor, { service, remind, problem, given_up }) {
  const name = SERVICES[service];
  const hours = [...new Set([...REMINDER_HOURS, remind, 0])];
  const status = given_up
    ? `Messages have stopped. ${problem} A test that gets through starts them again.`
    : problem
      ? `${problem} Any message that is due will be tried again.`
      : `Messages go to ${name}.${editor.tested ? " It has accepted the test." : ""}`;
  /** @param {string} label @param {() => unknown} onclick */
  const button = (label, onclick) =>
    h("button.button", { onclick, "aria-disabled": editor.busy }, label);
  return [
    h("p", { role: "status", class: { problem: Boolean(problem) } }, status),
    select(
      "Send a reminder, up to three times",
      hours.map((each) => [
        each,
        each ? `Every ${each === 1 ? "hour" : `${each} hours`}` : "Never",
      ]),
      remind,
      (value) => editor.send({ body: { remind: Number(value) } }),
    ),
    h(
      "div.row",
      button("Send a test", () => editor.test()),
      button("Stop and forget the URL", () => editor.send({ method: "DELETE" })),
    ),
  ];
}

/** The table's destination, for someone who cannot change it. @param {DestinationState} destination */
function drawHosts({ service, problem, given_up }) {
  return [
    h("h3.eyebrow", "For the whole table"),
    h(
      "p.soft",
      given_up ? `Messages have stopped. ${problem}` : `Messages go to ${SERVICES[service]}.`,
      " The host can change that.",
    ),
  ];
}
