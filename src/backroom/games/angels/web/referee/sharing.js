/** The dialogs that take a position out of the page and bring one in: its link, its text, and a mission. */

import {
  callTool,
  drawRestored,
  h,
  localDraft,
  openDialog,
  redraw,
  textBox,
  toast,
} from "/static/kit.js";
import { MOST, textOf } from "./draft.js";
import { toFragment } from "./link.js";
import { load, messageOf, state, tooLarge } from "./store.js";

/** Over plain HTTP there is no clipboard API. @param {string} id */
async function copy(id) {
  const box = /** @type {HTMLInputElement} */ (document.getElementById(id));
  box.select();
  const copied = await navigator.clipboard?.writeText(box.value).then(
    () => true,
    () => false,
  );
  toast(copied || document.execCommand("copy") ? "Copied." : "It is selected: copy it from here.");
}

export async function showLink() {
  const link = new URL(await toFragment(textOf(state.draft)), location.href).href;
  const local = ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  const button = { "data-focus": "next", onclick: () => copy("link") };
  openDialog({
    title: "Share this position",
    draw: () => [
      h(
        "div.stack",
        h("p", "The link holds the whole position. Nothing is kept on the server."),
        h("input", { id: "link", "aria-label": "Link", readonly: true, value: link }),
        local &&
          h(
            "p.hint",
            "This address works on this computer only. To reach a phone, start Backroom with ",
            h("code", "backroom serve --share"),
            " and open the address that it prints.",
          ),
      ),
      h("div.row.end", h("button.button.primary", button, "Copy the link")),
    ],
  });
}

/** @param {string} text @param {string} name */
function download(text, name) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/yaml" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export async function showMission() {
  /** @type {import("./types.js").MissionText} */
  let mission;
  try {
    mission = await callTool("angels", "mission", textOf(state.draft));
  } catch (error) {
    toast(messageOf(error));
    return;
  }
  let whole = true;
  /** @param {string} label @param {boolean} value */
  const choice = (label, value) => {
    const onclick = () => {
      whole = value;
      redraw();
    };
    return h("button.button.small", { "aria-pressed": whole === value, onclick }, label);
  };
  const box = { id: "mission", "aria-label": "Mission", rows: 16, wrap: "off", readonly: true };
  const save = () => download(mission.pack, "my-mission.yaml");
  openDialog({
    title: "This map as a mission",
    wide: true,
    draw: () => [
      h(
        "div.stack",
        h("div.row", choice("A whole pack", true), choice("Only the map", false)),
        h(
          "p",
          whole
            ? "It has your map, enemies and behaviour card. Drop it on the front page to play it or work on it."
            : "Paste it over the map of a mission in your pack. The heroes start on T, and c marks each object.",
        ),
        h("textarea.source", { ...box, value: whole ? mission.pack : mission.map }),
      ),
      h(
        "div.row.end",
        whole && h("button.button", { onclick: save }, "Download"),
        h(
          "button.button.primary",
          { "data-focus": "next", onclick: () => copy("mission") },
          "Copy",
        ),
      ),
    ],
  });
}

/** Windows editors may save as UTF-16, or in their own code page. @param {File} file */
async function readFile(file) {
  if (file.size > MOST.bytes) throw tooLarge();
  const bytes = new Uint8Array(await file.arrayBuffer());
  const encoding = { 255: "utf-16le", 254: "utf-16be" }[bytes[0]] ?? "utf-8";
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

export function showText() {
  const start = (!state.busy && state.answer?.before.text) || textOf(state.draft);
  const draft = localDraft("angels.referee text");
  const text = () => String(draft.values.text ?? start);
  let restored = "text" in draft.values;
  let [problem, fromFile] = ["", ""];
  const discard = () => {
    [restored, problem] = [false, ""];
    draft.clear();
  };
  /** @param {() => void} close @param {File} [file] */
  const use = async (close, file) => {
    const typed = "text" in draft.values && draft.text() !== fromFile;
    try {
      const given = file ? await readFile(file) : text();
      // A refused file is shown, to be mended, but never in place of what was typed.
      const shown = !(file && typed);
      if (file && shown) {
        fromFile = given;
        draft.set({ text: given });
      }
      await load(given);
      if (shown && text() === given) draft.clear();
      close();
    } catch (error) {
      problem = (file ? `${file.name}: ` : "") + messageOf(error);
      redraw();
    }
  };
  openDialog({
    title: "The position as text",
    wide: true,
    draw: (close) => {
      /** @param {{ target: HTMLInputElement }} event */
      const onchange = ({ target }) => {
        if (target.files?.length) use(close, target.files[0]);
        target.value = "";
      };
      const box = { id: "text", "aria-label": "Position", rows: 16, wrap: "off" };
      const raw = { spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
      const pick = () => document.getElementById("file")?.click();
      return [
        h(
          "div.stack",
          h("p", "Edit it, or paste another. ", h("code", "backroom enemy-turn"), " reads it too."),
          restored && drawRestored(discard),
          textBox(draft, { start, limit: MOST.bytes }, { ...box, ...raw, class: "source" }),
          h("p.problem", { role: "alert" }, problem),
        ),
        h(
          "div.row.end",
          h("button.button", { onclick: () => copy("text") }, "Copy"),
          h("button.button", { onclick: () => download(text(), "position.yaml") }, "Download"),
          h("button.button", { onclick: pick }, "Load a file"),
          h("input", { id: "file", type: "file", hidden: true, onchange }),
          h("button.button.primary", { onclick: () => use(close) }, "Use this text"),
        ),
      ];
    },
  });
}
