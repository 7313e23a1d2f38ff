/** Light or dark. Every colour is a `light-dark()` pair, so the root's scheme decides them all. */

import { recall, remember } from "../net/storage.js";
import { select } from "./fields.js";

function wear() {
  document.documentElement.dataset.theme = recall("theme", "auto");
}

export function themeSwitch() {
  /** @param {string} theme */
  const chosen = (theme) => {
    remember("theme", theme);
    wear();
  };
  return select(
    "Theme",
    [
      ["auto", "As on this device"],
      ["light", "Light"],
      ["dark", "Dark"],
    ],
    recall("theme", "auto"),
    chosen,
  );
}

wear();
addEventListener("storage", wear); // chosen in another tab
