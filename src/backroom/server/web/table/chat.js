/** Where table talk is shown: beside the story, or on a narrow screen behind a button. */

import { openDialog } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { inputOf, NOTE_LENGTH } from "../ui/fields.js";
import { redraw } from "../ui/paint.js";
import { othersAt } from "./company.js";
import { attempt, nameOf } from "./sitting.js";

/** @import { Child, Line, Table } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */

const TITLE = "Table talk";
const BUBBLE = "M4 4h16v12H11l-5 4v-4H4z";

/** As in screens.css, where the story goes under the board. */
const narrow = matchMedia("(max-width: 62rem)");
narrow.addEventListener("change", redraw);

/** A line never changes, so each is drawn once. @type {WeakMap<Line, Child>} */
const drawn = new WeakMap();

export function isTyping() {
  return Boolean(document.activeElement?.matches(".chat input"));
}

/** A game on one device leaves it in the menu. @param {Sitting} sitting @param {Table} table */
function isWanted(sitting, table) {
  return !table.info.begun || table.info.chat_length > 0 || othersAt(sitting, table).length > 0;
}

/** @param {Sitting} sitting @param {Table} table */
export function drawChatPanel(sitting, table) {
  if (narrow.matches || sitting.talk.open || !isWanted(sitting, table)) return null;
  return h(
    "aside.chat-panel",
    { "aria-label": TITLE },
    h(table.info.begun ? "h2.eyebrow" : "h2", TITLE),
    drawChat(sitting),
  );
}

/** @param {Sitting} sitting @param {Table} table */
export function drawChatButton(sitting, table) {
  if (!narrow.matches || !isWanted(sitting, table)) return null;
  const { unread } = sitting.talk;
  const label = unread ? `${TITLE}: ${unread} unread` : TITLE;
  return h(
    "button.button.quiet.small.chat-button",
    { "aria-label": label, class: { unread }, onclick: () => openChat(sitting) },
    h("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: BUBBLE })),
    unread > 0 && h("span.badge.lit", unread),
  );
}

/** The menu's way in, where the page shows no other. @param {Sitting} sitting @param {Table} table */
export function isTuckedAway(sitting, table) {
  return sitting.seats.size > 0 && !isWanted(sitting, table);
}

/** @param {Sitting} sitting */
export function openChat(sitting) {
  const closed = () => {
    sitting.talk.open = false;
    redraw();
  };
  sitting.talk.open = true;
  openDialog({ title: TITLE, draw: () => drawChat(sitting), closed });
}

/** @param {Sitting} sitting */
function drawChat(sitting) {
  const { talk } = sitting;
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
    ),
    sitting.seats.size ? drawSay(sitting) : h("small", "Only those with a seat can write."),
  );
}

/** @param {Sitting} sitting */
function drawSay({ talk, seats, shown }) {
  const info = shown?.state?.table;
  const label = seats.size > 1 && info ? `Message from ${nameOf(info, info.seat)}` : "Message";
  // The box is made anew when play begins, and the next key must not land on a move.
  const typing = isTyping();
  const ref = (/** @type {HTMLInputElement} */ box) => {
    box.value = talk.draft;
    if (typing || talk.open) queueMicrotask(() => box.focus({ preventScroll: true }));
  };
  const oninput = (/** @type {Event} */ event) => {
    talk.draft = inputOf(event).value;
  };
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const box = /** @type {HTMLInputElement} */ (inputOf(event).querySelector("input"));
    const text = talk.draft.trim();
    if (!text) return;
    box.value = talk.draft = "";
    box.closest(".chat")?.querySelector(".chat-lines")?.scrollTo(0, 0);
    if (!(await attempt(talk.say(text))) && !talk.draft) box.value = talk.draft = text;
  };
  return h(
    "form.chat-say",
    { onsubmit, onkeydown: (/** @type {Event} */ event) => event.stopPropagation() },
    h("input", {
      "aria-label": label,
      placeholder: label,
      maxlength: NOTE_LENGTH,
      autocomplete: "off",
      enterkeyhint: "send",
      oninput,
      ref,
    }),
    h("button.button.small", { type: "submit" }, "Send"),
  );
}
