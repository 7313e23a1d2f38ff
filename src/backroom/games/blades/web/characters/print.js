/** Printing sheets: a preview, which is all that the print rules let onto the page. */

import { h, openDialog } from "/static/kit.js";

/** @import { Child } from "/static/types.js" */

/** Each `.paper` that `draw` gives begins a page. @param {() => Child} draw */
export function printPages(draw) {
  openDialog({
    title: "Print",
    wide: true,
    draw: () => [
      h(
        "div.row",
        h(
          "button.button.primary",
          { "data-focus": "next", onclick: () => print() },
          "Print these pages",
        ),
      ),
      h("div.printout.stack", { inert: true }, draw()),
    ],
  });
}
