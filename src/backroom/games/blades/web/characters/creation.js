/** Creating a scoundrel, one step to a screen. Nothing is sent until the last. */

import { draftOf, h, openDialog, textBox } from "/static/kit.js";
import { chips, sending } from "../chip-form.js";
import { sparingKept } from "../files.js";
import { dots, formOf, marks } from "../pieces.js";
import { byAttribute, drawBest } from "../ratings.js";

/** @import { Child } from "/static/types.js" */
/** @import { Blades, CharactersGuide } from "../types.js" */
/** @typedef {{ title: string, needs: string[], draw: (maker: Maker) => Child }} Page */

const DOTS = [
  "primary",
  "primary",
  "secondary",
  "heritage_dot",
  "background_dot",
  "third_dot",
  "fourth_dot",
];
/** What depends on the playbook, and is chosen again with another. */
const OF_THE_PLAYBOOK = [...DOTS, "ability", "friend", "rival"];

class Maker {
  /** @param {Blades} table @param {CharactersGuide} guide */
  constructor(table, guide) {
    this.table = table;
    this.guide = guide;
    this.stored = draftOf(table, "created scoundrel");
  }

  /** @param {string} field */
  text(field) {
    return String(this.stored.values[field] ?? "").trim();
  }

  get playbook() {
    const name = this.text("playbook").toLowerCase();
    return this.guide.playbooks.find((each) => each.name.toLowerCase() === name);
  }

  get bringsDots() {
    return Object.keys(this.playbook?.actions ?? {}).length > 0;
  }

  /** The dots so far. @param {string} [without] a field to leave out */
  ratings(without) {
    const ratings = { ...this.playbook?.actions };
    for (const field of DOTS.slice(this.bringsDots ? 3 : 0)) {
      const key = field !== without && this.text(field);
      if (key) ratings[key] = (ratings[key] ?? 0) + 1;
    }
    return ratings;
  }

  /** @param {string} field @param {string} label @param {string} [placeholder] */
  box(field, label, placeholder) {
    const about = { field, kind: /** @type {const} */ ("name"), label: h("span.eyebrow", label) };
    return h("div.field", { key: `box ${field}` }, textBox(this.stored, about, { placeholder }));
  }

  /** Suggestions that fill a box, in which the player may add a detail or write another.
   * @param {string} field @param {string} legend @param {string[]} options @param {string} label */
  suggested(field, legend, options, label) {
    const chosen = options.findLast((each) => this.text(field).startsWith(each));
    const choices = options.map((each) => ({ value: each, label: each }));
    return [
      options.length > 0 &&
        chips(field, legend, choices, chosen, (value) => this.stored.set({ [field]: value })),
      this.box(field, options.length ? label : legend),
    ];
  }

  /** @param {string} field @param {string} legend */
  dot(field, legend) {
    const [before, now] = [this.ratings(field), this.ratings()];
    const adds = DOTS.filter((each) => each === field).length;
    /** @param {{ key: string, name: string, text: string }} action */
    const drawOne = ({ key, name, text }) => {
      const props = {
        type: "radio",
        name: field,
        "aria-label": name,
        checked: this.text(field) === key,
        disabled: (before[key] ?? 0) + adds > this.guide.most_at_first,
        onchange: () => this.stored.set({ [field]: key }),
      };
      return h(
        "label.chip",
        { key, title: text },
        h("input", props),
        name,
        dots(now[key] ?? 0, this.guide.most_at_first),
      );
    };
    const chosen = this.table.guide.actions.find(({ key }) => key === this.text(field));
    return h(
      "fieldset.chips.dot-picker",
      { key: field },
      h("legend.eyebrow", legend),
      h(
        "div",
        byAttribute(this.table).map(([name, actions]) =>
          h("div", h("small", name), actions.map(drawOne)),
        ),
      ),
      h(
        "small",
        chosen
          ? `${chosen.name}: ${chosen.text}`
          : `No action starts with more than ${this.guide.most_at_first} dots.`,
      ),
    );
  }

  /** @param {string} field @param {string} value @param {Child} content @param {() => void} [first] */
  card(field, value, content, first) {
    const chosen = this.text(field) === value;
    const onclick = () => {
      if (!chosen) first?.();
      this.stored.set({ [field]: value });
    };
    return h(
      "li",
      { key: value },
      h(
        "button.card",
        { type: "button", "aria-pressed": chosen, onclick },
        h("strong.card-name", value),
        content,
      ),
    );
  }
}

