"""Making, answering and carrying out requests. `request_rules` says when one has passed."""

import math
from datetime import UTC, datetime, timedelta
from typing import Literal

from msgspec import Struct

from backroom.engine.undo import SEATS_NOTE
from backroom.tables.commands import request_rules as rules
from backroom.tables.commands import seals, seating
from backroom.tables.model.errors import Conflict, Forbidden
from backroom.tables.model.seat_requests import (
    ClosedRequest,
    Handover,
    RequestKind,
    RequestOutcome,
    SeatRequest,
    Vote,
)
from backroom.tables.model.table import Draft, Table
from backroom.tables.model.tokens import Caller

MOST_FOR_A_SEAT = 3  # open at once, so that an impostor's request does not keep out the true one
MOST_AN_HOUR = 30
LIFETIME = timedelta(days=7)
AFTER_REFUSAL = timedelta(minutes=10)  # from one request to the same again


class MakeRequest(Struct, frozen=True):
    by: Caller
    kind: RequestKind
    seat: str
    holds: list[str]  # the hashes of the other tokens on the device
    new_token: str  # the hash of the token that a seat gets


class AnswerRequest(Struct, frozen=True):
    by: Caller
    request: int
    answer: Literal["agree", "refuse"]
    holds: list[str]
    connected: list[str]  # seats
    host: str  # the hash of the host's token
    new_host: str  # and of the one that the caller gets, if this makes them the host
    runs_server: bool = False  # the caller is at the machine of a server with a tunnel


def make(draft: Draft, command: MakeRequest) -> None:
    by, kind, seat = command.by, command.kind, command.seat
    draft.check_seated(by)
    book, now, holder = draft.room.requests, datetime.now(UTC), rules.holder(draft, seat)
    if kind != "seat" and not (by.seat or (kind == "host" and by.role == "host")):
        raise Forbidden("Only someone with a seat can ask for that.")
    if holder is None:
        raise Conflict("No person has that seat.")
    holds = _seated(draft, [by.token_hash, *command.holds])
    if kind != "host" and holder in holds:
        raise Conflict("This device has that seat.")
    if kind == "host" and by.seat not in (None, seat):
        raise Forbidden("You can ask for the host’s role only for yourself.")
    if kind == "stand_in" and not rules.is_awaited(draft, seat):
        raise Conflict(f"The game is not waiting for {draft.seat(seat).person}.")
    settle(draft)
    if kind == "host" and by.role == "host":
        for other in [each for each in book.open if each.kind == "host"]:
            _close(draft, other, "lapsed")
    _check_limits(draft, command, now)
    book.made += 1
    request = SeatRequest(book.made, kind, seat, holder, by.token_hash, now)
    request.was_playing = seat in book.acted and now - book.acted[seat] < rules.SAME_SITTING
    if kind == "seat":
        request.asker, request.holds = command.new_token, holds
    elif by.seat:
        request.votes = [Vote(by.seat, holds)]
    else:
        request.offered_by = by.token_hash
    book.open.append(request)
    note_activity(draft, by.seat)


def answer(draft: Draft, command: AnswerRequest) -> None:
    """Agreeing again, once the wait is over, carries the request out."""
    by = command.by
    draft.check_seated(by)
    settle(draft)
    request = next((x for x in draft.room.requests.open if x.id == command.request), None)
    if by.role == "spectator" and not (request and request.asker == by.token_hash):
        raise Forbidden("Only the host and the people with seats can answer a request.")
    if request is None:
        raise Conflict("That request is no longer open.")
    if command.answer == "refuse":
        name = draft.seat(by.seat).person if by.seat else "The host"
        own = request.asker == by.token_hash
        _close(draft, request, "withdrawn" if own else "refused", None if own else name)
    elif request.kind == "host":
        _agree_to_host(draft, request, command)
    elif request.kind == "stand_in":
        _agree_to_stand_in(draft, request, command)
    else:
        _agree_to_seat(draft, request, command)
    note_activity(draft, by.seat)


def note_activity(draft: Draft, seat: str | None) -> None:
    """Whoever does anything at the table is not absent."""
    if seat:
        book = draft.room.requests
        book.acted[seat] = datetime.now(UTC)
        for request in [x for x in book.open if x.kind == "stand_in" and x.seat == seat]:
            _close(draft, request, "lapsed")


def settle(draft: Draft) -> None:
    """Drop the votes of those who have lost their seats, and the requests that are obsolete."""
    for request in list(draft.room.requests.open):
        request.votes = [x for x in request.votes if rules.holder(draft, x.seat) in x.holds]
        moot = request.kind == "stand_in" and not (
            request.votes and rules.is_awaited(draft, request.seat)
        )
        old = datetime.now(UTC) - request.asked > LIFETIME
        if moot or old or rules.holder(draft, request.seat) != request.holder:
            _close(draft, request, "lapsed")


def _agree_to_seat(draft: Draft, request: SeatRequest, command: AnswerRequest) -> None:
    by, person = command.by, draft.seat(request.seat).person
    own = by.token_hash == request.asker
    on_device = {by.token_hash, *command.holds}
    if not own and on_device & {request.asker, *request.holds}:
        raise Forbidden("This device made that request, so someone else must grant it.")
    if by.seat == request.seat:
        consent = f"{person}’s own"
    elif by.role == "host" and not rules.is_elected(draft, by):
        consent = "the host’s"
    elif _passes(draft, request, command):
        consent = _names(draft, request)
    else:
        return
    if by.seat != request.seat and request.seat in command.connected:
        raise Conflict(f"{person} has the table open, so only {person} can give that seat up.")
    vouched = by.seat == request.seat or consent == "the host’s"
    unvouched = [x.number for x in draft.room.seals if not seals.is_vouched(draft, x)]
    seating.move_to_device(
        draft,
        request.seat,
        request.asker,
        f"with {consent} consent",
        command.holds if by.role == "host" else (),
    )
    if consent == "the host’s" and command.runs_server:
        seals.vouch(draft, request.seat, unvouched, command.holds, request.holds)
    if not vouched:
        draft.room.requests.seated[request.seat] = datetime.now(UTC)
    _close(draft, request, "granted")


