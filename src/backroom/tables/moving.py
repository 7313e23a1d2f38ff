"""Moving a table to another server. The file is an ordinary save, without the seed."""

import msgspec

from backroom.bots import LEVELS
from backroom.engine import AnyMatch, SaveError, SetupError, limits, saves
from backroom.engine.forms import read_text
from backroom.engine.vetting import vetted
from backroom.tables import changes, proposals
from backroom.tables.changes import Moment, OwnPack, Plan
from backroom.tables.errors import Conflict, Forbidden
from backroom.tables.games import Games
from backroom.tables.room import Export
from backroom.tables.store import Store
from backroom.tables.table import Draft
from backroom.tables.tokens import Caller


class Furniture(msgspec.Struct):
    """What goes with the match. People take their seats afresh, and talk stays behind."""

    pack: str = ""
    bots: dict[str, str] = {}
    pace: float = 0.0
    advice: bool = True
    timer: int = 0


class _Host(msgspec.Struct):
    table: Furniture


def ask(draft: Draft, seat: str) -> None:
    """Propose an export, where it would show this seat what the others have a right to hide."""
    if not draft.match.game.keeps_secrets(draft.match):
        raise Conflict("This game hides nothing now, so anyone at the table can export it.")
    draft.check_begun()
    for name, each in draft.room.seats.items():
        if each.away:
            raise Conflict(f"{each.person} is away, and an export would show their secrets.")
        if not each.person and not each.bot:
            title = draft.match.game.seat_title(name)
            raise Conflict(f"{title}’s seat is empty, and an export would show its secrets.")
    what = f"Let {draft.seat(seat).person} export the game, with everyone’s secrets in it"
    proposals.propose(draft, seat, Export(), what)


def export(store: Store, now: Moment, caller: Caller) -> bytes:
    """A game with secrets is given as it stood when the table agreed."""
    table, room = now.table, now.table.room
    match = table.match
    if now.state(caller).table.export != "free":
        if not room.export or room.export.token_hash != caller.token_hash:
            raise Forbidden("An export shows everyone’s secrets, so the table must agree to it.")
        match = store.checkpoint(table, room.export.revision).match
    bots = {name: seat.bot for name, seat in room.seats.items() if seat.bot and name in match.seats}
    host = _Host(Furniture(room.pack, bots, room.pace, room.advice, room.timer))
    return saves.save(match, seed=False, host=host)


def bring_in(store: Store, games: Games, data: bytes, host_hash: str) -> Moment:
    """A new table around any save, with a new seed. Nothing in the file is trusted."""
    try:
        match, furniture = _read(games, data)
    except SaveError as error:
        raise SetupError(str(error)) from None
    name = furniture.pack or getattr(match.pack, "name", match.game.default_pack)
    name = read_text("The pack’s name", name, limits.NAME_LENGTH, one_line=True)
    bots = {seat: level for seat, level in furniture.bots.items() if level in LEVELS}
    pack = OwnPack(name, match.pack)
    plan = Plan(None, {}, pack, bots, furniture.pace, furniture.advice, furniture.timer)
    return changes.lay(store, match, plan, host_hash, _note_the_import)


def _note_the_import(draft: Draft) -> None:
    draft.match.note("This game was imported from a file. Rolls and draws start afresh.")


def _read(games: Games, data: bytes) -> tuple[AnyMatch, Furniture]:
    save = saves.read(data)
    if save.setup.game not in games:
        raise SaveError(f"This save is of {save.setup.game[:80]!r}, which is not installed.")
    save.snapshot.seed = None
    match = vetted(save, games[save.setup.game])
    try:
        return match, msgspec.convert(save.host, _Host).table
    except msgspec.ValidationError:  # from the terminal, or from a program
        return match, Furniture()
