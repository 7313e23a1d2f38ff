/** What happens once when the state changes: announcements, and the dice form. */

import { announce, toast } from "../ui/announce.js";
import { lengthOf } from "../ui/timers.js";
import { isTyping } from "./chat.js";

/** @import { Table } from "../types.js" */

const EVENTS_READ = 8;

export class Announcements {
  /** @type {Table | null} */
  #last = null;
  #diceAsked = "";

  /** @param {Table} table */
  tell(table) {
    const last = this.#last;
    this.#last = table;
    if (last) {
      for (const { n, text } of table.events.slice(-EVENTS_READ)) {
        if (n > last.info.log_length) announce(text);
      }
      tellProposals(table, last);
      tellTimer(table, last);
      tellSkips(table, last);
      if (table.info.advice !== last.info.advice) {
        toast(`The host has turned advice ${table.info.advice ? "on" : "off"}.`);
      }
    }
    if (table.info.begun && table.view.prompt !== last?.view.prompt) announce(table.view.prompt);

    const asked = `${table.seat} ${table.question}`;
    if (table.forms.some((form) => form.name === "dice") && asked !== this.#diceAsked) {
      this.#diceAsked = asked;
      // After the last roll's dialog has closed. Whoever is typing has a notice instead.
      setTimeout(() => isTyping() || table.openForm("dice"));
    }
  }
}

/** @param {Table} table @param {Table} last */
function tellTimer({ info }, last) {
  if (info.timer !== last.info.timer) {
    toast(`The turn timer is now ${info.timer ? `${lengthOf(info.timer)} a move` : "off"}.`);
  }
  info.seats.forEach(({ name, person, late }, n) => {
    if (late && !last.info.seats[n]?.late && name !== info.seat) {
      toast(`${person} ran out of time, so the computer is standing in.`);
    }
  });
}

/** Tells a player whose agreement is wanted. @param {Table} table @param {Table} last */
function tellSkips({ info, seat, question, held }, last) {
  const own = info.seats.find(({ name }) => name === seat);
  if (!own || own.away || own.skipping || question !== null) return;
  info.seats.forEach(({ name, person, skipping }, n) => {
    if (skipping && !last.info.seats[n]?.skipping && !held.some((each) => each.seat === name)) {
      toast(`${person} would like to skip ahead. Press “Skip” if you agree.`);
    }
  });
}

/** @param {Table} table @param {Table} last */
function tellProposals({ info, nameOf }, last) {
  if (info.proposal && info.proposal.id !== last.info.proposal?.id) {
    announce(`${nameOf(info.proposal.by)} proposes: ${info.proposal.what}`);
  }
  const closed = info.last_proposal;
  if (!closed || closed.id === last.info.last_proposal?.id) return;
  if (closed.outcome === "refused") toast(`${nameOf(closed.closed_by ?? "")} said no.`);
  if (closed.outcome === "lapsed")
    toast("Play has moved on or a seat has changed, so the proposal has lapsed.");
}
