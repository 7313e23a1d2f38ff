"""A table never outgrows what an import takes, and a full one loses nothing."""

import pytest

from backroom import new_match
from backroom.engine import limits, save_format
from backroom.engine.save_format import Size
from backroom.tables.commands import play, seating
from backroom.tables.commands.new_table import Plan
from backroom.tables.commands.size_limit import TableFull
from backroom.tables.runtime import changes
from backroom.tables.services import export_import
from tests.tables.driver import TableDriver
from tests.tables.raid.game import GAMES
from tests.tables.test_export_import import SHIPPED, export, import_save


def fill(table, text):
    for _ in range(1_000):
        table.do(play.submit, "p1", "say", {"text": text})


@pytest.mark.parametrize(
    ("limit", "most", "text"),
    [("SAVE_BYTES", 600_000, "雨" * 500), ("SAVE_VALUES", 100_000, "," * 200)],
    ids=["bytes", "values"],
)
def test_a_full_table_refuses_play_and_still_moves(store, monkeypatch, limit, most, text):
    monkeypatch.setattr(limits, limit, most)
    table = TableDriver(store, p1="person", p2="easy")
    with pytest.raises(TableFull, match="can still be read and exported"):
        fill(table, text)
    table.restart()
    assert not table.now.due
    with pytest.raises(TableFull):
        table.play("p1", table.moves("p1")[0])
    table.do(seating.free, "p2")
    data = export(table)
    assert 0.95 < Size.of(data).share <= 1
    arrived = import_save(store, GAMES, data)
    assert arrived.match.events("p1")[:-1] == table.table.match.events("p1")
    assert 0.95 < arrived.room.size.share <= 1


def test_an_undo_makes_room_again(store, monkeypatch):
    table = TableDriver(store, p1="person")
    for _ in range(60):
        table.play("p1", "peek")
    monkeypatch.setattr(limits, "SAVE_BYTES", int(table.table.room.size.length * 1.5))
    before = table.table.room.size
    table.do(play.take_back, "p1")
    assert table.table.room.size.length < before.length


@pytest.mark.parametrize("game", SHIPPED)
def test_the_count_is_never_less_than_the_export(store, game):
    bots = dict.fromkeys(new_match(game, 2).seats, "easy")
    table = TableDriver(store, p1="person")
    table.now = changes.create(store, SHIPPED[game], Plan(2, {}, None, bots), "host")
    table.step()
    table.table.room.size = None  # as in a table that was stored before there was a count
    for _ in range(40):
        if table.now.due:
            table.step()
    match = table.table.match
    host = export_import._Host(export_import.TableSettings(table.table.room.pack, bots))
    whole = Size.of(b"".join(match.save_pieces(seed=False, host=host)))
    counted = table.table.room.size.plus(Size.of(save_format.canonical(match.snapshot())))
    assert whole.length <= counted.length + 300
    assert whole.values <= counted.values + 30