def _agree_to_stand_in(draft: Draft, request: SeatRequest, command: AnswerRequest) -> None:
    by, person = command.by, draft.seat(request.seat).person
    if by.seat == request.seat:
        consent = f"{person}’s own"
    elif by.role == "host" and not rules.is_elected(draft, by):
        consent = "the host’s"
    elif _passes(draft, request, command):
        consent = _names(draft, request)
    else:
        return
    seating.mark_away(draft, request.seat, away=True)
    _tell(draft, f"A bot stands in until {person} is back, with {consent} consent.")
    _close(draft, request, "granted")


def _agree_to_host(draft: Draft, request: SeatRequest, command: AnswerRequest) -> None:
    """Only the new host can carry it out, since the answer holds their token."""
    by, book = command.by, draft.room.requests
    if by.role == "host":
        request.offered_by = by.token_hash
    elif by.seat != request.seat:
        _vote(draft, request, command)
    elif request.offered_by not in (None, command.host):
        _close(draft, request, "lapsed")
    elif request.offered_by or _passes(draft, request, command):
        elected = request.offered_by in (None, book.elected_host)
        book.elected_host = command.new_host if elected else None
        book.host_changes += 1
        book.handover = Handover(command.host, command.new_host)
        consent = "the last host’s" if request.offered_by else _names(draft, request)
        _tell(draft, f"{draft.seat(request.seat).person} is now the host, with {consent} consent.")
        _close(draft, request, "granted")


def _vote(draft: Draft, request: SeatRequest, command: AnswerRequest) -> bool:
    """A device has one vote, however many seats it holds. False if it has used it."""
    by = command.by
    holds = _seated(draft, [by.token_hash, *command.holds])
    if by.seat is None or any(set(holds).intersection(vote.holds) for vote in request.votes):
        return False
    request.votes.append(Vote(by.seat, holds))
    return True


def _passes(draft: Draft, request: SeatRequest, command: AnswerRequest) -> bool:
    """Count the caller's vote. If it is not a new one and changes nothing, say why."""
    if command.by.role == "host":
        raise Forbidden("A host whom the players chose has only the vote of their seat.")
    voted = _vote(draft, request, command)
    ready, now = rules.ready_at(draft, request), datetime.now(UTC)
    if ready and ready <= now:
        return True
    if voted:
        return False
    if ready is None:
        raise Conflict("More people must agree to that, or the host.")
    minutes = math.ceil((ready - now).total_seconds() / 60)
    left = f"{minutes} min" if minutes < 120 else f"{math.ceil(minutes / 60)} hours"
    raise Conflict(f"There is still time to refuse that. Try again in {left}.")


def _check_limits(table: Table, command: MakeRequest, now: datetime) -> None:
    book, kind, seat = table.room.requests, command.kind, command.seat
    same = [x for x in book.open if x.kind == kind and (x.seat == seat or kind == "host")]
    if len(same) >= (MOST_FOR_A_SEAT if kind == "seat" else 1):
        raise Conflict("That has been asked already. The table must answer first.")
    if command.by.role == "host":
        return
    # Counted apart, so that nobody with only the invite can use up the players' requests.
    made: list[SeatRequest | ClosedRequest] = [*book.open, *book.closed]
    alike = [x for x in made if (x.kind == "seat") == (kind == "seat")]
    if sum(now - each.asked < timedelta(hours=1) for each in alike) >= MOST_AN_HOUR:
        raise Conflict("This table has had too many requests in the last hour. Try again later.")
    refused = [x for x in book.closed if (x.kind, x.seat, x.outcome) == (kind, seat, "refused")]
    if kind != "seat" and refused and now - refused[-1].asked < AFTER_REFUSAL:
        raise Conflict(f"{refused[-1].by} has just refused that. Try again in a few minutes.")


def _close(
    draft: Draft, request: SeatRequest, outcome: RequestOutcome, by: str | None = None
) -> None:
    book, now = draft.room.requests, datetime.now(UTC)
    book.open.remove(request)
    # The room is written with every move, so it keeps only what the limits and the askers need.
    kept = [x for x in book.closed[:-3] if now - x.asked < timedelta(hours=1)] + book.closed[-3:]
    closed = ClosedRequest(
        request.id, request.kind, request.seat, request.asker, request.asked, outcome, by
    )
    book.closed = [*kept, closed][-3 * MOST_AN_HOUR :]


def _seated(table: Table, token_hashes: list[str]) -> list[str]:
    holders = (rules.holder(table, seat) for seat in table.room.seats)
    return [each for each in holders if each is not None and each in token_hashes]


def _names(table: Table, request: SeatRequest) -> str:
    *first, last = (f"{table.seat(vote.seat).person}’s" for vote in request.votes)
    return f"{', '.join(first)} and {last}" if first else last


def _tell(draft: Draft, text: str) -> None:
    with draft.outside_play():
        draft.match.note(SEATS_NOTE + text)
    draft.room.form_entries = []
