"""A GM's notes and hidden clocks are sealed when that seat changes hands. Who may open them.

The host decides who sits where, so a seat proves nothing here. Consent is given by token: that of
the author, or those of the players who sat at the table with the author, even if the host has
since taken their seats.

A tunnel's new address costs all of them their tokens at once. So when whoever runs the server, who
could open any seal, gives the seat back to its author, one other player's word is enough.
"""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Literal

import msgspec

from backroom.engine import AnyMatch
from backroom.engine.saves.history import seat_at
from backroom.engine.saves.seals import has_written
from backroom.engine.undo import SEATS_NOTE
from backroom.tables.model.errors import Conflict, Forbidden
from backroom.tables.model.room import Person, Roster, Seal
from backroom.tables.model.states import SealState
from backroom.tables.model.table import Draft, Table

MOST_SEALS = 20
# A player who has just been seated could be the host under another name. They count once the GM
# has played on for this long, which gives a player who was put out the time to tell the GM.
PROBATION = timedelta(minutes=30)

Answer = Literal["ask", "agree", "refuse"]
SealRole = Literal["author", "holder", "player"]


class SealPart(msgspec.Struct):
    """What one token has to do with a seal."""

    id: int
    role: SealRole
    name: str
    agreed: bool
    one_is_enough: bool  # of the players who are waited for


# Changes of hands


def before_change(draft: Draft, seat: str, host_holds: Iterable[str]) -> str | None:
    """Seal what the seat's person wrote, and return its name. `host_holds` are hashes."""
    room = draft.room
    if draft.match.game.sealable(draft.match, seat) is None:
        if room.begun and any(draft.match.game.sealable(draft.match, x) for x in room.seats):
            people = room.roster.people if room.roster else _players(draft)
            room.roster = Roster(people, datetime.now(UTC))
        return None
    for seal in room.seals:  # consent is to one holder, and is not passed on
        if seal.seat == seat:
            room.seals_made += 1
            seal.id, seal.asked, seal.agreed, seal.taker_holds = room.seals_made, False, [], []
            seal.refused_by = None
            _end_vouch(draft, seal)
    author = _person(draft, seat)
    # An imported game can hold notes in a seat that has no person. They pass to its first GM.
    if (author and room.begun) or ((author or room.begun) and has_written(draft.match, seat)):
        return _seal(draft, seat, author, host_holds)
    return None


def vouch(
    draft: Draft, seat: str, earlier: list[int], host_holds: list[str], taker_holds: list[str]
) -> None:
    """Ask the players at once. `earlier` numbers the seals that nobody had vouched for."""
    seated = {each.token_hash for each in _players(draft)}
    for seal in draft.room.seals:
        if seal.seat == seat and seal.number not in earlier:
            seal.host_holds = sorted(seated.intersection(host_holds).union(seal.host_holds))
            seal.taker_holds = sorted(seated.intersection(taker_holds))
            if _witnesses(draft, seal):
                seal.asked = True
                draft.room.requests.vouched.append(seal.number)


def is_vouched(table: Table, seal: Seal) -> bool:
    return seal.number in table.room.requests.vouched


def _end_vouch(draft: Draft, seal: Seal) -> None:
    if is_vouched(draft, seal):
        draft.room.requests.vouched.remove(seal.number)


def end_probation(draft: Draft, seat: str) -> None:
    """Call it at each move or form. It does nothing until `PROBATION` has passed."""
    roster, match = draft.room.roster, draft.match
    if (
        roster
        and match.game.sealable(match, seat)
        and datetime.now(UTC) - roster.changed >= PROBATION
    ):
        draft.room.roster = None


def _seal(draft: Draft, seat: str, author: Person | None, host_holds: Iterable[str]) -> str | None:
    room, match = draft.room, draft.match
    if len(room.seals) >= MOST_SEALS:
        raise Conflict(
            f"This table has {MOST_SEALS} sealed sets of notes, which is the limit. Open one first."
        )
    players = room.roster.people if room.roster else _players(draft)
    known = {each.token_hash for each in (*players, author) if each}
    room.seals_made += 1
    number, held = room.seals_made, sorted(known.intersection(host_holds))
    match.seal(seat, number)
    room.seals.append(Seal(number, number, seat, author, players, held, draft.log_length + 1))
    room.last_moves = {}  # an undo would bring them back
    return match.game.sealable(match, seat)


# Opening


