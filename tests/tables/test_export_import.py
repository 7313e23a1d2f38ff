"""Export, import and backup."""

import json
import os
import sqlite3
import threading
from contextlib import closing
from urllib.parse import quote

import pytest
import sqlalchemy as sa

from backroom import SaveError, game_names, new_match
from backroom.engine import BackroomError, find_game
from backroom.tables.commands import play, seating
from backroom.tables.commands.drafts import TableSnapshot
from backroom.tables.commands.new_table import Plan
from backroom.tables.model.errors import Conflict, Forbidden, StorageError
from backroom.tables.model.tokens import Caller
from backroom.tables.runtime import changes
from backroom.tables.services import export_import
from backroom.tables.storage import schema
from backroom.tables.storage.backup import back_up, copy
from backroom.tables.storage.database import connect, locate
from backroom.tables.storage.store import Store
from tests.databases import fresh, needs_postgres
from tests.engine.released_saves import checked
from tests.tables.driver import TableDriver, everything_stored, execute
from tests.tables.raid.game import GAMES
from tests.tables.test_bot_timing import Cards

SHIPPED = {name: find_game(name) for name in game_names()}
WATCHER = Caller("spectator", None, "")


def export(table, seat=None):
    caller = Caller("seat", seat, f"hash of {seat}") if seat else WATCHER
    return b"".join(export_import.export(table.store, table.now, caller))


def import_save(store, games, data):
    """The imported table, as it is stored."""
    with checked(data, games) as file:
        return store.load(export_import.import_save(store, games, file, "new host").id, games)


@pytest.mark.parametrize("game", ["violet", "blades", "angels"])
def test_a_game_with_no_secrets_moves_to_a_new_table_without_its_seed(store, game):
    bots = dict.fromkeys(new_match(game, 2).seats, "easy")
    table = TableDriver(store, p1="person")
    table.now = changes.create(
        store, SHIPPED[game], Plan(2, {}, None, bots, 1.5, False, 30), "host"
    )
    for _ in range(25):
        table.step()
    data, old = export(table), table.table
    assert json.loads(data)["snapshot"]["seed"] is None
    assert old.room.invite.encode() not in data
    new = import_save(store, SHIPPED, data)
    assert (new.match.state, new.match.waiting) == (old.match.state, old.match.waiting)
    assert new.match.events(None)[:-1] == old.match.events(None)
    assert (new.id, new.match.key) != (old.id, old.match.key)
    assert (new.room.seats, new.room.pace, new.room.advice, new.room.timer) == (
        old.room.seats,
        1.5,
        False,
        30,
    )


def sitters(table):
    seats = TableSnapshot.of(table).states[None].table.seats
    return [(seat.former_person, seat.character) for seat in seats]


def test_an_import_says_whose_seat_was_whose_and_so_does_an_export_from_its_lobby(store):
    table = Cards(store, {"p3": "normal"})
    table.do(seating.free, "p2")
    table.do(seating.sit, "p2", "Bea", "hash of p2")
    table.do(play.ask_to_export, "p1")
    table.answer("p2")
    characters = [seat.character for seat in table[None].table.seats]
    assert len({*characters} - {None}) == 3
    new = import_save(store, SHIPPED, export(table, "p1"))
    assert sitters(new) == [*zip(["p1", "Bea", None], characters, strict=True)]
    assert TableSnapshot.of(new).states[None].table.imported
    assert not table[None].table.imported

    raid = TableDriver(store, p1="person", p2="person")
    raid.now = TableSnapshot.of(import_save(store, GAMES, export(raid)))
    raid.do(seating.sit, "p2", "Cy", "hash of p2")
    assert sitters(import_save(store, GAMES, export(raid))) == [("Ann", None), ("Cy", None)]


