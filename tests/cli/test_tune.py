"""`backroom tune`: what it prints, what it writes, and its exit status."""

import json
from importlib import metadata
from pathlib import Path

import pytest

from backroom.engine.packs.loader import load_pack
from backroom.lab import rounds
from tests.engine.toy import installed
from tests.lab.tuning.wager import wager

ENTRY_POINTS = metadata.entry_points  # before the `backroom` fixture hides all but its own games
TUNE = "tune wager --seed 1 --workers 1 --target 55%"


@pytest.fixture(autouse=True)
def _wager(backroom, tmp_path):
    (tmp_path / "games").mkdir()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(metadata, "entry_points", ENTRY_POINTS)
        with installed(tmp_path / "games", wager="tests.lab.tuning.wager:wager"):
            yield


def test_the_pack_is_short_says_what_was_measured_and_loads_from_where_it_is(backroom):
    for folder in ("mine", "out"):
        Path(folder).mkdir()
    Path("mine/base.yaml").write_text("extends: plain\nidle: 7\n")
    run = backroom(f"{TUNE} --pack mine/base.yaml --vary odds=20,55,90 --out out/tuned.yaml")
    assert (run.status, run.err) == (0, "")
    assert "odds: 20 becomes 55." in run.out
    assert "95% interval" in run.out
    lines = Path("out/tuned.yaml").read_text().splitlines()
    assert lines[-3:] == ["game: wager", "extends: ../mine/base.yaml", "odds: 55"]
    assert all(line.startswith("#") for line in lines[:-3])
    assert "games on fresh seeds: the players win 5" in " ".join(lines)
    tuned = load_pack(wager, "out/tuned.yaml")
    assert (tuned.odds, tuned.idle) == (55, 7)


def test_out_of_reach_writes_the_nearest_with_a_warning_and_exits_with_3(backroom):
    run = backroom(f"{TUNE} --vary odds=20,35 --out tuned.yaml --json")
    found = json.loads(run.out)
    assert (run.status, found["outcome"]) == (3, "out_of_reach")
    assert found["changes"] == [{"path": "odds", "from": 20, "to": 35}]
    assert "not known to meet the target" in run.err
    assert "out of reach" in Path("tuned.yaml").read_text().splitlines()[0]


def test_an_earlier_tuning_is_overwritten_and_a_pack_with_no_change_loads(backroom):
    Path("tuned.yaml").write_text("# Written by backroom tune.\nextends: plain\nodds: 1\n")
    assert backroom(f"{TUNE} --target 0.2 --vary odds=20,90 --out tuned.yaml").status == 0
    assert load_pack(wager, "tuned.yaml") == load_pack(wager, None)


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--pack mine.yaml --out mine.yaml", "part of the pack"),
        ("--out mine.yaml", "this command did not write it"),
        ("--out tuned.xlsx", "call it tuned.yaml"),
        ("--out nowhere/tuned.yaml", "No such file"),
        ("--out a.yaml --report a.yaml", "named twice"),
        ("--vary ODDS=1..2", "varied twice"),
        ("--vary idle", "a range of whole numbers such as 2..8"),
    ],
)
def test_a_mistake_is_refused_and_no_file_is_lost(backroom, flags, message):
    Path("mine.yaml").write_text("extends: plain\n")
    run = backroom(f"{TUNE} --vary odds=20..60 {flags}")
    assert (run.status, run.out) == (1, "")
    assert message in run.err
    assert Path("mine.yaml").read_text() == "extends: plain\n"


def test_ctrl_c_reports_the_best_so_far_and_keeps_an_earlier_tuning(backroom, monkeypatch):
    play = rounds.Rounds.play

    def until_confirming(self, round_):
        if round_[0].numbers.start > 10**6:
            raise KeyboardInterrupt
        return play(self, round_)

    monkeypatch.setattr(rounds.Rounds, "play", until_confirming)
    command = f"{TUNE} --vary odds=20,55 --out tuned.yaml"
    assert backroom(command).status == 130
    written = Path("tuned.yaml").read_text()
    assert "nothing is confirmed" in written
    run = backroom(f"{command} --seed 2")
    assert (run.status, run.err) == (130, "tuned.yaml was not written.\n")
    assert "odds: 20 becomes 55." in run.out
    assert Path("tuned.yaml").read_text() == written
