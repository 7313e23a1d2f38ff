"""What happens to a draft before and after every command."""

from typing import NamedTuple, NoReturn

from backroom.tables.commands import (
    bot_turns,
    proposals,
    seat_requests,
    seat_states,
    size_limit,
    standing_orders,
    turn_timer,
    waits,
)
from backroom.tables.model.errors import StorageError
from backroom.tables.model.states import State, States
from backroom.tables.model.table import CheckpointReader, Draft, Table
from backroom.tables.model.tokens import Caller


class TableSnapshot(NamedTuple):
    """A committed table, with what follows from it worked out once."""

    table: Table
    states: States
    due: bool  # the table has something to do without waiting for anyone

    @classmethod
    def of(cls, table: Table) -> "TableSnapshot":
        return cls(table, seat_states.current(table), _is_due(table))

    def state(self, caller: Caller) -> State:
        self.table.check_seated(caller)
        return self.states[caller.seat]


class NeedsDatabase(StorageError):
    """The command needs a checkpoint, and its draft was started with no way to read one."""


def no_checkpoint(*_: object) -> NoReturn:
    raise NeedsDatabase("That needs the database.")


def start(table: Table, checkpoint: CheckpointReader) -> Draft:
    draft = Draft(table, checkpoint)
    draft.room.streak = 0  # only an automatic step carries it on
    draft.room.jammed = False  # any change may have cleared the way
    return draft


def settle(draft: Draft) -> None:
    """Do what follows at once from a command."""
    room = draft.room
    room.begun = room.begun or all(seat.person or seat.bot for seat in room.seats.values())
    proposals.settle(draft)
    standing_orders.forget_undone(draft)
    size_limit.check_play(draft)
    bot_turns.settle_windows(draft)
    bot_turns.end_skips(draft)
    seat_requests.settle(draft)
    turn_timer.update_deadline(draft)
    if draft.moved_on:
        room.form_entries = []


def finish(draft: Draft, before: States) -> TableSnapshot:
    """Settle the draft, and compute each seat's state. `before` has those of its base."""
    settle(draft)
    size_limit.count(draft)
    states = seat_states.advance(draft, before)
    waits.stamp(draft, states)
    table = Table(draft.id, draft.revision, draft.room, draft.match)
    return TableSnapshot(table, states, _is_due(table))


def _is_due(table: Table) -> bool:
    return bot_turns.is_due(table) and not size_limit.is_full(table)