def test_a_file_without_names_tells_what_its_log_knows(store):
    table = TableDriver(store, p1="person", p2="person", p3="person")
    table.do(seating.free, "p1")
    table.do(seating.sit, "p1", "Di (the other one)", "hash of p1")
    table.do(seating.hand_to_bot, "p2", "easy")
    table.do(seating.free, "p2")
    new = import_save(store, GAMES, table.table.match.save())
    assert [name for name, _ in sitters(new)] == ["Di (the other one)", "Bob", None]


def test_a_name_in_a_file_is_checked_like_any_other(store):
    host = {"table": {"people": {"p1": "Ann\x1b[2J", "nobody": "Bob"}}}
    data = b"".join(new_match("violet").save_pieces(seed=False, host=host))
    with pytest.raises(BackroomError, match="A player’s name holds a control character"):
        import_save(store, SHIPPED, data)


def test_an_import_takes_a_new_seed_even_from_a_save_that_has_one(store):
    match = new_match("violet", seed=1)
    assert import_save(store, SHIPPED, match.save()).match.key != match.key


def test_hidden_cards_leave_only_with_everyones_agreement_and_only_as_they_stood(store):
    table = Cards(store, {"p3": "normal"})
    table.do(play.ask_to_export, "p1")
    assert table["p2"].table.proposal.kind == "export"
    for seat in ("p1", "p2", None):
        with pytest.raises(Forbidden, match="must agree"):
            export(table, seat)
    table.answer("p2")
    assert [table[seat].table.export for seat in ("p1", "p2", None)] == [
        "agreed",
        "agreement",
        "agreement",
    ]
    assert table.log()[-1].startswith("Export: p1 can see the game")
    agreed, state = export(table, "p1"), table.table.match.state
    table.until("pass")
    assert export(table, "p1") == agreed
    assert import_save(store, SHIPPED, agreed).match.state == state
    with pytest.raises(Forbidden):
        export(table, "p2")


def test_refusing_or_stepping_away_is_no_agreement(store):
    table = Cards(store, {"p3": "normal"})
    table.do(play.ask_to_export, "p1")
    table.answer("p2", agree=False)
    table.do(play.ask_to_export, "p1")
    table.do(seating.mark_away, "p2", away=True)
    assert (table["p1"].table.export, table["p1"].table.proposal) == ("agreement", None)
    with pytest.raises(Conflict, match="p2 is away"):
        table.do(play.ask_to_export, "p1")


def test_freeing_a_seat_for_a_new_device_is_no_agreement(store):
    table = Cards(store, {"p3": "normal"})
    table.do(play.ask_to_export, "p1")
    table.do(seating.free, "p2")
    assert (table["p1"].table.export, table["p1"].table.proposal) == ("agreement", None)
    with pytest.raises(Conflict, match="is empty"):
        table.do(play.ask_to_export, "p1")


def test_taking_back_the_ending_warns_that_the_secrets_were_open(store, monkeypatch):
    monkeypatch.setattr(type(GAMES["raid"]), "hides", True)
    table = TableDriver(store, guard="person", p1="person")
    table.play("p1", "leave")
    assert export(table)
    table.do(play.take_back, "p1")
    assert "could export" in table["guard"].table.proposal.what
    table.answer("guard")
    assert "could export" in table.log()[-1]


def test_no_undo_hides_that_the_cards_were_seen(store):
    table = Cards(store, {"p2": "normal", "p3": "normal"})
    table.play("p1", table.moves("p1")[-1])
    table.do(play.ask_to_export, "p1")
    table.do(play.take_back, "p1")
    assert [line[:5] for line in table.log()[-2:]] == ["Expor", "Undo:"]
    assert table["p1"].table.export == "agreement"


def test_a_gms_notes_are_secrets():
    blades = SHIPPED["blades"]
    assert blades.keeps_secrets(new_match("blades", options={"gm": True}))
    assert not blades.keeps_secrets(new_match("blades"))


