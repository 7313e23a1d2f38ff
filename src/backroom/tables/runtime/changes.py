"""Loading a table, creating one, and preparing a change. Each blocks, and shares no state."""

from typing import NamedTuple

from backroom.engine import AnyMatch, SaveError, SetupError
from backroom.engine.errors import did_you_mean
from backroom.engine.game import AnyGame
from backroom.engine.packs.loader import load_pack, pack_names
from backroom.engine.start import begin, set_up
from backroom.tables.commands import drafts
from backroom.tables.commands.apply import apply
from backroom.tables.commands.drafts import TableSnapshot
from backroom.tables.commands.new_table import OwnPack, Plan, first_snapshot
from backroom.tables.commands.types import Command, MoveDeadline
from backroom.tables.model.bookmarks import Bookmark, advanced
from backroom.tables.model.catalog import Games
from backroom.tables.model.table import CheckpointReader, NewTable
from backroom.tables.model.tokens import Caller
from backroom.tables.storage.store import Store
from backroom.tables.storage.writes import Receipt, Write


class Change(NamedTuple):
    """A command in a table's queue."""

    command: Command
    caller: Caller | None = None
    receipt: Receipt | None = None
    correction: MoveDeadline | None = None  # applied first, if the system clock has jumped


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
        raise SetupError(did_you_mean("pack", pack, pack_names(game)))
    players, options = set_up(game, plan.players, {"bounded": False, **plan.options})
    return create_table(store, begin(game, players, options, content, None), plan, host_hash)


def create_table(store: Store, match: AnyMatch, plan: Plan, host_hash: str) -> TableSnapshot:
    """Store a new table for this match."""
    snapshot = first_snapshot(match, plan)
    store.create(NewTable(snapshot.table, host_hash, snapshot.due))
    return snapshot


def prepare(
    now: TableSnapshot, change: Change, checkpoint: CheckpointReader = drafts.no_checkpoint
) -> tuple[TableSnapshot, Write]:
    """The table after the change, and what to commit before anyone is told of it."""
    draft = drafts.start(now.table, checkpoint)
    if change.correction:
        apply(draft, change.correction)
    apply(draft, change.command, change.caller)
    snapshot = drafts.finish(draft, now.states)
    here = Bookmark.of(draft.revision, draft.match.log)
    draft.room.bookmarks = advanced(draft.room.bookmarks, here)
    return snapshot, Write.of(draft, change.receipt, due=snapshot.due)
