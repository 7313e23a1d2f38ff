/** What a game's page may import from the shell (docs/page.md). */

export { call } from "./net/api.js";
export { callTool } from "./net/key.js";
export { recall, remember } from "./net/storage.js";
export { fileUrl, serverUrl } from "./net/urls.js";
export { toast } from "./ui/announce.js";
export { byHand } from "./ui/by-hand.js";
export { coach } from "./ui/coach.js";
export { confirm, openDialog } from "./ui/dialog.js";
export { dice, die } from "./ui/dice.js";
export { h } from "./ui/dom.js";
export { draftOf, localDraft } from "./ui/drafts.js";
export { explain } from "./ui/explain.js";
export { headHeight } from "./ui/head.js";
export { moveButton } from "./ui/moves.js";
export { narration, sendText } from "./ui/narration.js";
export { pictureUrl } from "./ui/pictures.js";
export { questionState } from "./ui/question-state.js";
export { redraw, showScreen } from "./ui/render.js";
export { chapter, storyLines } from "./ui/story-lines.js";
export { glossary, glossed, term } from "./ui/terms.js";
export { drawRestored, LENGTHS, textBox, tooLong } from "./ui/text-box.js";
export { themeSwitch } from "./ui/theme.js";
export { capital, listOf, percent, plural, signed } from "./ui/words.js";
