"""Stopping a server, starting a second, restoring a backup, and mistyping a path."""

import os
import shutil
import signal
import sqlite3
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest

from backroom.cli.database_options import find_or_new, open_store
from backroom.cli.signals import graceful_shutdown
from backroom.tables.commands import seating
from backroom.tables.model.errors import StorageError
from backroom.tables.runtime import changes
from backroom.tables.storage import server_lock, sqlite_file
from backroom.tables.storage.database import FILE_NAME, locate
from backroom.tables.storage.store import Store
from tests.cli.test_serve import backroom as command
from tests.cli.test_serve import serving
from tests.server.running import TIME_LIMIT, Party, running
from tests.tables.driver import TableDriver, apply
from tests.tables.raid.game import GAMES

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals and links")
slow = pytest.mark.slow


def moves_in(file):
    with closing(Store(locate(database=f"sqlite:///{file}"))) as store:
        return [store.load(each.id, GAMES).log_length for each in store.listings()]


@posix
@pytest.mark.parametrize(
    "signals",
    [
        "SIGTERM",
        pytest.param("SIGHUP", marks=slow),
        pytest.param("SIGINT SIGINT SIGTERM SIGHUP", marks=slow),
    ],
)
def test_a_stopped_server_leaves_every_game_in_the_one_file(tmp_path, signals):
    with serving(tmp_path / "data") as (process, web):
        party = Party(web, game="violet", players=1, bots={"house": "easy"})
        with party.sit("p1").live() as socket:
            socket.next()
            for name in signals.split():
                process.send_signal(getattr(signal, name))
                time.sleep(0.01)
            output = process.communicate(timeout=TIME_LIMIT)[0]
    if signals.count("SIG") == 1:  # a later one may come after the store has closed
        assert (process.returncode, "Traceback" in output) == (0, False)
    assert not (tmp_path / "data" / f"{FILE_NAME}-wal").exists()
    shutil.copy(tmp_path / "data" / FILE_NAME, tmp_path)
    with closing(Store(locate(tmp_path))) as store:
        assert [each.room.seats["p1"].person for each in store.listings()] == ["Ann"]


@posix
def test_a_later_signal_cannot_interrupt_the_closing_and_nohup_is_respected():
    steps, before = [], signal.signal(signal.SIGHUP, signal.SIG_IGN)
    with suppress(KeyboardInterrupt), graceful_shutdown():
        try:
            signal.raise_signal(signal.SIGHUP)
            steps.append("served")
            signal.raise_signal(signal.SIGTERM)
            steps.append("went on")
        finally:
            signal.raise_signal(signal.SIGINT)
            steps.append("closed")
    signal.signal(signal.SIGHUP, before)
    assert steps == ["served", "closed"]


@posix
def test_a_second_server_is_told_where_the_first_is_until_that_is_killed(
    tmp_path, backroom, monkeypatch
):
    monkeypatch.setenv("PYTHONSAFEPATH", "1")  # keeps this folder's toy games from the server
    data = tmp_path / "games"
    with serving(data) as (process, web):
        assert web.get("/healthz").status_code == 200
        assert (data / f"{FILE_NAME}-reserve").stat().st_size  # before any write
        (tmp_path / "folder").symlink_to(data)
        (tmp_path / "link.db").symlink_to(data / FILE_NAME)
        backroom("backup copy.db --data games")
        where = f"in use by the server at {str(web.base_url).rstrip('/')} (process {process.pid} "
        for line in (
            f"serve --port {web.base_url.port} --data games",
            "serve --port 0 --data folder",
            "serve --port 0 --database sqlite:///link.db",
            f"serve --port 0 --database sqlite:///folder/../games/./{FILE_NAME}",
            "restore copy.db --data games",
        ):
            status, _, err = backroom(line)
            assert (status, where in err) == (1, True), err
        assert {path.stat().st_mode & 0o777 for path in data.iterdir()} == {0o600}
        process.kill()
        process.wait()
    assert backroom("restore copy.db --data games").status == 0


@posix
@slow
def test_a_hard_link_does_not_get_round_the_lock(tmp_path):
    with serving(tmp_path) as (_, web):
        assert web.get("/healthz").status_code == 200
        os.link(tmp_path / FILE_NAME, tmp_path / "twin.db")
        second = command("serve", "--port", 0, "--database", f"sqlite:///{tmp_path}/twin.db")
    assert (second.returncode, "Another program has" in second.stderr) == (1, True)


def test_open_pages_hear_of_what_a_command_commits_beside_the_server(tmp_path):
    with running(tmp_path) as web:
        party = Party(web)
        ann, _ = party.pair()
        with ann.live() as socket:
            assert socket.next()["table"]["pace"] == 0
            with closing(open_store(tmp_path, None)) as store:
                now = changes.load(store, GAMES, party.id)
                apply(store, now, lambda draft: seating.set_pace(draft, 2))
            assert socket.next()["table"]["pace"] == 2
        assert ann.play("step")["table"]["pace"] == 2


@pytest.fixture
def killed(tmp_path, backroom):
    """A backup after one move, and the folder that a server left when it was killed after five."""
    with closing(Store(locate(tmp_path / "live"))) as store:
        table = TableDriver(store, p1="person")
        table.play("p1", "peek")
        assert backroom("backup friday.db --data live").status == 0
        table.play("p1", *["peek"] * 4)
        shutil.copytree(tmp_path / "live", tmp_path / "games")
    assert (tmp_path / "games" / f"{FILE_NAME}-wal").stat().st_size
    return tmp_path / "games"


