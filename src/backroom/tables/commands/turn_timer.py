"""The optional turn timer. Whoever lets it run out is marked away, and a bot stands in."""

from datetime import UTC, datetime, timedelta

from backroom.engine import SetupError
from backroom.tables.commands import bot_turns, proposals
from backroom.tables.model.room import Deadline, Turn
from backroom.tables.model.table import Draft, Table

SHORTEST, LONGEST = 10, 7 * 24 * 3600  # seconds
SHORTEST_OVER_DAYS = 3600


def set_timer(draft: Draft, seconds: int) -> None:
    if seconds and not SHORTEST <= seconds <= LONGEST:
        raise SetupError(f"The turn timer takes from {SHORTEST} seconds to a week, or 0 for none.")
    if draft.room.over_days and 0 < seconds < SHORTEST_OVER_DAYS:
        raise SetupError("Over days, the turn timer takes at least an hour, or 0 for none.")
    draft.room.timer = seconds
    _reset(draft)


def update_deadline(draft: Draft) -> None:
    """Start it again if play has moved on. Only what everyone can see counts, and no narration.

    A proposal, or stepping away, only pauses the turn's time. Otherwise either would gain more.
    """
    room, now = draft.room, datetime.now(UTC)
    if not room.timer:
        return
    if _changed_publicly(draft):
        _reset(draft)
    old, point = room.deadline, (draft.log_length, room.proposal.id if room.proposal else 0)
    if old and not old.point[1]:
        timed = {*old.seats, *(room.turn.seats if room.turn else ())}
        room.turn = Turn(sorted(timed), old.at - now)

    seats, at = _awaited(draft), now + timedelta(seconds=room.timer)
    if old and old.point[1] == point[1] and set(seats) <= set(old.seats):
        at, point = old.at, old.point
    elif room.turn and not room.proposal and set(seats) <= set(room.turn.seats):
        at = now + room.turn.left
    room.deadline = Deadline(at, seats, point) if seats else None


def expire(draft: Draft, deadline: Deadline) -> None:
    if draft.room.deadline == deadline:
        for name in deadline.seats:
            draft.seat(name).away = draft.seat(name).late = True
        _reset(draft)


def _reset(draft: Draft) -> None:
    draft.room.deadline = draft.room.turn = None


def _changed_publicly(draft: Draft) -> bool:
    if not draft.moved_on:
        return False
    told = draft.log_length != (draft.play_from or draft.base.match.log.mark).events
    return told or draft.match.view(None) != draft.base.match.view(None)


def _awaited(table: Table) -> list[str]:
    if proposal := table.room.proposal:
        return proposals.waiting_for(table, proposal)
    return [seat for seat in table.match.waiting if bot_turns.question(table, seat) is not None]
