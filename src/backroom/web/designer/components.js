/** A pack's cards, maps and sheets, drawn from the data that its PDF is made of. */

import { h } from "../ui/dom.js";
import { inputOf } from "../ui/fields.js";
import { plural } from "../ui/words.js";
import { drawBlock, drawStats, drawText } from "./blocks.js";
import { drawMap } from "./map.js";

/** @import { Board, Card, Child, Components, Deck, Face, Sheet, TokenSet } from "../types.js" */
/** @import { Workspace } from "./workspace.js" */

/** The last drawing, which `render` skips while someone types.
 * @type {{ of: unknown[], drawn: Child }} */
let last = { of: [], drawn: null };

/** @param {Workspace} space */
export function drawComponents(space) {
  const { good, choices } = space;
  const { find = "" } = choices;
  if (!good?.components) return good && h("p.hint", good.undrawn);
  if (last.of[0] !== good || last.of[1] !== find) {
    last = { of: [good, find], drawn: drawAll(good.components, new Set(good.own), find) };
  }
  const oninput = (/** @type {Event} */ event) => space.choose({ find: inputOf(event).value });
  const label = "Find a card, map or sheet";
  return [
    h("input", { type: "search", value: find, oninput, placeholder: label, "aria-label": label }),
    last.drawn,
  ];
}

/** Whether any text within holds the words. @param {unknown} value @param {string} words @returns {boolean} */
function holds(value, words) {
  if (typeof value === "string") {
    return !value.startsWith("data:image/") && value.toLowerCase().includes(words);
  }
  return typeof value === "object" && Object.values(value ?? {}).some((x) => holds(x, words));
}

/** What the designer wrote comes before what the pack inherits.
 * @param {Components} all @param {Set<string>} own names @param {string} find */
function drawAll(all, own, find) {
  const words = find.trim().toLowerCase();
  /** @type {<T>(parts: T[]) => T[]} */
  const found = (parts) => (words ? parts.filter((part) => holds(part, words)) : parts);
  const isOwn = (/** @type {Card} */ card) => own.has(card.face.title);
  const decks = all.decks.map((deck) => ({ ...deck, cards: found(deck.cards) }));
  const yours = decks.flatMap((deck) => deck.cards.filter(isOwn).map((x) => drawCard(x, deck)));
  const mixed = decks.some((deck) => !deck.cards.every(isOwn));
  const folded = !words && mixed;
  const sections = [
    section("Maps", found(all.maps).map(drawMap)),
    !words && mixed && section("Your cards", yours, "cards"),
    section("The scenario", found(all.scenario).map(drawSheet)),
    decks.map((deck) => {
      const count = deck.cards.reduce((sum, card) => sum + card.copies, 0);
      const cards = deck.cards.map((card) => drawCard(card, deck));
      return section(`${deck.name}: ${plural(count, "card")}`, cards, "cards", folded);
    }),
    section("Boards", found(all.boards).map(drawBoard), "stack", !words),
    section("Sheets", found(all.sheets).map(drawSheet), "stack", !words),
    section("Tokens", found(all.tokens).map(drawTokens), "stack", !words),
    section("Rules", found(all.rules).map(drawSheet), "stack", !words),
  ].flat();
  const { ink, accent, lettering } = all.look;
  return h(
    "div.stack.components",
    { style: { "--paper-ink": ink, "--paper-accent": accent }, "data-lettering": lettering },
    !words && h("header", h("h2", all.title), all.premise && h("p.premise", all.premise)),
    sections.some(Boolean)
      ? sections
      : words && h("p.soft", "Nothing in the pack has those words."),
  );
}

/** @param {string} title @param {Child[]} parts */
function section(title, parts, layout = "stack", folded = false) {
  return (
    parts.length > 0 &&
    h(
      "details",
      { key: title.split(":")[0], open: !folded },
      h("summary.eyebrow", title),
      h(`div.${layout}`, parts),
    )
  );
}

/** @param {Card} card @param {Deck} deck */
function drawCard({ face, copies, reverse }, deck) {
  return [
    drawFace(face, deck, copies > 1 ? `×${copies}` : ""),
    reverse && drawFace(reverse, deck, "reverse"),
  ];
}

/** @param {Face} face @param {Deck} deck @param {string} badge */
function drawFace({ title, kind, stats, text, flavour, footer, colour, picture }, deck, badge) {
  return h(
    "article.paper.card",
    { "data-colour": colour ?? deck.colour },
    h("header", h("p.kind", h("span", kind || deck.name), h("span", badge)), h("h3", title)),
    picture && h("img.picture", { src: picture, alt: "" }),
    stats.length > 0 && drawStats(stats),
    text.map(drawText),
    flavour && h("p.story-text.flavour", flavour),
    footer && h("p.aside", footer),
  );
}

/** @param {Sheet} sheet */
function drawSheet({ title, subtitle, blocks, secret }) {
  return h(
    "article.paper.sheet",
    h(
      "header",
      secret && h("p.kind", "Only for whoever runs the game"),
      h("h3", title),
      subtitle && h("p.story-text", subtitle),
    ),
    blocks.map(drawBlock),
  );
}

/** @param {Board} board */
function drawBoard({ name, spaces, blocks, picture }) {
  return h(
    "article.paper.sheet",
    h("header", picture && h("img.picture", { src: picture, alt: "" }), h("h3", name)),
    h(
      "div.spaces",
      spaces.map(({ label, text }) => h("div", h("strong", label), h("p.aside", text))),
    ),
    blocks.map(drawBlock),
  );
}

/** @param {TokenSet} set */
function drawTokens({ name, tokens, note }) {
  return h(
    "article.paper.sheet",
    h("header", h("h3", name), note && h("p.aside", note)),
    h(
      "ul.row",
      tokens.map(({ label, value, copies, colour }) =>
        h(
          "li.token",
          { "data-colour": colour },
          value && h("strong", value),
          h("span", label),
          copies > 1 && h("span", `×${copies}`),
        ),
      ),
    ),
  );
}
