/** The first screen: this browser's drafts, each game's starter, and an upload. */

import { request } from "../net/api.js";
import { fileUrl, serverUrl } from "../net/urls.js";
import { toast } from "../ui/announce.js";
import { confirm } from "../ui/dialog.js";
import { h } from "../ui/dom.js";
import { namesOf } from "../ui/picture-files.js";
import { redraw } from "../ui/render.js";
import { themeSwitch } from "../ui/theme.js";
import { listOf, reason } from "../ui/words.js";
import { allDrafts, deleteDraft, newDraft } from "./drafts.js";
import { chooseFiles, isPack } from "./files.js";
import { cancelJobsOf } from "./jobs.js";

/** @import { GameOffer } from "../types.js" */
/** @import { PackDraft } from "./drafts.js" */
/** @import { PackFile } from "./files.js" */

const WHEN = new Intl.DateTimeFormat("en-GB", { dateStyle: "medium", timeStyle: "short" });
let starting = false;

/** A new draft's id. @param {PackFile[]} files */
export function startFrom(files, game = "") {
  return newDraft(files, (files.find(isPack) ?? files[0]).name, game).id;
}

/** @param {GameOffer} game */
async function useStarter({ name }) {
  if (starting) return;
  starting = true;
  try {
    const text = await (await request(`/api/games/${name}/starter`)).text();
    location.assign(`#${startFrom([{ name: `my-${name}.yaml`, text }], name)}`);
  } catch (error) {
    toast(reason(error), "error");
  }
  starting = false;
}

/** @param {GameOffer[]} games @param {string} problem */
export function drawStart(games, problem) {
  const drafts = allDrafts();
  const upload = () => chooseFiles((files) => location.assign(`#${startFrom(files)}`));
  return h(
    "main.front",
    h(
      "header.masthead",
      h("a.eyebrow", { href: serverUrl("/") }, "Backroom"),
      h("h1", { tabindex: -1, "data-focus": "rest" }, "Design a pack"),
      h("p", "Write your own scenario or cards. Then test it, tune it, print it and play it."),
    ),
    problem && h("p.problem", { role: "alert" }, problem),
    drafts.length > 0 &&
      h(
        "section.stack",
        { "aria-label": "Your drafts" },
        h("h2.eyebrow", "Your drafts"),
        h(
          "ul.yours",
          drafts.map((draft) => drawDraft(draft, games)),
        ),
        h("small", "Drafts are kept in this browser only. Download one to keep it safe."),
      ),
    h(
      "section.stack",
      h("h2.eyebrow", "Begin with a starter"),
      h("div.starters", games.map(drawStarter)),
    ),
    h(
      "section.stack",
      h("h2.eyebrow", "Or bring your own"),
      h(
        "div.panel.stack.upload",
        h(
          "p",
          "Drop a pack here: a workbook, or a YAML file with its spreadsheets and any file that it extends.",
        ),
        h("div.row", h("button.button", { onclick: upload }, "Choose files")),
      ),
    ),
    h("footer.row.end", themeSwitch()),
  );
}

/** @param {GameOffer} game */
function drawStarter(game) {
  const href = serverUrl(`/api/games/${game.name}/starter`);
  return h(
    "article.starter",
    { key: game.name, "aria-label": game.title },
    h("img", { src: fileUrl(`/games/${game.name}/cover.svg`), alt: "" }),
    h(
      "div.stack",
      h("h3", game.title),
      h("button.button.primary", { onclick: () => useStarter(game) }, "Start here"),
      h(
        "p.soft",
        "Or download it as ",
        h("a", { href, download: true }, "YAML"),
        " or as a ",
        h("a", { href: `${href}?format=xlsx`, download: true }, "workbook"),
        ".",
      ),
    ),
  );
}

/** @param {PackDraft} draft @param {GameOffer[]} games */
function drawDraft({ id, title, game, changed, files }, games) {
  const about = [games.find(({ name }) => name === game)?.title, WHEN.format(changed)];
  const onclick = async () => {
    const names = listOf(namesOf(files));
    const body = h("p", `This browser’s copy of ${names} will be gone for good.`);
    if (!(await confirm({ title: `Delete ${title}?`, body, yes: "Delete it" }))) return;
    cancelJobsOf(id);
    deleteDraft(id);
    redraw();
  };
  return h(
    "li",
    { key: id },
    h("a", { href: `#${id}` }, h("strong", title), h("small", about.filter(Boolean).join(" · "))),
    h("button.button.quiet", { onclick, "aria-label": `Delete ${title}` }, "Delete"),
  );
}
