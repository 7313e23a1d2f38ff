/** The browser's own notification, for a tab in the background, and its switch. */

import { recall, remember } from "../net/storage.js";
import { h } from "./dom.js";
import { inputOf } from "./fields.js";
import { redraw } from "./render.js";

const KEY = "browser-notifications";

/** @type {Notification | undefined} */
let raised;

const isPossible = () => isSecureContext && "Notification" in window;
const isOn = () => isPossible() && Notification.permission === "granted" && recall(KEY, false);
const worker = async () => navigator.serviceWorker?.getRegistration().catch(() => undefined);

/** A locked screen shows it to anyone, so neither text may hold a secret.
 * @param {string} title @param {string} body */
export async function raiseNotification(title, body) {
  if (!isOn()) return;
  const url = location.origin + location.pathname;
  const options = { body, tag: url, renotify: true, data: { url } };
  try {
    raised = new Notification(title, options);
    raised.onclick = () => focus();
  } catch {
    // Phones allow it only through a service worker.
    await (await worker())?.showNotification(title, options).catch(() => {});
  }
}

export async function clearNotification() {
  if (!isOn()) return;
  raised?.close();
  const tag = location.origin + location.pathname;
  const shown = await (await worker())?.getNotifications?.({ tag }).catch(() => []);
  for (const each of shown ?? []) each.close();
}

export function browserNotificationSwitch() {
  if (!isPossible()) {
    const why = isSecureContext
      ? "This browser has no notifications. An iPhone has them only for a page on its home screen."
      : "A browser raises notifications only for a site whose address begins with https.";
    return h("p.soft", why);
  }
  const onchange = async (/** @type {Event} */ event) => {
    const box = inputOf(event);
    remember(KEY, box.checked && (await Notification.requestPermission()) === "granted");
    box.checked = isOn();
    redraw();
  };
  const box = h("input", { type: "checkbox", checked: isOn(), onchange });
  return h(
    "div.field",
    h("label.check", box, "Notify me while this tab is in the background"),
    h(
      "small",
      Notification.permission === "denied"
        ? "The browser blocks this site’s notifications. Allow them in its site settings first."
        : "It needs the tab to stay open, and phones soon put a tab to sleep.",
    ),
  );
}
