/** The story's lines. */

import { chapter, h, storyLines } from "/static/kit.js";

export const drawEvent = storyLines({
  case: chapter("premise"),
  turn: ({ data }) => h("h3", String(data.who), h("small", ` round ${data.round}`)),
});
