"""Whom a table is waiting for, and since when. Notifications are derived from this.

They are read from states, so a seat's waits hold what that seat knows, and the public ones what a
spectator knows. The two differ: whether an interrupt was put to a seat is a secret.
"""

from typing import Literal, NamedTuple

from backroom.tables.commands import standing_orders
from backroom.tables.model.states import State, States
from backroom.tables.model.table import Draft, Table

Reason = Literal["turn", "proposal", "request", "late", "rematch", "over"]


class Wait(NamedTuple):
    reason: Reason
    seat: str
    number: int = 0  # tells it from other waits of that seat for the same reason

    @property
    def key(self) -> str:
        return f"{self.reason}/{self.seat}/{self.number}"


def stamp(draft: Draft, states: States) -> None:
    """Record the revision at which each run of questions began."""
    room = draft.room
    asked = [seat for seat, state in states.items() if seat and _is_asked(state)]
    room.asked_since = _stamps(draft, asked, room.asked_since)
    room.awaited_since = _stamps(draft, _awaited(draft, states[None]), room.awaited_since)


def current(table: Table, states: States, viewer: str | None) -> list[Wait]:
    """The viewer's own waits, or for None everybody's, as a spectator sees them."""
    state, room = states[viewer], table.room
    about = state.table
    people = [each for each in about.seats if each.person and viewer in (None, each.name)]
    if state.result:
        found = [Wait("over", each.name) for each in people]
    elif viewer is None:
        found = [Wait("turn", x, room.awaited_since.get(x, 0)) for x in _awaited(table, state)]
    else:
        found = [Wait("turn", viewer, room.asked_since.get(viewer, 0))] * _is_asked(state)
    for person in people:
        seat = person.name
        if about.proposal and seat in about.proposal.waiting:
            found.append(Wait("proposal", seat, about.proposal.id))
        if person.late and not state.result:
            found.append(Wait("late", seat))
        if seat in about.expected and not (state.result or person.away):
            found = [each for each in found if each.seat != seat] + [Wait("rematch", seat)]
        found += [Wait("request", seat, x.id) for x in about.requests if seat in x.waiting]
    return found


def _is_asked(state: State) -> bool:
    """While a proposal is open, the game waits for that instead."""
    return state.question is not None and state.table.proposal is None


def _awaited(table: Table, public: State) -> list[str]:
    """Nobody waits for a standing order, which everyone is about to see carried out."""
    about = public.table
    waiting = [x for x in public.view["waiting"] if not standing_orders.order_for(table, x)]
    if not about.begun or about.proposal:
        return []
    return [x.name for x in about.seats if x.person and not x.away and x.name in waiting]


def _stamps(draft: Draft, seats: list[str], old: dict[str, int]) -> dict[str, int]:
    """Some games never stop asking a seat. There a run ends when another person answers it."""
    now, moves = draft.revision, draft.room.last_moves
    someone_moved = any(each.revision == now for each in moves.values())
    stamps = {}
    for seat in seats:
        since = old.get(seat, now)
        answered = someone_moved and seat in moves and since < moves[seat].revision < now
        stamps[seat] = now if answered else since
    return stamps
