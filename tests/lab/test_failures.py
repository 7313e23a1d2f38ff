"""No game is dropped: not one that crashes, hangs or kills its process, nor on Ctrl+C."""

import csv
import gc
import multiprocessing
import os
import signal

import pytest

from backroom import load_match
from backroom.lab import output_files, simulate
from backroom.lab.tally import Tally
from tests.engine.toy import Endless, haggle
from tests.engine.toy.game import Haggle, Tax


def listed(folder):
    with (folder / "games.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def test_the_save_of_a_crash_stands_just_before_the_move_that_fails(tmp_path, monkeypatch):
    def spoil(step, m, seat, move):
        m.state.takings = -1
        raise KeyError("oops")

    monkeypatch.setattr(Tax, "play", spoil)
    simulate(haggle, games=2, seed=1, saves=tmp_path / "lost")
    [first, _] = listed(tmp_path / "lost")
    assert (first["game"], first["fate"], first["summary"]) == ("1", "crashed", "KeyError: 'oops'")
    match = load_match((tmp_path / "lost" / first["save"]).read_bytes(), haggle)
    assert match.state.takings > 0
    with pytest.raises(KeyError):
        match.play("bank", "tax")


def test_a_crash_that_does_not_come_again_keeps_its_error_and_its_save(tmp_path, monkeypatch):
    def fail_once(*_):
        monkeypatch.undo()
        raise MemoryError("for now")

    monkeypatch.setattr(Tax, "play", fail_once)
    simulate(haggle, games=1, seed=1, saves=tmp_path)
    [row] = listed(tmp_path)
    assert (row["fate"], row["summary"]) == ("crashed", "MemoryError: for now")
    assert "tax" in load_match((tmp_path / row["save"]).read_bytes(), haggle).moves("bank")


def test_the_collector_is_left_as_it_was_found(monkeypatch):
    before = gc.get_threshold()
    monkeypatch.setattr(Tax, "play", lambda *_: 1 / 0)
    assert simulate(haggle, games=2, seed=1).crashed == 2
    assert gc.get_threshold() == before


def test_every_endless_game_is_listed_though_the_saves_stop(tmp_path, monkeypatch):
    monkeypatch.setattr(haggle, "watcher", None)
    monkeypatch.setattr(output_files, "MOST_SAVES", 2)
    simulate(haggle, games=3, seed=1, saves=tmp_path)
    assert [row["save"] for row in listed(tmp_path)] == ["game-1.json", "game-2.json", ""]
    assert load_match((tmp_path / "game-2.json").read_bytes(), haggle).moves_made == haggle.move_cap


def test_no_folder_is_made_when_every_game_ends(tmp_path):
    simulate(haggle, games=3, seed=1, saves=tmp_path / "lost")
    assert not (tmp_path / "lost").exists()


def test_a_move_that_never_ends_is_broken_off(tmp_path, monkeypatch):
    monkeypatch.setattr(Tax, "play", lambda _, m, *__: m.push(Endless()))
    report = simulate(haggle, games=2, seed=1, saves=tmp_path)
    assert ["A move never ended" in crash.error for crash in report.crashes] == [True] * 2
    assert all(row["save"] for row in listed(tmp_path))


class Fatal(Haggle):
    """A table of three kills its process."""

    folder = haggle.folder

    def watch(self, m):
        if m.players == 3 and m.moves_made:
            os._exit(1)
        super().watch(m)


def test_a_game_that_kills_its_worker_is_counted_and_the_rest_are_played():
    report = simulate(Fatal(), games=3, seed=1, players=[1, 3], workers=2)
    assert (report.games, report.crashes) == (3, [(2, "The process that played it died.")])


def test_an_interrupted_run_keeps_its_games_and_leaves_no_workers_behind():
    workers = []

    def interrupt(played):
        workers[:] = multiprocessing.active_children()
        if played == 25:
            raise KeyboardInterrupt

    report = simulate(haggle, games=10**9, seed=1, workers=2, progress=interrupt)
    assert report.interrupted
    assert report.seats == simulate(haggle, games=25, seed=1).seats
    assert [worker.is_alive() for worker in workers] == [False, False]


def test_ctrl_c_never_leaves_a_game_half_counted(tmp_path, monkeypatch):
    add = Tally.add

    def interrupted(self, row, team):
        if row.number == 3:
            signal.raise_signal(signal.SIGINT)
        add(self, row, team)

    monkeypatch.setattr(Tally, "add", interrupted)
    previous = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        report = simulate(haggle, games=9, seed=1, csv=tmp_path / "rows.csv")
    finally:
        signal.signal(signal.SIGINT, previous)
    assert report.games == len((tmp_path / "rows.csv").read_bytes().splitlines()) - 1 == 3
