/** The keys that a pack can have and the words of its grammar, to browse or to search. */

import { call } from "../net/api.js";
import { h } from "../ui/dom.js";
import { inputOf } from "../ui/fields.js";
import { redraw } from "../ui/render.js";
import { plural, reason } from "../ui/words.js";

/** @import { Reference, ReferenceTerm, ReferenceTopic } from "../types.js" */
/** @import { Workspace } from "./workspace.js" */

const MOST_FOUND = 40;

/** By game. A string says why it could not be had, and null that it is on its way.
 * @type {Map<string, Reference | string | null>} */
const fetched = new Map();
/** The titles of the topics that are unfolded. @type {Set<string>} */
const unfolded = new Set();
let query = "";

/** @param {string} game */
async function fetchReference(game) {
  fetched.set(game, null);
  fetched.set(game, await call(`/api/designer/reference/${game}`).catch(reason));
  redraw();
}

/** @param {Workspace} space */
export function drawReference({ game }) {
  if (!game) return null;
  if (!fetched.has(game.name)) fetchReference(game.name);
  const reference = fetched.get(game.name);
  if (!reference) return h("p.soft", { "aria-busy": true }, "Reading…");
  if (typeof reference === "string") {
    const onclick = () => fetchReference(game.name);
    return [
      h("p.problem", { role: "alert" }, reference),
      h("div.row", h("button.button", { onclick }, "Try again")),
    ];
  }
  const oninput = (/** @type {Event} */ event) => {
    query = inputOf(event).value;
    redraw();
  };
  const box = h("input", { type: "search", value: query, autocomplete: "off", oninput });
  return h(
    "div.stack.reference",
    h("h2", "What a pack can say"),
    h("div.field", h("label", h("span", "Find a key or a word"), box)),
    query.trim() ? drawFound([...reference.keys, ...reference.grammar]) : drawAll(reference),
  );
}

/** @param {Reference} reference */
function drawAll({ keys, grammar }) {
  return [
    h("h3.eyebrow", "Keys"),
    h(
      "p.soft",
      withCode(
        "Write each as `key: value`. What belongs to a key is indented under it, or put in `{ }`. Each entry of a list begins with `-`, or the list is put in `[ ]`. A required key can be left out if `extends` supplies it.",
      ),
    ),
    h("div", keys.map(drawTopic)),
    grammar.length > 0 && [
      h("h3.eyebrow", "Effects and rules"),
      h(
        "p.soft",
        withCode(
          "An effect is a verb with an amount. A rule is a list of effects that an event sets off. For a card that these cannot say, use the verb `by_hand`.",
        ),
      ),
      h("div", grammar.map(drawTopic)),
    ],
  ];
}

/** @param {ReferenceTopic} topic */
function drawTopic({ title, about, terms }) {
  const open = unfolded.has(title);
  const onclick = () => {
    if (!unfolded.delete(title)) unfolded.add(title);
    redraw();
  };
  return h(
    "section.topic",
    { key: title },
    h("button", { "aria-expanded": open, "data-topic": title, onclick }, title),
    open &&
      h(
        "div",
        about && h("p.soft.lines", withCode(about)),
        h(
          "ul",
          terms.map((term) => drawTerm(term)),
        ),
      ),
  );
}

/** A match in the name comes before one in the meaning. @param {ReferenceTopic[]} topics */
function drawFound(topics) {
  const plain = (/** @type {string} */ text) => text.toLowerCase().replaceAll("_", " ");
  const text = plain(query).replace(/:\s*$/, "").trim();
  /** @param {ReferenceTerm} term */
  const rank = ({ name, holds, meaning, reads }) => {
    const said = plain(`${name} ${holds} ${meaning} ${reads}`);
    const matches = [plain(name) === text, plain(name).includes(text)];
    return [...matches, text.split(/\s+/).every((word) => said.includes(word))].indexOf(true);
  };
  const found = topics
    .flatMap((topic) => topic.terms.map((term) => ({ topic, term, rank: rank(term) })))
    .filter((each) => each.rank >= 0)
    .sort((a, b) => a.rank - b.rank);
  const first = found.length > MOST_FOUND ? `. These are the first ${MOST_FOUND}` : "";
  return [
    h("p.soft", { role: "status" }, `${plural(found.length, "match", "matches")}${first}.`),
    h(
      "ul",
      found.slice(0, MOST_FOUND).map(({ topic, term }) => drawTerm(term, topic)),
    ),
  ];
}

/** @param {ReferenceTerm} term @param {ReferenceTopic} [found] its topic, if that is not above it */
function drawTerm({ name, holds, required, meaning, example, reads, topic }, found) {
  const explained = meaning || (found?.about.includes(`\`${name}\``) ? found.about : "");
  return h(
    "li.reference-term",
    h(
      "p.row",
      h("strong", h("code", name)),
      required && h("span.badge", "required"),
      found && drawLink(found.title, `in ${found.title}`),
    ),
    explained && h("p.lines", withCode(explained)),
    (holds || topic) && h("p.soft", withCode(holds), " ", topic && drawLink(topic, `See ${topic}`)),
    example && h("p.example", h("code", example), reads && h("q", reads)),
  );
}

/** @param {string} title @param {string} label */
function drawLink(title, label) {
  const onclick = () => {
    query = "";
    unfolded.add(title);
    redraw();
    requestAnimationFrame(() => {
      /** @type {HTMLElement | null} */
      const heading = document.querySelector(`[data-topic="${CSS.escape(title)}"]`);
      heading?.scrollIntoView();
      heading?.focus();
    });
  };
  return h("button.topic-link", { onclick }, label);
}

/** @param {string} text with code between backticks */
function withCode(text) {
  return text.split("`").map((piece, at) => (at % 2 ? h("code", piece) : piece));
}
