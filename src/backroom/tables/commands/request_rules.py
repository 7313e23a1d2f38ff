"""Who must agree to a request, how long it waits, and what a host by vote may do (docs/seats.md).

The server cannot tell a returning player from a rival in a private window. So one rival's word
never moves a seat or the host's role, and whoever stands to lose gets time to refuse.
"""

from datetime import datetime, timedelta

from backroom.tables.commands import proposals
from backroom.tables.model.errors import Forbidden
from backroom.tables.model.seat_requests import RequestState, SeatRequest
from backroom.tables.model.table import Draft, Table
from backroom.tables.model.tokens import Caller, hash_token

BRIEF_WAIT, CAREFUL_WAIT, LONG_WAIT = timedelta(minutes=2), timedelta(minutes=10), timedelta(days=1)
SAME_SITTING = timedelta(hours=1)  # since someone last acted


def holder(table: Table, seat: str) -> str | None:
    place = table.seat(seat)
    return place.token_hash or place.kept_for


def is_awaited(table: Table, seat: str) -> bool:
    """Going only by what everyone can see."""
    if not (table.room.begun and table.seat(seat).present) or table.match.result:
        return False
    if proposal := table.room.proposal:
        return seat in proposals.waiting_for(table, proposal)
    return seat in table.match.view(None)["waiting"]


def needs(table: Table, request: SeatRequest) -> int:
    """How many more people must agree."""
    if request.offered_by or request.kind == "stand_in" or _is_backed(table, request):
        return 0
    return (2 if _is_contested(table, request) else 1) - len(_voters(table, request)) or 1


def ready_at(table: Table, request: SeatRequest) -> datetime | None:
    if needs(table, request):
        return None
    return request.asked + _wait(table, request)


def shown(table: Table) -> list[RequestState]:
    return [
        RequestState(
            id=each.id,
            kind=each.kind,
            seat=each.seat,
            code=f"{int(hash_token(f'{each.id} {each.asker}'), 16) % 10_000:04}",
            agreed=[vote.seat for vote in each.votes],
            waiting=_waiting(table, each),
            needs=needs(table, each),
            ready_at=ready_at(table, each),
            offered=each.offered_by is not None,
        )
        for each in table.room.requests.open
    ]


def _waiting(table: Table, request: SeatRequest) -> list[str]:
    if request.offered_by:
        return [request.seat]
    answered = {*request.holds, *(x for vote in request.votes for x in vote.holds)}
    return [seat for seat in _people(table) if holder(table, seat) not in answered]


def _wait(table: Table, request: SeatRequest) -> timedelta:
    if request.offered_by:
        return timedelta(0)
    if _plays_over_days(table):
        return LONG_WAIT
    if not _is_backed(table, request):  # so it is for a bot to stand in, which shows nobody a hand
        return CAREFUL_WAIT if request.was_playing else LONG_WAIT
    return CAREFUL_WAIT if request.kind == "seat" and _has_hand(table, request.seat) else BRIEF_WAIT


def _plays_over_days(table: Table) -> bool:
    return table.room.over_days or table.room.timer >= SAME_SITTING.total_seconds()


def _is_backed(table: Table, request: SeatRequest) -> bool:
    """By two people, or by one who has nothing to gain."""
    voters = _voters(table, request)
    return len(voters) >= 2 or (bool(voters) and not _is_contested(table, request))


def _is_contested(table: Table, request: SeatRequest) -> bool:
    if request.kind == "host":
        return has_rivals(table)
    team, voters = table.match.game.team, _voters(table, request) or _people(table)
    rival = any(team(seat) != team(request.seat) for seat in voters)
    return rival or (request.kind == "seat" and _has_hand(table, request.seat))


def _voters(table: Table, request: SeatRequest) -> list[str]:
    """Someone who sat down in play could be a rival's second browser.

    So they count only once those who stand to lose have been back, and had the chance to see them.
    """
    acted, seated = table.room.requests.acted, table.room.requests.seated
    agreed = [vote.seat for vote in request.votes]
    at_risk = [request.seat]
    if request.kind == "host":
        at_risk = [seat for seat in _people(table) if seat not in agreed]
    return [
        seat
        for seat in agreed
        if seat not in seated or all(x in acted and acted[x] > seated[seat] for x in at_risk)
    ]


def _people(table: Table) -> list[str]:
    return [name for name, seat in table.room.seats.items() if seat.person]


def _has_hand(table: Table, seat: str) -> bool:
    """Whether it has secrets that go to whoever takes it. A GM's are sealed instead."""
    match, game = table.match, table.match.game
    secrets = game.keeps_secrets(match) and game.has_secrets(match, seat)
    return secrets and not game.sealable(match, seat)


def has_rivals(table: Table) -> bool:
    people = _people(table)
    teams = {table.match.game.team(seat) for seat in people}
    return len(teams) > 1 or any(_has_hand(table, seat) for seat in table.room.seats)


# A host whom the players chose


def is_elected(table: Table, caller: Caller) -> bool:
    return table.room.requests.elected_host == caller.token_hash


def keep_limits_in_rematch(draft: Draft) -> None:
    """The next table takes over the host's token, which must gain nothing by that."""
    if draft.opens:
        draft.opens.table.room.requests.elected_host = draft.room.requests.elected_host


def check_may_unseat(table: Table, caller: Caller, seat: str) -> None:
    place = table.seat(seat)
    if is_elected(table, caller) and (place.person or (place.bot and _has_hand(table, seat))):
        raise Forbidden(
            "A host whom the players chose cannot take a person’s seat away, or free one that "
            "holds secrets. The table can still let a bot stand in, or grant a request for a seat."
        )


def check_may_hurry(table: Table, caller: Caller) -> None:
    """For whatever would have a bot play for someone sooner."""
    if is_elected(table, caller) and has_rivals(table):
        raise Forbidden(
            "Where people play against each other, a host whom the players chose cannot do that. "
            "Ask the table to let a bot stand in."
        )


def check_timer(table: Table, caller: Caller, seconds: int) -> None:
    """Turning a long timer off counts too, since that shortens the wait of a request."""
    day = LONG_WAIT.total_seconds()
    shorter = seconds < min(table.room.timer or day, day)
    if shorter and (seconds or table.room.timer >= SAME_SITTING.total_seconds()):
        check_may_hurry(table, caller)


def check_may_delete(table: Table, caller: Caller) -> None:
    if is_elected(table, caller) and not table.match.result:
        raise Forbidden("A host whom the players chose can delete a table only once it is over.")
