/** Action cards, drawn. */

import { explain, h, pictureUrl, plural } from "/static/kit.js";
import { icon } from "./art.js";
import { mark } from "./widgets.js";

/** @import { Child } from "/static/types.js" */
/** @import { CardFace, Game } from "./types.js" */

const WORDY = 80; // characters of rules
const LONG_WORD = /\S{12}/;

/** The guide has the cards that heroes start with, and the view those earned since.
 * @param {Game} table */
export function knownCards({ guide, view }) {
  return { ...guide.cards, ...view.earned };
}

/** @param {CardFace} card */
function photo({ picture }) {
  const src = pictureUrl(picture);
  return src && h("img.photo", { src, alt: "", draggable: "false" });
}

/** @param {CardFace} card */
function rules({ text, boost }) {
  const pieces = text.split(/\[(\d+)\]/);
  return [
    h(
      "span.rules",
      pieces.map((piece, at) => (at % 2 ? h("b", `[${piece}]`) : piece)),
    ),
    boost &&
      h(
        "span.boost",
        mark(boost.colour, [h("span.unseen", `${boost.colour} `), "Boost:"]),
        " ",
        boost.text,
      ),
  ];
}

/**
 * @param {CardFace} card @param {Record<string, unknown>} props
 * @param {{ dice?: number, note?: Child }} [now] its dice as things stand, and a word on its state
 */
export function drawCard(card, props, { dice = card.dice, note } = {}) {
  const wordy = card.text.length + (card.boost?.text.length ?? 0) > WORDY;
  return h(
    `${props.onclick ? "button" : "div"}.card${wordy ? ".wordy" : ""}`,
    { "data-kind": card.kind, ...props },
    h("strong", { class: { long: LONG_WORD.test(card.name) } }, card.name),
    photo(card),
    h(
      "span.art",
      h("span.cooldown", h("span.unseen", " cooldown "), card.cooldown),
      icon(card.kind),
      h(
        "span.pips",
        Array.from({ length: dice }, () => h("i")),
        h("span.unseen", `, ${plural(dice, "die", "dice")}. `),
      ),
    ),
    rules(card),
    note && h("span.note", note),
  );
}

/** A card's name, which shows the rest when touched.
 * @param {Game} table @param {string} key @param {string} [classes] */
export function cardChip(table, key, classes = ".chip") {
  const { name, kind, text, cooldown, dice, boost, flavour } = knownCards(table)[key];
  const more = [
    photo(knownCards(table)[key]),
    h("p", text),
    h("p", `Cooldown ${cooldown}, ${plural(dice, "die", "dice")}.`),
    boost && h("p", `With a ${boost.colour} token: ${boost.text}`),
    flavour && h("p", h("em", flavour)),
  ];
  return explain([icon(kind), h("span", name)], name, more, classes);
}
