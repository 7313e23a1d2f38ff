/**
 * What the coach says, and when.
 *
 * A browser remembers its lessons, and people may share one. So no lesson goes by a hand, an agenda
 * or the listed moves: which ones have been given must say nothing of what anyone holds.
 */

/** @import { Shuffle } from "./types.js" */

/** @param {Shuffle} table */
export function lessons(table) {
  const { view, seat } = table;
  const step = table.question === null ? "" : view.step;
  const own = view.active === seat;
  const shifting = step === "play" && Object.keys(view.prospects).length > 0;
  const all = {
    character:
      step === "pick_character" &&
      "Touch a character to play as them. Their influence helps you to move scenes, and their ability is yours to use as each turn begins.",
    ability:
      step === "ability" &&
      "Touch an ability to use it, or do without. Either way you then draw, and still have your play.",
    title:
      shifting &&
      view.city.some(({ title }) => title) &&
      "Nobody can win while a black title card covers a column. Touch one to see your odds of taking it off.",
    scenes:
      shifting &&
      view.city.some(({ title }) => !title) &&
      "Touch a lit scene to see your odds of moving it. A star marks those that you want; push others out of Midtown to uncover what lies beneath.",
    cards:
      shifting &&
      view.round > 1 &&
      "An Action or Loot can be your play instead: touch a lit card to read it first. Goons and Reactions wait for their moment.",
    hiring:
      step === "hire" &&
      own &&
      "If you are short, touch a goon to add its strength. Once you pass you are out, and rivals can still hire against you.",
    meddling:
      step === "hire" &&
      !own &&
      "If you hold a goon, touch it to help or hinder. Each is spent once, so pass unless this scene matters to you.",
    ahead:
      step === "hire" &&
      !own &&
      "Everyone with cards is asked, so that being asked gives nothing away. The table passes for you when little is at stake: the menu can change that.",
    reacting:
      step === "react" &&
      "If you hold a Reaction to this, it is lit: touch it to answer. Otherwise pass, and nobody learns whether you had one.",
    patrols:
      shifting &&
      Object.values(view.patrols).some(Boolean) &&
      "A Patrol bears on every attempt from its row or column, whoever posted it. Touch it to read it before you choose.",
  };
  // Each of those who share a device is a newcomer.
  const whose = table.held.length > 1 ? ` ${seat}` : "";
  return Object.fromEntries(Object.entries(all).map(([name, text]) => [name + whose, text]));
}
