"""`backroom generate`, and a run in the terminal."""

from pathlib import Path

import pytest

from backroom import load_match
from backroom.cli import main
from backroom.lab.generating import api
from tests.cli.conftest import Run


@pytest.fixture
def backroom(tmp_path, monkeypatch, capsys):
    """With the shipped games."""

    def run(command):
        with pytest.raises(SystemExit) as stop:
            main(command.split())
        return Run(stop.value.code, *capsys.readouterr())

    monkeypatch.chdir(tmp_path)
    return run


@pytest.fixture(autouse=True)
def no_trial_games(monkeypatch):
    """The search has its own tests."""

    def wins(trials, layout, made, step, numbers):
        trials.played += len(numbers)
        return sum(n % 3 > 0 for n in numbers)

    monkeypatch.setattr(api._Trials, "wins", wins)


@pytest.mark.slow
def test_a_mission_is_printed_checked_played_and_followed_by_the_next(backroom):
    printed = backroom("generate angels --seed 8 --players 2 --workers 1")
    assert "normal bots won 67% of" in printed.err
    written = backroom("generate angels --code N2-8 --workers 1 --out one.yaml")
    assert (written.out, Path("one.yaml").read_text(encoding="utf-8")) == ("", printed.out)
    assert backroom("check one.yaml").status == 0

    played = backroom("play angels --pack one.yaml --players 2 --bot p1=normal --save one.json")
    assert "Next mission: backroom play angels --after one.json --sequel next" in played.out
    assert "number: 2" in backroom("generate angels --after one.json --workers 1").out
    assert "Mission 2: " in backroom("play angels --after one.json --save two.json").out
    one, two = (load_match(Path(x).read_bytes()) for x in ("one.json", "two.json"))
    assert two.result
    assert list(two.state.heroes) == list(one.state.heroes)


@pytest.mark.parametrize(
    ("command", "reason"),
    [
        ("generate angels --out mine.yaml", "mine.yaml is already there"),
        ("generate angels --out nowhere/new.yaml", "No such file or directory"),
        ("generate angels --after missing.json", "There is no saved game in missing.json"),
        ("generate angels --after missing.json --seed 1", "are the run’s"),
        ("generate violet", "Violet Tangerine has no generator"),
        ("play angels --sequel next", "--sequel needs --after"),
    ],
)
def test_a_mistake_is_refused_before_the_work(backroom, command, reason):
    Path("mine.yaml").write_text("name: Mine")
    run = backroom(command)
    assert (run.status, run.out) == (1, "")
    assert reason in run.err
    assert "Making" not in run.err
    assert Path("mine.yaml").read_text() == "name: Mine"