def answer(draft: Draft, seal_id: int, token_hash: str, said: Answer, holds: Iterable[str]) -> None:
    """`holds` are the hashes of the other tokens on the device of whoever answers."""
    if not parts(draft, token_hash):
        raise Forbidden("Nothing is sealed here that you have a say in.")
    seal = next((each for each in draft.room.seals if each.id == seal_id), None)
    if seal is None:
        raise Conflict("That seal has been opened, or the seat has changed hands again.")
    part = _part(draft, seal, token_hash)
    if part is None or (said == "ask") != (part.role == "holder"):
        raise Forbidden(
            "Only whoever now has the seat can ask."
            if said == "ask"
            else "Only the author and the other players can answer."
        )
    if said == "refuse":
        seal.asked, seal.agreed, seal.refused_by = False, [], part.name
        _end_vouch(draft, seal)
    elif part.role == "author":
        _open(draft, seal, f"with the consent of {part.name}")
    elif said == "ask":
        own = {each.token_hash for each in _voters(draft, seal)}.intersection(holds)
        seal.taker_holds = sorted(own.union(seal.taker_holds))
        seal.asked, seal.agreed, seal.refused_by = True, sorted(own.union(seal.agreed)), None
    elif not seal.asked or (waiting := _waiting(draft, seal)) is None:
        raise Conflict("The players are not being asked to open that.")
    elif is_vouched(draft, seal):
        if draft.seat(seal.seat).token_hash in set(holds):
            raise Forbidden("This device has that seat, so another player must agree.")
        _open(draft, seal, f"with the consent of the host and {part.name}")
    else:
        seal.agreed = sorted({*seal.agreed, token_hash})
        if all(each.token_hash == token_hash for each in waiting):
            _open(draft, seal, "with the consent of all the other players")


def open_all(draft: Draft) -> None:
    """For whoever runs the server, who can read the database anyway."""
    if not draft.room.seals:
        raise Conflict("Nothing is sealed at that table.")
    for seal in list(draft.room.seals):
        _open(draft, seal, "by a command on the server")


def _open(draft: Draft, seal: Seal, how: str) -> None:
    match, holder = draft.match, draft.seat(seal.seat).person
    if holder is None:
        title = match.game.seat_title(seal.seat)
        raise Conflict(f"No person has the seat ({title}). Let them sit first, then open it.")
    what, author = match.game.sealable(match, seal.seat), seal.author
    whose = f"{author.name}’s {what}" if author else f"The sealed {what}"
    with draft.outside_play():
        match.unseal(seal.seat, seal.number)
        match.note(f"{SEATS_NOTE}{whose} were opened for {holder}, {how}.")
    draft.room.seals.remove(seal)
    _end_vouch(draft, seal)
    draft.room.last_moves, draft.room.form_entries = {}, []  # an undo would seal them again


def _person(table: Table, name: str) -> Person | None:
    seat = table.seat(name)
    token_hash = seat.token_hash or seat.kept_for
    return Person(seat.person, token_hash) if seat.person and token_hash else None


def _players(table: Table) -> list[Person]:
    match = table.match
    seats = (name for name in table.room.seats if not match.game.sealable(match, name))
    return [person for name in seats if (person := _person(table, name))]


def _voters(table: Table, seal: Seal) -> list[Person]:
    return list(dict.fromkeys([*seal.players, *_players(table)]))


def _witnesses(table: Table, seal: Seal) -> list[Person]:
    """The author's players, on whichever device they are now, but for the host and the taker."""
    names, barred = {each.name for each in seal.players}, {*seal.host_holds, *seal.taker_holds}
    return [x for x in _players(table) if x.name in names and x.token_hash not in barred]


def _waiting(table: Table, seal: Seal) -> list[Person] | None:
    """None unless one of the author's players is surely neither the host nor the taker."""
    if is_vouched(table, seal):
        return _witnesses(table, seal) or None
    stayed = {each.token_hash for each in set(seal.players).intersection(_players(table))}
    others = stayed.difference(seal.host_holds, seal.taker_holds)
    if len(others) < (1 if seal.host_holds else 2):  # a host who showed no seat may hold any one
        return None
    return [each for each in _voters(table, seal) if each.token_hash not in seal.agreed]


# Showing


def shown(table: Table) -> list[SealState]:
    found = []
    for seal in table.room.seals:
        waiting = _waiting(table, seal)
        state = SealState(
            id=seal.id,
            seat=seal.seat,
            what=table.match.game.sealable(table.match, seal.seat) or "",
            author=seal.author.name if seal.author else None,
            asked=seal.asked,
            waiting=None if waiting is None else [each.name for each in waiting],
            same_device=[x.name for x in _voters(table, seal) if x.token_hash in seal.taker_holds],
            refused_by=seal.refused_by,
        )
        found.append(state)
    return found


def parts(table: Table, token_hash: str) -> list[SealPart]:
    return [part for seal in table.room.seals if (part := _part(table, seal, token_hash))]


def _part(table: Table, seal: Seal, token_hash: str) -> SealPart | None:
    people: list[tuple[SealRole, Person | None]] = [
        ("author", seal.author),
        ("holder", _person(table, seal.seat)),
    ]
    people += [("player", each) for each in _voters(table, seal)]
    for role, person in people:
        if person and person.token_hash == token_hash:
            vouched = is_vouched(table, seal)
            if role == "player" and vouched and person not in _witnesses(table, seal):
                return None
            return SealPart(seal.id, role, person.name, token_hash in seal.agreed, vouched)
    return None


def viewer(table: Table, position: AnyMatch, seat: str | None) -> str | None:
    """Whose view of an earlier position the seat gets: before a closed seal, a spectator's."""
    events = position.log.mark.events
    sealed = any(each.seat == seat and events < each.event for each in table.room.seals)
    return None if sealed else seat_at(position, seat)