def test_a_restore_keeps_what_it_replaces_with_its_log(killed, backroom):
    backup = Path("friday.db").read_bytes()
    for replaced in ([5], [1]):
        status, out, _ = backroom("restore friday.db --data games")
        assert (status, out.startswith("Restored 1 table to games")) == (0, True)
        kept = out.rpartition("kept as ")[2].rstrip(".\n")
        assert (moves_in(killed / FILE_NAME), moves_in(kept)) == ([1], replaced)
    assert len(list(killed.glob("*-replaced-*.sqlite3"))) == 2
    assert Path("friday.db").read_bytes() == backup


@pytest.mark.parametrize("loss", [Path.unlink, lambda file: file.write_text("Ruined. " * 999)])
def test_a_restore_replaces_a_lost_database_and_its_stale_log(killed, backroom, loss):
    loss(killed / FILE_NAME)
    assert backroom("restore friday.db --data games").status == 0
    assert moves_in(killed / FILE_NAME) == [1]


def test_a_backup_copied_over_a_killed_servers_file_is_not_ruined_by_its_log(killed, backroom):
    shutil.copy("friday.db", killed / FILE_NAME)
    assert backroom("tables --data games").status == 0
    assert moves_in(killed / FILE_NAME) == [1]
    assert len(list(killed.glob("*-stale-log-*"))) == 1


def altered(statement):
    def alter(file):
        with closing(sqlite3.connect(file)) as db:
            db.executescript(statement)

    return alter


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (Path.unlink, "There is no backup at friday.db"),
        (lambda file: file.write_bytes(b""), "has never used"),
        (lambda file: file.write_text("Notes. " * 99), "not a database"),
        (lambda file: os.truncate(file, 20_000), "malformed"),
        (altered("DELETE FROM tables"), "is damaged"),
        (altered("DROP TABLE tables"), "another program’s"),
        (altered("UPDATE alembic_version SET version_num = '9999'"), "newer Backroom"),
    ],
)
def test_a_bad_backup_replaces_nothing(killed, backroom, spoil, reason):
    spoil(Path("friday.db"))
    status, _, err = backroom("restore friday.db --data games")
    assert (status, reason in err) == (1, True), err
    assert moves_in(killed / FILE_NAME) == [5]
    assert all(path.name.startswith(f"{FILE_NAME}-") for path in killed.glob("*3?*"))


def test_a_restore_refuses_a_server_that_takes_no_lock(killed, backroom, monkeypatch):
    monkeypatch.setattr(sqlite_file, "_PRAGMAS", ("busy_timeout=0",))
    with closing(sqlite3.connect(killed / FILE_NAME)) as older:
        older.execute("SELECT * FROM tables").fetchall()
        assert "older Backroom server" in backroom("restore friday.db --data games").err
    assert moves_in(killed / FILE_NAME) == [5]


@pytest.mark.skipif(not hasattr(os, "geteuid") or os.geteuid(), reason="only root can give files")
def test_what_root_restores_belongs_to_the_servers_user(killed, backroom):
    for path in (killed, *killed.iterdir()):
        os.chown(path, 1234, 1234)
    (killed / f"{FILE_NAME}-reserve").unlink()
    assert backroom("restore friday.db --data games").status == 0
    with closing(open_store(killed, None)) as store, server_lock.locked(locate(killed), "a test"):
        store.new_host_token(store.listings()[0].id)
        assert {path.stat().st_uid for path in killed.iterdir()} == {1234}


@pytest.mark.parametrize("line", ["serve --port 0", "tables", "backup new.db", "restore friday.db"])
@pytest.mark.parametrize("path", ["firday.db", "bakcups/friday.db"])
def test_a_mistyped_database_is_refused_and_not_made(killed, backroom, tmp_path, line, path):
    before = set(tmp_path.iterdir())
    status, _, err = backroom(f"{line} --database sqlite:///{path}")
    assert (status, f"There is no database at {tmp_path / path}" in err) == (1, True)
    assert set(tmp_path.iterdir()) == before


@pytest.mark.parametrize("line", ["tables", "backup new.db", "unseal 1", "restore friday.db"])
def test_a_mistyped_data_folder_is_refused_and_not_made(killed, backroom, line):
    status, _, err = backroom(f"{line} --data gmaes")
    assert (status, "There is no folder gmaes" in err, Path("gmaes").exists()) == (1, True, False)


def test_trying_a_backup_in_a_folder_never_replaces_the_environments_database(
    killed, backroom, monkeypatch
):
    Path("trial").mkdir()
    monkeypatch.setenv("BACKROOM_DATABASE", f"sqlite:///{killed / FILE_NAME}")
    assert "Give only one" in backroom("restore friday.db --data trial").err
    assert moves_in(killed / FILE_NAME) == [5]


def test_a_slip_is_noticed_beside_a_database_that_is_all_in_its_log(tmp_path):
    """The release leaves a new one so, after SIGTERM."""
    with closing(sqlite3.connect(tmp_path / "club.db")) as db:
        db.executescript("PRAGMA journal_mode=WAL; CREATE TABLE tables (host_hash)")
        with pytest.raises(StorageError, match=r"Did you mean club\.db\?"):
            find_or_new(None, f"sqlite:///{tmp_path / 'culb.db'}")


def test_looking_into_a_backup_leaves_it_as_it_is(killed, backroom):
    before = Path("friday.db").read_bytes()
    assert "p1: Ann" in backroom("tables --database sqlite:///friday.db").out
    assert "holds tables already" in backroom("backup sqlite:///friday.db --data games").err
    assert Path("friday.db").read_bytes() == before


def test_a_new_database_is_made_where_no_other_could_be_meant_or_from_an_empty_file(tmp_path):
    first, second = (f"sqlite:///{tmp_path / name}" for name in ("club.db", "school.db"))
    (tmp_path / "school.db").touch()
    for url in (first, second):
        with closing(Store(find_or_new(None, url))) as store:
            assert store.listings() == []
