/** Reloads a page whose server has been upgraded, at a time when that loses nothing. */

import { call } from "./api.js";
import { hasUnsaved } from "./storage.js";
import { VERSION } from "./urls.js";

const RETRY_MS = 500;
const CHECK_AGAIN_MS = 10_000;

/** @type {(() => boolean)[]} */
const objections = [hasUnsaved, isTyping, () => Boolean(document.querySelector("dialog[open]"))];
let outdated = false;
let nextCheck = 0;

/** No upgrade reloads the page while `test` is true. @param {() => boolean} test */
export function putOffReloadWhile(test) {
  objections.push(test);
}

export async function reloadIfUpgraded() {
  const answer = await call("/static/version.json").catch(() => null);
  if (!answer) {
    clearTimeout(nextCheck);
    nextCheck = setTimeout(reloadIfUpgraded, CHECK_AGAIN_MS);
    return;
  }
  if (outdated || !VERSION || answer.version === VERSION) return;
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
