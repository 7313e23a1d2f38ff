/** Who plays, and who won, by name. */

import { capital, listOf } from "./words.js";

/** @import { Result, Seat } from "../types.js" */

/** A person who gave no name is known by their seat's title. @param {Seat} seat */
export function givenName({ person, title }) {
  return person === title ? null : person;
}

/** The people in these seats with whom they play, and then the computer with all of its own.
 * @param {Seat[]} seats @param {string | null} reader the seat that is "you" if it has no name */
export function playersOf(seats, reader) {
  const partOf = (/** @type {Seat} */ seat) => seat.character ?? seat.title;
  const bots = seats.filter((seat) => seat.bot);
  const names = seats
    .filter((seat) => !seat.bot)
    .map((seat) => {
      const unnamed = seat.name === reader ? "you" : null;
      const name = seat.person ? (givenName(seat) ?? unnamed) : seat.former_person;
      return name && name !== partOf(seat) ? `${name} (${partOf(seat)})` : partOf(seat);
    });
  return bots.length ? [...names, `the computer (${listOf(bots.map(partOf))})`] : names;
}

/** @param {Result} result @param {Seat[]} seats @param {string | null} reader */
export function whoWon({ winners }, seats, reader) {
  const names = playersOf(
    seats.filter(({ name }) => winners.includes(name)),
    reader,
  );
  if (!names.length) return "There is no winner.";
  const verb = names.length > 1 || /^you \(/.test(names[0]) ? "win" : "wins";
  return `${listOf(names).replace(/^(you|the computer) \(/, capital)} ${verb}.`;
}
