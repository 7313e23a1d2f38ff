/** A link to pass on: as text to copy, and as a QR code. */

import { toast } from "./announce.js";
import { h } from "./dom.js";
import { inputOf } from "./fields.js";

/** @param {import("../types.js").Invite} link */
export function drawQrCode({ url, qr }) {
  /** @param {Element} holder */
  const ref = (holder) =>
    holder.append(new DOMParser().parseFromString(qr, "image/svg+xml").documentElement);
  return h("div.qr", { key: url, role: "img", "aria-label": "The link as a QR code", ref });
}

/** @param {string} label @param {string} url */
export function drawLink(label, url) {
  const onfocus = (/** @type {Event} */ event) => inputOf(event).select();
  return h(
    "div.link",
    h(
      "div.field",
      h("label", h("span", label), h("input", { readonly: true, value: url, onfocus })),
    ),
    h("button.button", { onclick: copy, "aria-label": `Copy: ${label}` }, "Copy"),
  );
}

/** Over plain HTTP there is no `navigator.clipboard`, but the older command works.
 * @param {Event} event */
function copy(event) {
  inputOf(event).parentElement?.querySelector("input")?.select();
  toast(document.execCommand("copy") ? "Copied." : "The link is selected: copy it from there.");
}

export function drawUnshared() {
  return h(
    "p.hint",
    "Backroom is not shared, so other devices cannot open this link yet. Stop it, and start it again with ",
    h("code", "make run SHARE=1"),
    " or ",
    h("code", "backroom serve --share"),
    ". For distant friends, use ",
    h("code", "TUNNEL=1"),
    " or ",
    h("code", "--tunnel"),
    ". Your games will be waiting.",
  );
}
