/** Reloads a page whose server has been upgraded, at a time when that loses nothing. */

import { call } from "./api.js";
import { hasUnsaved } from "./storage.js";
import { VERSION } from "./urls.js";

const RETRY_MS = 500;

/** @type {(() => boolean)[]} */
const objections = [hasUnsaved, isTyping, () => Boolean(document.querySelector("dialog[open]"))];
let outdated = false;

/** No upgrade reloads the page while `test` is true. @param {() => boolean} test */
export function putOffReloadWhile(test) {
  objections.push(test);
}

export async function reloadIfUpgraded() {
  const answer = await call("/static/version.json").catch(() => null);
  if (outdated || !VERSION || !answer || answer.version === VERSION) return;
  outdated = true;
  const timer = setInterval(() => {
    if (!navigator.onLine || objections.some((test) => test())) return;
    clearInterval(timer);
    location.reload();
  }, RETRY_MS);
}

function isTyping() {
  const box = document.activeElement;
  return Boolean(
    box?.matches("textarea, input:not([type=checkbox], [type=radio], [type=range])") &&
      "value" in box &&
      box.value,
  );
}
