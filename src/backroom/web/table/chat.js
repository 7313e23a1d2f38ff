/** Where table talk is shown: beside the story, or on a narrow screen behind a button. */

import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { localDraft } from "../ui/drafts.js";
import { inputOf } from "../ui/fields.js";
import { narrow } from "../ui/head.js";
import { redraw } from "../ui/render.js";
import { textBox } from "../ui/text-box.js";
import { othersAt } from "./presence-list.js";
import { attempt, nameOf } from "./session.js";

/** @import { Child, Line, Table } from "../types.js" */
/** @import { Draft } from "../ui/drafts.js" */
/** @import { Session } from "./session.js" */

const TITLE = "Table talk";
const BUBBLE = "M4 4h16v12H11l-5 4v-4H4z";

/** A line never changes, so each is drawn once. @type {WeakMap<Line, Child>} */
const drawn = new WeakMap();

/** The messages of each draft that this page is waiting to have accepted.
 * @type {WeakMap<Draft, string[]>} */
const sending = new WeakMap();

export function isTyping() {
  return Boolean(document.activeElement?.matches(".chat input"));
}

/** A game on one device leaves it in the menu. @param {Session} session @param {Table} table */
function isWanted(session, table) {
  return !table.info.begun || table.info.chat_length > 0 || othersAt(session, table).length > 0;
}

/** @param {Session} session @param {Table} table */
export function drawChatPanel(session, table) {
  if (narrow.matches || session.talk.open || !isWanted(session, table)) return null;
  return h(
    "aside.chat-panel",
    { "aria-label": TITLE },
    h(table.info.begun ? "h2.eyebrow" : "h2", TITLE),
    drawChat(session),
  );
}

/** @param {Session} session @param {Table} table */
export function drawChatButton(session, table) {
  if (!narrow.matches || !isWanted(session, table)) return null;
  const { unread } = session.talk;
  const label = unread ? `${TITLE}: ${unread} unread` : TITLE;
  return h(
    "button.button.quiet.small.chat-button",
    { "aria-label": label, class: { unread }, onclick: () => openChat(session) },
    h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: BUBBLE })),
    unread > 0 && h("span.badge.lit", unread),
  );
}

/** The menu's way in, where the page shows no other. @param {Session} session @param {Table} table */
export function isTuckedAway(session, table) {
  return session.seats.size > 0 && !isWanted(session, table);
}

/** @param {Session} session */
export function openChat(session) {
  const closed = () => {
    session.talk.open = false;
    redraw();
  };
  session.talk.open = true;
  openDialog({ title: TITLE, draw: () => drawChat(session), closed });
}

/** @param {Session} session */
function drawChat(session) {
  const { talk } = session;
  talk.markRead();
  /** @param {Line} line */
  const drawLine = (line) => {
    if (!drawn.has(line)) {
      const title = new Date(line.at).toLocaleString();
      const props = { key: line.n, title, "data-own": talk.isOwn(line) };
      drawn.set(line, h("li", props, h("bdi.speaker", line.name), " ", h("bdi", line.text)));
    }
    return drawn.get(line);
  };
  const unsent = [...talk.unsent].map(({ text }) => h("li.soft", h("em", "Sending: "), text));
  return h(
    "div.chat",
    h(
      "div.chat-lines",
      { tabindex: 0, role: "group", "aria-label": "What has been said" },
      talk.lines.length + unsent.length
        ? h("ol", talk.lines.map(drawLine), unsent)
        : h("p.soft", "Everyone at the table can read this. It stays out of the story."),
      talk.hasEarlier &&
        h(
          "button.button.quiet.small.earlier",
          { onclick: () => talk.showEarlier() },
          "Show earlier talk",
        ),
    ),
    session.seats.size ? drawSay(session) : h("small", "Only those with a seat can write."),
  );
}

/** The shown seat's. Behind the privacy screen it is the device's, which anyone there may see.
 * @param {Session} session */
function messageDraft({ id, shown, privacyScreen }) {
  const draft = localDraft("chat", id, privacyScreen.active ? "" : shown?.token);
  if (!sending.has(draft)) {
    sending.set(draft, []);
    // These were still unanswered when the page was last closed.
    if (draft.values.sending) putBack(draft, draft.text("sending"));
  }
  return draft;
}

/** Puts words before whatever is in the box. @param {Draft} draft @param {string} words */
function putBack(draft, words) {
  const text = [words, draft.text()].filter(Boolean).join(" ");
  draft.set({ text: text || undefined, sending: sending.get(draft)?.join(" ") || undefined });
}

/** The box is emptied for the next message at once, but the draft keeps this one until it is
 * accepted. @param {Session} session @param {Draft} draft */
async function say({ talk }, draft) {
  const [text, waiting] = [draft.text().trim(), sending.get(draft) ?? []];
  if (!text) return;
  waiting.push(text);
  draft.set({ text: undefined, sending: waiting.join(" ") });
  const accepted = await attempt(talk.say(text));
  waiting.splice(waiting.indexOf(text), 1);
  putBack(draft, accepted ? "" : text);
}

/** @param {Session} session */
function drawSay(session) {
  const { talk, seats, shown } = session;
  const info = shown?.state?.table;
  const label = seats.size > 1 && info ? `Message from ${nameOf(info, info.seat)}` : "Message";
  const draft = messageDraft(session);
  // The box is made anew when play begins, and the next key must not land on a move.
  const typing = isTyping();
  const ref = (/** @type {HTMLInputElement} */ box) => {
    if (typing || talk.open) queueMicrotask(() => box.focus({ preventScroll: true }));
  };
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    inputOf(event).closest(".chat")?.querySelector(".chat-lines")?.scrollTo(0, 0);
    say(session, draft);
  };
  // A new box for each seat, since the old one's Ctrl+Z would bring back its words.
  const key = session.privacyScreen.active ? null : info?.seat;
  return h(
    "form.chat-say",
    { onsubmit, onkeydown: (/** @type {Event} */ event) => event.stopPropagation() },
    textBox(draft, {}, { key, "aria-label": label, placeholder: label, enterkeyhint: "send", ref }),
    h("button.button.small", { type: "submit" }, "Send"),
  );
}
