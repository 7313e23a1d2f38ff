"""Exporting and importing a table. The file is an ordinary save, without the seed."""

from collections.abc import Iterator
from pathlib import Path
from typing import IO, NamedTuple

import msgspec

from backroom.bots.own.installed import is_known
from backroom.engine import AnyMatch, SaveError, SetupError, limits
from backroom.engine.forms import read_text
from backroom.engine.progress import progress
from backroom.engine.saves import import_reader
from backroom.engine.saves.import_reader import Import
from backroom.engine.saves.seals import has_written, without_sealed
from backroom.tables.commands import seating, size_limit
from backroom.tables.commands.drafts import TableSnapshot
from backroom.tables.commands.new_table import OwnPack, Plan, first_snapshot
from backroom.tables.model import tokens
from backroom.tables.model.catalog import Games
from backroom.tables.model.errors import Forbidden
from backroom.tables.model.table import NewTable
from backroom.tables.model.tokens import Caller
from backroom.tables.runtime.table_registry import Tables
from backroom.tables.runtime.worker_pool import TIME_LIMIT
from backroom.tables.storage.store import Store

_LARGE = 1_000_000  # bytes
_SECONDS_A_BYTE = 10 / 1_000_000  # added to a worker's time limit, for a long log
_IMPORTED = "This game was imported from a file. Rolls and draws start afresh."


class TableSettings(msgspec.Struct):
    """What goes with the match. People take their seats afresh, and chat is left out."""

    pack: str = ""
    bots: dict[str, str] = {}
    pace: float = 0.0
    advice: bool = True
    timer: int = 0
    people: dict[str, str] = {}  # names by seat, to tell the players where they sat
    over_days: bool = False


class _Host(msgspec.Struct):
    table: TableSettings


class Opened(NamedTuple):
    id: str
    invite: str
    seats: tuple[str, ...]
    due: bool  # its bots can play at once


def export(store: Store, now: TableSnapshot, caller: Caller) -> Iterator[bytes]:
    """A game with secrets is given as it stood when the table agreed."""
    table, room = now.table, now.table.room
    match = table.match
    if now.state(caller).table.export != "free":
        if not room.export or room.export.token_hash != caller.token_hash:
            raise Forbidden("An export shows everyone’s secrets, so the table must agree to it.")
        match = store.checkpoint(table, room.export.revision).match
        for seat in room.export.bots:  # an imported game can hold notes that no seal covers
            if match.game.sealable(match, seat) and has_written(match, seat):
                match.seal(seat, 0)
    bots = {name: seat.bot for name, seat in room.seats.items() if seat.bot and name in match.seats}
    former = {} if room.begun else room.imported_names or {}
    people = former | {name: seat.person for name, seat in room.seats.items() if seat.person}
    rest = room.pace, room.advice, room.timer, people, room.over_days
    host = _Host(TableSettings(room.pack, bots, *rest))
    return without_sealed(match).save_pieces(seed=False, host=host)


def write_export(
    file: IO[bytes], store: Store, now: TableSnapshot, caller: Caller
) -> OSError | None:
    """A failure of the disk is returned, or it would pass for one of the rules."""
    try:
        for piece in _paced(export(store, now, caller)):
            file.write(piece)
    except OSError as error:
        return error
    return None


async def import_table(tables: Tables, path: Path) -> tuple[Opened, str]:
    """A new table around any save, and its host's token. It is loaded only when it is needed."""
    context, token = tables.context, tokens.new_token()
    # A process that has held a large file ends, which gives all its memory back.
    size = path.stat().st_size
    fresh, seconds = size > _LARGE, TIME_LIMIT + size * _SECONDS_A_BYTE
    try:
        checked = await context.workers.run(
            import_reader.check, path, dict(context.games), fresh=fresh, seconds=seconds
        )
    except SaveError as error:
        raise SetupError(str(error)) from None
    threads = context.lengthy if checked.pages else context.brief
    host_hash = tokens.hash_token(token)
    opened = await threads.run(path, import_save, context.store, context.games, checked, host_hash)
    if opened.due:
        await tables.find(opened.id)
    return opened, token


def import_save(store: Store, games: Games, checked: Import, host_hash: str) -> Opened:
    match, host = checked.match(games[checked.game])
    try:
        settings = msgspec.convert(host, _Host).table
    except msgspec.ValidationError:  # from the terminal, or from a program
        settings = TableSettings()
    name = settings.pack or getattr(match.pack, "name", match.game.default_pack)
    name = read_text("The pack’s name", name, limits.NAME_LENGTH, one_line=True)
    bots = {seat: x for seat, x in settings.bots.items() if is_known(match.game.name, x)}
    people = _former_people(match, settings, checked.before.events)
    pack = OwnPack(name, match.pack)
    plan = Plan(None, {}, pack, bots, settings.pace, settings.advice, settings.timer)
    plan = plan._replace(over_days=settings.over_days)
    first = first_snapshot(match, plan._replace(note=_IMPORTED, imported_names=people))
    table = first.table
    table.revision = checked.pages or table.revision  # each of the earlier pages has one
    assert table.room.size is not None
    table.room.size = table.room.size.plus(checked.earlier_size)
    due = first.due and not size_limit.is_full(table)
    store.create(NewTable(table, host_hash, due), _paced(checked.earlier_pages()))
    return Opened(table.id, table.room.invite, match.seats, due)


def _former_people(match: AnyMatch, settings: TableSettings, since: int) -> dict[str, str]:
    """Who sat where. A file that does not say may still have changes of hands in its log."""
    people = settings.people or seating.people_in_log(match, since)
    return {
        seat: read_text("A player’s name", name, limits.NAME_LENGTH, one_line=True)
        for seat, name in people.items()
        if seat in match.seats and seat not in settings.bots
    }


def _paced(pieces: Iterator[bytes]) -> Iterator[bytes]:
    for each in pieces:
        progress()
        yield each
