"""The optional turn timer. Whoever lets it run out is marked away, and a bot stands in."""

from datetime import UTC, datetime, timedelta

from backroom.engine import SetupError
from backroom.tables import proposals, turns
from backroom.tables.room import Deadline
from backroom.tables.table import Draft, Table

SHORTEST, LONGEST = 10, 7 * 24 * 3600  # seconds


def set_timer(draft: Draft, seconds: int) -> None:
    if seconds and not SHORTEST <= seconds <= LONGEST:
        raise SetupError(f"The turn timer takes from {SHORTEST} seconds to a week, or 0 for none.")
    draft.room.timer, draft.room.deadline = seconds, None


def wind(draft: Draft) -> None:
    """Start it again if play has moved on. Only what everyone can see counts as that."""
    room = draft.room
    if not room.timer or not (seats := _awaited(draft)):
        room.deadline = None
        return
    old, point = room.deadline, (draft.log_length, room.proposal.id if room.proposal else 0)
    if not old or old.point != point or not set(seats) <= set(old.seats) or _shows(draft):
        at = datetime.now(UTC) + timedelta(seconds=room.timer)
    else:
        at = old.at
    room.deadline = Deadline(at, seats, point)


def expire(draft: Draft, deadline: Deadline) -> None:
    for name in deadline.seats if draft.room.deadline == deadline else ():
        draft.seat(name).away = draft.seat(name).late = True


def _shows(draft: Draft) -> bool:
    return draft.played and draft.match.view(None) != draft.base.match.view(None)


def _awaited(table: Table) -> list[str]:
    if proposal := table.room.proposal:
        return proposals.waiting_for(table, proposal)
    return [seat for seat in table.match.waiting if turns.question(table, seat) is not None]
