/** Making a scoundrel, and editing a sheet: the same paper, with dots that can be touched. */

import { draftOf, h, openDialog, plural } from "/static/kit.js";
import { Draft, resume, sending } from "./chip-form.js";
import { sparingKept } from "./files.js";
import { formOf, scoundrelAt, times } from "./pieces.js";
import { drawRatings } from "./ratings.js";

/** @import { Values } from "/static/types.js" */
/** @import { Blades, Scoundrel } from "./types.js" */

const ERASE = "-";
const LINES = /** @type {const} */ (["alias", "playbook", "heritage", "vice", "purveyor"]);
/** As in sheets.py. */
const NOTES_LENGTH = 1000;
/** @type {Record<string, number>} */
const STEPS = { ArrowRight: 1, ArrowUp: 1, ArrowLeft: -1, ArrowDown: -1, Home: -99, End: 99 };

/** With no `seat`, it makes a new scoundrel. @param {Blades} table @param {string} [seat] */
export function openEditor(table, seat) {
  const name = seat ? "edit" : "scoundrel";
  const form = formOf(table.now(), name);
  if (!form) return;
  const scoundrel = seat && scoundrelAt(table.now(), seat);
  const before = scoundrel ? valuesOf(scoundrel) : {};
  const stored = draftOf(table, scoundrel ? `edit ${seat} ${before.name}` : "new scoundrel");
  const drawResumed = resume(stored, form);
  const draft = new Draft(form, stored, before);

  // Only what was touched is sent, so stress that is marked meanwhile is not written over.
  const changes = () =>
    Object.entries(stored.values)
      .filter(
        ([field, value]) =>
          draft.field(field) && String(value) !== String(before[field] ?? (value === 0 ? 0 : "")),
      )
      .map(([field, value]) => [field, String(value).trim() || erased(draft, field)]);
  /** @param {() => void} close */
  const save = async (close) => {
    const values = { ...Object.fromEntries(changes()), ...(seat && { who: seat }) };
    const unchanged = seat && !changes().length;
    const submit = () => sparingKept(table, () => table.submit(name, values));
    if (unchanged) stored.clear();
    else if (!(await stored.send(table, submit))) return;
    close();
  };
  openDialog({
    title: form.title,
    wide: true,
    // A new scoundrel is not thrown away because somebody else has begun a roll.
    stands: () => !table.now().result,
    draw: (close) => {
      const open = formOf(table.now(), name);
      return h(
        "form.stack",
        { onsubmit: sending(() => save(close)) },
        drawResumed(),
        drawPaper(table, draft, !seat),
        open?.overrules &&
          h("p.soft", "Everyone at the table must agree, and the story will say so."),
        !open && h("p.hint", "A new scoundrel can join as soon as this roll is settled."),
        h(
          "div.row.end",
          h("button.button.primary", { type: "submit", disabled: !open }, [
            seat ? "Save the sheet" : "Join the crew",
          ]),
        ),
      );
    },
  });
}

/** @param {Draft} draft @param {string} name */
function erased(draft, name) {
  return name === "name" || draft.field(name)?.kind === "number" ? null : ERASE;
}

/** A sheet as the form's fields. @param {Scoundrel} scoundrel @returns {Values} */
function valuesOf({ sheet, status }) {
  /** @param {"action" | "effect"} kind */
  const ratings = (kind) =>
    Object.entries(sheet[`${kind}s`]).map(([key, rating]) => [`${kind}_${key}`, rating]);
  const { name, armor, armor_used, coin, stress, healing } = sheet;
  const { stash = 0, special_armor_used = false, vice_met = false } = sheet;
  return {
    ...{ name, armor, armor_used, coin, stress, healing, status },
    ...Object.fromEntries([...ratings("action"), ...ratings("effect")]),
    look: sheet.look ?? "",
    background: sheet.background ?? "",
    notes: sheet.notes ?? "",
    fine_items: sheet.fine_items.join("\n"),
    traumas: sheet.traumas.join("\n"),
    ...Object.fromEntries(LINES.map((line) => [line, sheet[line] ?? ""])),
    ...Object.fromEntries(Object.entries(sheet.xp ?? {}).map(([track, xp]) => [`xp_${track}`, xp])),
    ...{ stash, special_armor_used, vice_met },
    friends: sheet.friends?.join("\n") ?? "",
    rivals: sheet.rivals?.join("\n") ?? "",
    stress_boxes: sheet.stress_boxes ?? 0,
    trauma_boxes: sheet.trauma_boxes ?? 0,
    load: sheet.load ?? "none",
  };
}

/** @param {Blades} table @param {Draft} draft @param {boolean} fresh */
function drawPaper(table, draft, fresh) {
  const spent = table.guide.actions.reduce(
    (sum, { key }) => sum + Number(draft.touched[`action_${key}`] ?? 0),
    0,
  );
  const tracks = Object.keys(table.guide.creation?.tracks ?? {});
  /** @param {string} name @param {string} shape */
  const track = (name, shape) => {
    const label = draft.field(name)?.label;
    return label && h("div.field", h("span.eyebrow", label), slider(draft, name, shape));
  };
  return h(
    "div.paper.stack.editing",
    h("div.columns", draft.draw("name", "alias", "look", "playbook", "heritage", "background")),
    fresh && h("p", draft.form.help, " ", h("b", `You have marked ${plural(spent, "dot")}.`)),
    drawRatings(table, (kind, { key }) => slider(draft, `${kind}_${key}`, "dots")),
    track("stress", "boxes"),
    h(
      "div.columns",
      track("armor", "shields"),
      track("armor_used", "boxes"),
      track("healing", "boxes"),
    ),
    h("div.columns", draft.draw("fine_items", "traumas", "coin", "stash")),
    draft.field("vice") &&
      h("div.columns", draft.draw("vice", "purveyor", "friends", "rivals", "abilities")),
    draft.field("xp_playbook") && [
      h(
        "div.columns",
        tracks.map((each) => track(`xp_${each}`, "ticks")),
      ),
      h("div.columns", draft.draw("stress_boxes", "trauma_boxes")),
      h("div.row", draft.draw("special_armor_used", "vice_met")),
      draft.draw("load"),
    ],
    draft.limited("notes", NOTES_LENGTH),
    draft.draw("status"),
  );
}

/** Touching a mark fills up to it, and touching the last filled one rubs it out.
 * @param {Draft} draft @param {string} name @param {string} shape */
function slider(draft, name, shape) {
  const field = draft.field(name);
  if (!field) return null;
  const value = Number(draft.touched[name] ?? 0);
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    if (!(event.key in STEPS)) return;
    event.preventDefault();
    draft.set(name, Math.max(0, Math.min(field.high, value + STEPS[event.key])));
  };
  const range = { "aria-valuemin": 0, "aria-valuemax": field.high, "aria-valuenow": value };
  return h(
    `span.marks.touchable.${shape}`,
    { role: "slider", tabindex: 0, "aria-label": field.label, ...range, onkeydown },
    times(field.high, (at) => {
      const onclick = () => draft.set(name, value === at + 1 ? at : at + 1);
      return h("span", { onclick }, h("i", { class: { on: at < value } }));
    }),
  );
}
