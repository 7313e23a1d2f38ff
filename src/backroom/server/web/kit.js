/** What a game's page may import from the shell (docs/page.md). */

export { call } from "./net/api.js";
export { recall, remember } from "./net/storage.js";
export { toast } from "./ui/announce.js";
export { confirm, openDialog } from "./ui/dialog.js";
export { dice, die } from "./ui/dice.js";
export { h } from "./ui/dom.js";
export { explain } from "./ui/explain.js";
export { redraw, showScreen } from "./ui/paint.js";
export { listOf, percent, plural } from "./ui/words.js";