/** @type {Page[]} */
const PAGES = [
  { title: "Choose a playbook", needs: ["playbook"], draw: drawPlaybooks },
  {
    title: "Where is your family from?",
    needs: ["heritage", "heritage_dot"],
    draw: (maker) => [
      maker.suggested(
        "heritage",
        "Heritage",
        maker.guide.heritages,
        "Add a detail, or write your own",
      ),
      maker.dot("heritage_dot", "A dot for your heritage"),
    ],
  },
  {
    title: "What did you do before?",
    needs: ["background", "background_dot"],
    draw: (maker) => [
      maker.suggested(
        "background",
        "Background",
        maker.table.guide.backgrounds,
        "Add a detail, or write your own",
      ),
      maker.dot("background_dot", "A dot for your background"),
    ],
  },
  {
    title: "Two more dots, anywhere",
    needs: ["third_dot", "fourth_dot"],
    draw: (maker) => [maker.dot("third_dot", "One dot"), maker.dot("fourth_dot", "And the last")],
  },
  { title: "Choose a special ability", needs: ["ability"], draw: drawAbilities },
  {
    title: "Who do you know?",
    needs: ["friend", "rival"],
    draw: (maker) => {
      /** @param {string} other */
      const known = (other) =>
        (maker.playbook?.friends ?? []).filter((each) => each !== maker.text(other));
      return [
        maker.suggested("friend", "A close friend", known("rival"), "Or name your friend"),
        maker.suggested("rival", "A rival", known("friend"), "Or name your rival"),
      ];
    },
  },
  {
    title: "How do you shed stress?",
    needs: ["vice", "purveyor"],
    draw: (maker) => [
      maker.suggested("vice", "Vice", maker.guide.vices, "Add a detail, or write your own"),
      maker.box("purveyor", "Purveyor: who supplies it, and where"),
    ],
  },
  {
    title: "Who are you?",
    needs: ["name"],
    draw: (maker) => [
      maker.box("name", "Name"),
      maker.box("alias", "Alias, if any"),
      maker.box("look", "Look, in a few words"),
      h(
        "div.paper.stack",
        h("strong.card-name", maker.text("playbook")),
        drawBest(maker.table.guide.actions, maker.ratings()),
        h(
          "small",
          ["heritage", "background", "ability", "vice"].map((each) => maker.text(each)).join(" · "),
        ),
      ),
    ],
  },
];

/** @param {Maker} maker */
function drawPlaybooks(maker) {
  const { playbooks } = maker.guide;
  const afresh = () =>
    maker.stored.set(Object.fromEntries(OF_THE_PLAYBOOK.map((each) => [each, ""])));
  const own = maker.text("playbook") && !maker.bringsDots;
  return [
    h(
      "ul.cards",
      playbooks.map(({ name, text, actions }) =>
        maker.card(
          "playbook",
          name,
          [h("small", text), drawBest(maker.table.guide.actions, actions)],
          afresh,
        ),
      ),
    ),
    maker.box("playbook", playbooks.length ? "Or name one from your own book" : "Its name"),
    own && [
      maker.dot("primary", "Its main action: two dots"),
      maker.dot("secondary", "Its second action: one dot"),
    ],
  ];
}

/** @param {Maker} maker */
function drawAbilities(maker) {
  const abilities = maker.playbook?.abilities ?? [];
  if (!abilities.length)
    return [
      maker.box("ability", "Its name"),
      h("p.soft", "You can write what it does on your sheet afterwards."),
    ];
  return [
    h("p.soft", "If in doubt, take the first."),
    h(
      "ul.cards",
      abilities.map(({ name, text }) => maker.card("ability", name, h("small", text))),
    ),
  ];
}

/** @param {Blades} table */
export function openCreation(table) {
  const guide = table.guide.creation;
  if (!guide) return;
  const maker = new Maker(table, guide);
  const { stored } = maker;
  /** @param {number} page */
  const turnTo = (page) => {
    stored.set({ page });
    queueMicrotask(() =>
      document.querySelector(".creation")?.closest(".dialog-sheet")?.scrollIntoView(),
    );
  };
  /** @param {() => void} close */
  const join = async (close) => {
    const names = formOf(table.now(), "create")?.fields.map(({ name }) => name) ?? [];
    const own = names.filter(
      (name) => !(maker.bringsDots && ["primary", "secondary"].includes(name)),
    );
    const values = Object.fromEntries(own.map((name) => [name, maker.text(name)]));
    if (await stored.send(table, () => sparingKept(table, () => table.submit("create", values))))
      close();
  };
  openDialog({
    title: "Create a scoundrel",
    wide: true,
    stands: () => !table.now().result,
    draw: (close) => {
      const at = Number(stored.values.page ?? 0);
      const { title, needs, draw } = PAGES[at];
      const last = at === PAGES.length - 1;
      const needed = at === 0 && !maker.bringsDots ? [...needs, "primary", "secondary"] : needs;
      const waits = last && !formOf(table.now(), "create");
      const disabled = waits || !needed.every((each) => maker.text(each));
      return h(
        "form.stack.creation",
        { onsubmit: sending(async () => (last ? join(close) : turnTo(at + 1))) },
        h(
          "div.row.spread",
          h("h3", { "aria-live": "polite" }, title),
          marks("ticks", at + 1, PAGES.length, `Step ${at + 1} of ${PAGES.length}`),
        ),
        h("div.stack", { key: at }, draw(maker)),
        waits && h("p.hint", "Nobody can join just now. What you have chosen is kept."),
        h(
          "div.row.spread.steps-bar",
          at > 0
            ? h("button.button", { type: "button", onclick: () => turnTo(at - 1) }, "Back")
            : h("span"),
          h("button.button.primary", { type: "submit", disabled }, last ? "Join the crew" : "Next"),
        ),
      );
    },
  });
}
