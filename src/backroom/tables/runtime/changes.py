"""One change to a table, from request to commit. All of it blocks, and none of it is shared."""

from collections.abc import Callable, Mapping
from datetime import UTC, datetime
from typing import Any, NamedTuple, NoReturn

from backroom.engine import AnyMatch, BackroomError, SaveError, SetupError
from backroom.engine.errors import unknown
from backroom.engine.game import AnyGame
from backroom.engine.packs.loader import load_pack, pack_names
from backroom.engine.start import begin, set_up
from backroom.tables.commands import (
    bot_turns,
    proposals,
    seat_states,
    seating,
    size_limit,
    turn_timer,
)
from backroom.tables.model import tokens
from backroom.tables.model.catalog import Games
from backroom.tables.model.errors import StorageError, UnknownToken
from backroom.tables.model.room import Room, Seat
from backroom.tables.model.states import State, States
from backroom.tables.model.table import Draft, NewTable, Table
from backroom.tables.model.tokens import Caller
from backroom.tables.storage.store import Store
from backroom.tables.storage.writes import Receipt, Write

Edit = Callable[[Draft], None]


class TableSnapshot(NamedTuple):
    """A committed table, with what follows from it worked out once."""

    table: Table
    states: States
    due: bool  # the table has something to do without waiting for anyone

    @classmethod
    def of(cls, table: Table) -> "TableSnapshot":
        return cls(table, seat_states.current(table), _is_due(table))

    def state(self, caller: Caller) -> State:
        check_seated(self.table, caller)
        return self.states[caller.seat]


class OwnPack(NamedTuple):
    """A pack that is already read, from an upload or an import."""

    name: str
    content: Any


class Plan(NamedTuple):
    """What the host chooses for a new table."""

    players: int | None = None
    options: Mapping[str, Any] = {}
    pack: str | OwnPack | None = None
    bots: Mapping[str, str] = {}
    pace: float = 0.0
    advice: bool = True
    timer: int = 0

    @classmethod
    def like(cls, room: Room) -> "Plan":
        """The same settings, for a match that is already made."""
        return cls(pack=room.pack, pace=room.pace, advice=room.advice, timer=room.timer)


def check_seated(table: Table, caller: Caller) -> None:
    if caller.seat is not None and table.seat(caller.seat).token_hash != caller.token_hash:
        raise UnknownToken("The host has given this seat to someone else.")


def load(
    store: Store, games: Games, table_id: str, known: TableSnapshot | None = None
) -> TableSnapshot:
    """The stored table, which is `known` itself if nothing has changed."""
    table = store.load(table_id, games, known.table if known else None)
    if known and table is known.table:
        return known
    try:
        return TableSnapshot.of(table)
    except Exception as error:  # well-formed data can still name things that are not there
        raise SaveError("This table is damaged: its game cannot be shown.") from error


def create(store: Store, game: AnyGame, plan: Plan, host_hash: str) -> TableSnapshot:
    pack = game.default_pack if plan.pack is None else plan.pack
    if isinstance(pack, OwnPack):
        content = pack.content
    elif pack in pack_names(game):  # the engine would take anything else for a path
        content = load_pack(game, pack)
    else:
        raise SetupError(unknown("pack", pack, pack_names(game)))
    players, options = set_up(game, plan.players, {"bounded": False, **plan.options})
    return create_table(store, begin(game, players, options, content, None), plan, host_hash)


def create_table(
    store: Store, match: AnyMatch, plan: Plan, host_hash: str, edit: Edit | None = None
) -> TableSnapshot:
    """A new table around this match, stored."""
    snapshot = first_snapshot(match, plan, edit)
    store.create(NewTable(snapshot.table, host_hash, snapshot.due))
    return snapshot


def first_snapshot(match: AnyMatch, plan: Plan, edit: Edit | None) -> TableSnapshot:
    pack = (
        plan.pack.name if isinstance(plan.pack, OwnPack) else plan.pack or match.game.default_pack
    )
    room = Room(pack, tokens.new_token(), datetime.now(UTC), {s: Seat() for s in match.seats})
    draft = Draft(Table(tokens.new_table_id(), 0, room, match), _no_checkpoint)
    seating.set_pace(draft, plan.pace)
    seating.set_advice(draft, on=plan.advice)
    turn_timer.set_timer(draft, plan.timer)
    for seat, level in plan.bots.items():
        if seat not in match.seats:
            raise SetupError(unknown("seat", seat, match.seats))
        seating.hand_to_bot(draft, seat, level)
    if edit:
        edit(draft)
    return _finish(draft)


def prepare(
    store: Store, now: TableSnapshot, edit: Edit, receipt: Receipt | None
) -> tuple[TableSnapshot, Write | None]:
    """The table after the edit, and what to commit before anyone is told of it.

    The database is read only if the edit is refused. That may be because the table is stale, or
    because the request has already taken effect, which gives `now` and nothing to write.
    """
    try:
        return _drafted(Draft(now.table, store.checkpoint), edit, receipt)
    except BackroomError:
        if store.has_taken_effect(now.table, receipt):
            return now, None
        raise


def prepare_at_once(
    now: TableSnapshot, edit: Edit, receipt: Receipt | None
) -> tuple[TableSnapshot, Write] | None:
    """The same, for the usual edit that needs nothing from the database. None for any other."""
    try:
        return _drafted(Draft(now.table, _no_checkpoint), edit, receipt)
    except BackroomError:
        return None


def _no_checkpoint(*_: object) -> NoReturn:
    raise StorageError("That needs the database.")


def _drafted(draft: Draft, edit: Edit, receipt: Receipt | None) -> tuple[TableSnapshot, Write]:
    draft.room.streak = 0  # only an automatic step carries it on
    draft.room.jammed = False  # any change may have cleared the way
    edit(draft)
    snapshot = _finish(draft)
    return snapshot, Write.of(draft, receipt, due=snapshot.due)


def _finish(draft: Draft) -> TableSnapshot:
    """Do what follows at once from an edit, and work out what everyone is to be told."""
    room = draft.room
    room.begun = room.begun or all(seat.person or seat.bot for seat in room.seats.values())
    proposals.settle(draft)
    size_limit.check_play(draft)
    bot_turns.settle_windows(draft)
    turn_timer.update_deadline(draft)
    if draft.moved_on:
        room.asides = []
    size_limit.count(draft)
    told = seat_states.advance(draft)
    table = Table(draft.id, draft.revision, room, draft.match)
    return TableSnapshot(table, told, _is_due(table))


def _is_due(table: Table) -> bool:
    return bot_turns.is_due(table) and not size_limit.is_full(table)