@pytest.mark.parametrize(
    ("data", "reason"),
    [(b"", "not a save"), (new_match("violet").save(), "not installed")],
    ids=["empty", "other"],
)
def test_what_cannot_be_imported_says_why_and_leaves_nothing(store, data, reason):
    with pytest.raises(SaveError, match=reason):
        import_save(store, GAMES, data)
    assert everything_stored(store) == []


def test_a_backup_made_during_play_is_of_one_moment(store, database, tmp_path):
    table, stop = TableDriver(store, p1="person"), threading.Event()

    def keep_playing():
        while not stop.is_set():
            table.play("p1", "peek")

    table.play("p1", "peek")
    (player := threading.Thread(target=keep_playing)).start()
    try:
        assert back_up(locate(database=database), tmp_path / "copy.db") == 1
    finally:
        stop.set()
        player.join()
    assert [path.name for path in tmp_path.glob("copy*")] == ["copy.db"]
    with closing(Store(locate(database=f"sqlite:///{tmp_path / 'copy.db'}"))) as copied:
        match = copied.load(table.table.id, GAMES).match
        assert match.log.mark.events == match.moves_made > 0
        assert match.events("p1") == table.table.match.events("p1")[: match.moves_made]
        rows = everything_stored(copied)
    (tmp_path / "other").mkdir()
    with fresh(tmp_path / "other") as empty:
        source, target = (
            locate(database=f"sqlite:///{tmp_path / 'copy.db'}"),
            locate(database=empty),
        )
        assert copy(source, target) == 1
        with closing(Store(target)) as restored:
            assert everything_stored(restored) == rows
        with pytest.raises(StorageError, match="holds tables already"):
            copy(source, target)


def test_a_backup_leaves_an_older_database_as_it_is(database, tmp_path):
    source, moved = locate(database=database), locate(tmp_path / "moved")
    old = connect(source, "0001")
    with old.begin() as db:
        row = {"id": "0" * 16, "game": "raid", "host_hash": "", "revision": 1, "room": b"\xff"}
        db.execute(schema.tables.insert(), row | {"due": False, "finished": True, "snapshot": b""})
    assert back_up(source, tmp_path / "copy.db") == copy(source, moved) == 1
    assert "chat" not in sa.inspect(old).get_table_names()
    old.dispose()
    with closing(sqlite3.connect(tmp_path / "copy.db")) as db:
        assert db.execute("SELECT * FROM alembic_version").fetchall() == [("0001",)]
    for url in (moved, sa.URL.create("sqlite", database=str(tmp_path / "copy.db"))):
        with closing(Store(url)) as store:
            assert (store.listings(), store.chat("0" * 16, 0)) == (
                [("0" * 16, "raid", True, None)],
                [],
            )


@needs_postgres
def test_a_backup_refuses_a_postgres_that_is_unused_or_newer(database, tmp_path):
    source = locate(database=database)
    with pytest.raises(StorageError, match="never used"):
        back_up(source, tmp_path / "copy.db")
    with closing(Store(source)) as store:
        execute(store, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match=r"postgresql.* is from a newer Backroom"):
        back_up(source, tmp_path / "copy.db")
    assert list(tmp_path.iterdir()) == []


def test_a_folder_may_have_any_name(tmp_path):
    folder = tmp_path / ("Zoë #1 100%20" + "?" * (os.name == "posix"))
    with closing(Store(locate(folder))) as store:
        TableDriver(store, p1="person")
    assert back_up(locate(folder), folder / "copy.db") == 1
    url = locate(database=f"sqlite:///{quote(str(folder / 'copy.db'))}")
    assert copy(url, locate(folder / "inner")) == 1
    assert list(tmp_path.iterdir()) == [folder]


def test_a_backup_overwrites_nothing_and_invents_nothing(tmp_path):
    (kept := tmp_path / "kept").write_text("Mine")
    for target, reason in ((kept, "exists already"), (tmp_path / "new", "no database at")):
        with pytest.raises(StorageError, match=reason):
            back_up(locate(tmp_path), target)
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("kept", "Mine")]
