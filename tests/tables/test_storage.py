"""What is stored, and what a restart brings back."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from backroom.engine import SaveError
from backroom.tables.commands import bot_turns, play, proposals
from backroom.tables.model.errors import NotFound, StorageError
from backroom.tables.runtime import changes
from backroom.tables.storage import schema
from backroom.tables.storage.database import FILE_NAME, locate
from backroom.tables.storage.store import Store
from backroom.tables.storage.writes import Receipt, StaleRevision
from tests.tables.driver import (
    TableDriver,
    apply,
    blob,
    everything_stored,
    execute,
    refusing_writes,
)
from tests.tables.raid.game import GAMES

DUMPS = Path(__file__).parent / "databases"


def request(table, request_id, move, question):
    receipt = Receipt.of("hash of p1", request_id, (move, question))
    table.now = apply(
        table.store, table.now, lambda draft: play.move(draft, "p1", move, question), receipt
    )


def test_a_restart_at_any_point_gives_the_same_question_and_the_same_future(store):
    table = TableDriver(store, guard="random", p1="person", p2="random")
    for turn in range(40):
        before = table.now
        table.restart()
        assert (table.now.states, table.now.due) == (before.states, before.due)
        assert table.table.match.save() == before.table.match.save()
        if table.now.due:
            assert bot_turns.choose_bot_move(before.table) == bot_turns.choose_bot_move(table.table)
            table.step()
        elif table.table.match.interrupt("p1"):
            table.play("p1", "dodge")
        elif turn % 3 == 0:
            table.do(play.let_bots_go, "p1")
        else:
            move, unbroken = ("peek", "dig")[turn % 3 - 1], before.table.match.clone()
            unbroken.play("p1", move)
            table.play("p1", move)
            assert table.table.match.state == unbroken.state


def test_each_table_has_its_own_seed(store):
    tables = [TableDriver(store, p1="person") for _ in range(3)]
    for table in tables:
        table.play("p1", *["peek"] * 4)
    assert len({table.table.match.key for table in tables}) == 3
    assert len({tuple(table.log("p1")) for table in tables}) == 3


@pytest.mark.parametrize("part", ["pages", "checkpoints", "receipts"])
def test_a_write_that_fails_part_way_changes_nothing(store, part):
    table = TableDriver(store, p1="person")
    stored, match, question = everything_stored(store), table.table.match.save(), 1
    with refusing_writes(store, part), pytest.raises(StorageError):
        request(table, "a", "dig", question)
    assert (everything_stored(store), table.table.match.save()) == (stored, match)

    request(table, "a", "dig", question)
    assert len(table.log()) == 1


def test_a_database_error_quotes_no_stored_value(store):
    table = TableDriver(store, p1="person")
    with refusing_writes(store, "checkpoints"), pytest.raises(StorageError) as failure:
        table.play("p1", "dig")
    assert str(failure.value) == "The database failed: disk full."
    assert "seed" not in str(failure.value.__cause__)


def test_two_writers_cannot_fork_a_game(store):
    table = TableDriver(store, p1="person")
    stale = table.now
    table.play("p1", "step")
    table.now = stale
    with pytest.raises(StaleRevision):
        table.play("p1", "dig")
    table.restart()
    assert table.log() == ["step p1"]


def test_the_migrations_build_the_schema(store):
    with store.engine.connect() as db:
        context = MigrationContext.configure(db, opts={"compare_type": True})
        assert compare_metadata(context, schema.metadata) == []


@pytest.mark.parametrize("dump", sorted(DUMPS.glob("*.sql")), ids=lambda path: path.stem)
def test_a_database_of_every_released_format_plays_on(tmp_path, dump):
    """In each, Ann has stepped and peeked, and has asked Bob to let her take the peek back."""
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as db:
        db.executescript(dump.read_text(encoding="utf-8"))
    with closing(Store(locate(tmp_path))) as store:
        (listing,) = store.listings()
        now = changes.TableSnapshot.of(store.load(listing.id, GAMES))
        assert now.states["p1"].view["card"] is not None
        now = apply(store, now, lambda draft: proposals.answer(draft, "p2", 1, agree=True))
        assert (now.states["p1"].view["steps"], now.states["p1"].view["card"]) == (1, None)


def test_a_database_from_a_newer_version_is_left_alone(store, database):
    execute(store, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StorageError, match="from a newer Backroom"):
        Store(locate(database=database))


@pytest.mark.parametrize(
    ("damage", "reason"),
    [
        ("UPDATE tables SET snapshot = {open}", "damaged"),
        ("UPDATE tables SET room = {empty}", "damaged"),
        ("UPDATE setups SET format = 99", "newer Backroom"),
    ],
)
def test_a_table_that_cannot_be_read_says_why(store, damage, reason):
    table = TableDriver(store, p1="person")
    execute(store, damage.format(open=blob(store, "7b"), empty=blob(store, "7b7d")))
    with pytest.raises(SaveError, match=reason):
        table.restart()
    assert [listing.id for listing in store.listings()] == [table.table.id]


def test_a_missing_table_or_game_says_so(store):
    with pytest.raises(SaveError, match="'raid', which is not installed"):
        store.load(TableDriver(store, p1="person").table.id, {})
    for table_id in ("0" * 16, "\0"):
        with pytest.raises(NotFound):
            store.load(table_id, GAMES)


@pytest.mark.parametrize(
    ("database", "reason"),
    [
        ("games.db", "must be a URL"),
        ("mysql://127.0.0.1/games", "must begin sqlite"),
        ("sqlite:///{folder}/what?.db", "as %3F"),
        ("sqlite://", "must be a file"),
        ("sqlite:///{folder}/missing/games.db", "unable to open"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
    ],
)
def test_a_database_that_cannot_be_opened_says_why(tmp_path, database, reason):
    (tmp_path / "notes.txt").write_text("Not a database, and long enough to tell.")
    with pytest.raises(StorageError, match=reason):
        Store(locate(database=database.format(folder=tmp_path)))


def test_commits_reach_the_disk(tmp_path):
    with closing(Store(locate(tmp_path))) as store, store.engine.connect() as db:
        assert db.scalar(sa.text("PRAGMA synchronous")) == 2  # FULL
