"""Who sits where, and what the host decides. Each function edits a draft, or raises."""

import re
from collections.abc import Iterable
from datetime import UTC, datetime

from backroom.bots.own.errors import STAND_IN, replacement_note
from backroom.bots.own.installed import check_known
from backroom.engine import AnyMatch, SetupError
from backroom.engine.undo import SEATS_NOTE
from backroom.tables.commands import seals
from backroom.tables.commands.seat_names import distinct_name
from backroom.tables.model.errors import Conflict
from backroom.tables.model.room import Seat
from backroom.tables.model.table import Draft

SLOWEST_PACE = 10.0

# The lines of `_log_change` that name a person
_LOGGED_CHANGE = re.compile(
    rf"{SEATS_NOTE}(?:(?P<taker>.{{1,80}}) took the empty"
    r"|The host (?:freed|handed) (?!a bot’s)(?P<leaver>.{1,80})’s) seat \((?P<title>[^()]+)\)"
)


def sit(draft: Draft, seat: str, name: str, token_hash: str, remote: bool = False) -> None:
    place, title = draft.seat(seat), draft.match.game.seat_title
    others = [(title(key), each.person) for key, each in draft.room.seats.items() if key != seat]
    person = distinct_name(name, (each for pair in others for each in pair if each))
    if place.person or place.bot:
        raise Conflict(f"That seat is taken, by {place.person or 'a bot'}.")
    won = tuple(draft.match.game.wins(draft.match, seat))
    _replace(draft, seat, Seat(person, token_hash, won_before=won, remote=remote))
    if draft.room.begun:
        draft.room.requests.seated[seat] = datetime.now(UTC)


def move_to_device(
    draft: Draft, seat: str, token_hash: str, consent: str, host_holds: Iterable[str]
) -> None:
    """Give a person's seat a new token. It is a change of hands, though the name stays."""
    old = draft.seat(seat)
    told = f"{old.person}’s seat ({draft.match.game.seat_title(seat)}) moved to another device"
    new = Seat(old.person, token_hash, interrupts=old.interrupts, orders=old.orders, read=old.read)
    new.won_before = old.won_before
    _replace(draft, seat, new, host_holds, f"{told}, {consent}.")


def arrive(draft: Draft, seat: str, token_hash: str) -> None:
    """In a rematch, take the seat that is reserved for this token, if it still is."""
    if (place := draft.seat(seat)).kept_for == token_hash:
        place.token_hash, place.kept_for = token_hash, None
        mark_away(draft, seat, away=False)


def go_on_without(draft: Draft, seat: str) -> None:
    """Let a bot stand in at a rematch. Any player may, since the host may be the absent one."""
    if draft.seat(seat).kept_for is None:
        raise Conflict("That is only for someone who has yet to come from the last game.")
    mark_away(draft, seat, away=True)


def hand_to_bot(draft: Draft, seat: str, level: str, host_holds: Iterable[str] = ()) -> None:
    check_known(draft.match.game.name, level)
    _replace(draft, seat, Seat(bot=level), host_holds)


def replace_failed_bot(draft: Draft, seat: str, bot: str, what: str) -> None:
    """Unless the host has changed the seat meanwhile."""
    if draft.seat(seat).bot == bot:
        draft.seat(seat).bot = STAND_IN
        with draft.outside_play():
            draft.match.note(replacement_note(draft.match, seat, bot, what))
        draft.room.form_entries = []


def free(draft: Draft, seat: str, host_holds: Iterable[str] = ()) -> None:
    """`host_holds` are the hashes of the seats' tokens on the host's device."""
    _replace(draft, seat, Seat(), host_holds)


def mark_away(draft: Draft, seat: str, *, away: bool) -> None:
    place = draft.seat(seat)
    if place.person is None:
        raise Conflict("Only a person can be away, and that seat has none.")
    place.away, place.late = away, False


def add_seat(draft: Draft, bot: str | None = None) -> None:
    seat = draft.match.add_seat()
    draft.room.seats[seat] = Seat()
    draft.room.last_moves = {}  # an undo must never take a seat from under someone
    if bot is not None:
        hand_to_bot(draft, seat, bot)


def set_pace(draft: Draft, pace: float) -> None:
    if not 0 <= pace <= SLOWEST_PACE:
        raise SetupError(f"The pace must be from 0 to {SLOWEST_PACE:g} seconds.")
    draft.room.pace = float(pace)


def set_advice(draft: Draft, *, on: bool) -> None:
    draft.room.advice = on


def people_in_log(match: AnyMatch, since: int) -> dict[str, str]:
    """The latest person whom the log, after that event, says took or lost each seat."""
    seats = {match.game.seat_title(seat): seat for seat in match.seats}
    people = {}
    for _, kind, data in match.log.read(None, since):
        change = _LOGGED_CHANGE.match(str(data["text"])) if kind == "note" else None
        if change and change["title"] in seats:
            people[seats[change["title"]]] = change["taker"] or change["leaver"]
    return people


def _replace(
    draft: Draft, seat: str, new: Seat, host_holds: Iterable[str] = (), told: str = ""
) -> None:
    old = draft.seat(seat)
    if old.person or new.person or bool(old.bot) != bool(new.bot):
        with draft.outside_play():
            _log_change(draft, seat, old, new, seals.before_change(draft, seat, host_holds), told)
    draft.room.seats[seat] = new
    draft.room.turn = None  # whoever comes next gets the whole of the timer
    if (proposal := draft.room.proposal) and seat in proposal.agreed:
        proposal.agreed.remove(seat)  # whoever comes next speaks for themselves


def _log_change(
    draft: Draft, seat: str, old: Seat, new: Seat, sealed: str | None, told: str
) -> None:
    """Before play begins, it matters only if someone leaves who may have seen secrets."""
    match = draft.match
    if not (told or draft.room.begun or (old.person and match.game.keeps_secrets(match))):
        return
    whose = f"{old.person}’s" if old.person else "a bot’s" if old.bot else "the empty"
    place = f"{whose} seat ({match.game.seat_title(seat)})"
    if new.person:
        told = told or f"{new.person} took {place}."
    else:
        told = f"The host handed {place} to a bot." if new.bot else f"The host freed {place}."
    match.note(SEATS_NOTE + told + (f" Any {sealed} in it are sealed." if sealed else ""))
    draft.room.form_entries = []
