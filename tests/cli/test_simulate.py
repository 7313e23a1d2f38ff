import json
from pathlib import Path

import pytest

from backroom.cli import main
from backroom.lab import wilson
from tests.engine.toy.game import Tax

RUN = "simulate haggle --players 1 --games 20 --seed 1 --option head_start=99"


def test_json_has_the_promised_shape(backroom):
    status, out, err = backroom(f"{RUN} --bot bank=easy --json")
    assert (status, err) == (0, "")
    assert dict(list(json.loads(out).items())[:3]) == {
        "games": 20,
        "unfinished": 0,
        "seats": {
            "bank": {"bot": "easy", "wins": 0, "rate": 0, "low": 0, "high": wilson(0, 20)[1]},
            "p1": {"bot": "normal", "wins": 20, "rate": 1, "low": wilson(20, 20)[0], "high": 1},
        },
    }


def test_the_table_reads_at_a_glance(backroom):
    assert backroom(RUN).out.splitlines()[:7] == [
        "Haggle: 20 games, 0 unfinished, seed 1",
        "",
        "Seat  Bot     Wins    Rate     95% interval",
        "bank  normal     0    0.0%    0.0% to 16.1%",
        "p1    normal    20  100.0%  83.9% to 100.0%",
        "",
        "- The players win 100% (84% to 100%) of their games.",
    ]


def test_workers_change_nothing(backroom):
    command = "simulate haggle --games 40 --seed 3 --bots random --json --workers"
    assert backroom(f"{command} 2") == backroom(f"{command} 1")


def test_a_run_without_a_seed_says_how_to_repeat_it(backroom):
    first = backroom("simulate haggle --games 30 --json")
    assert backroom(f"simulate haggle --games 30 --json {first.err.split(':')[1]}").out == first.out


def test_crashes_are_counted_and_shown_beside_the_json(backroom, monkeypatch):
    monkeypatch.setattr(Tax, "play", lambda *_: 1 / 0)
    _, out, err = backroom(f"{RUN} --json")
    assert json.loads(out)["unfinished"] == 20
    assert "20 of 20 games crashed" in err
    assert "game 1: ZeroDivisionError" in err


def test_a_packs_warning_is_one_plain_line(backroom):
    Path("my.yaml").write_text("name: Stall #5\nrounds: 1\ngoal: 1")
    status, _, err = backroom(f"{RUN} --pack my.yaml")
    assert (status, err.count("\n")) == (0, 1)
    assert err.startswith("Warning: my.yaml, line 1: the # begins a comment")


def test_progress_is_drawn_on_a_terminal(backroom, monkeypatch):
    monkeypatch.setattr("sys.stderr.isatty", lambda: True)
    monkeypatch.setenv("TERM", "xterm")
    _, out, err = backroom(f"{RUN} --json")
    assert "Playing" in err
    assert json.loads(out)["games"] == 20


def test_a_crashed_game_can_be_replayed_from_its_save(backroom, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Tax, "play", lambda *_: 1 / 0)
        err = backroom(RUN).err
    folder = Path("data/unfinished/haggle-1")
    assert str(folder) in err
    status, out, _ = backroom(f"replay {folder / 'game-20.json'}")
    assert status == 0
    assert "ZeroDivisionError" in out


def test_ctrl_c_keeps_the_table_the_rows_and_the_report(backroom, monkeypatch):
    taxes, tax = [], Tax.play

    def impatient(*args):
        taxes.append(None)
        if len(taxes) == 20:
            raise KeyboardInterrupt
        tax(*args)

    monkeypatch.setattr(Tax, "play", impatient)
    status, out, err = backroom(f"{RUN} --json --csv rows.csv --report page.html")
    games = json.loads(out)["games"]
    assert (status, 0 < games < 20) == (130, True)
    assert f"the {games} games that had finished" in err
    assert len(Path("rows.csv").read_bytes().splitlines()) == games + 1
    assert f"stopped early, after {games} games" in Path("page.html").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("--report nowhere/page.html", "No such file"),
        ("--csv my.yaml --pack my.yaml", "would be overwritten"),
        ("--csv old.csv --bots clever", "No bot level"),
        ("--players 3-1", "several like 2-4"),
        ("--players 1-9", "1 to 3 players"),
    ],
)
def test_a_slip_is_refused_before_any_game_and_costs_no_file(backroom, monkeypatch, more, message):
    monkeypatch.setattr(Tax, "play", lambda *_: pytest.exit("A game was played."))
    kept = {"my.yaml": "name: Mine\nrounds: 1\ngoal: 1", "old.csv": "game,players,fate,summary"}
    for name, text in kept.items():
        Path(name).write_text(text)
    status, _, err = backroom(f"{RUN} {more}")
    assert (status, message in err) == (1, True)
    assert {name: Path(name).read_text() for name in kept} == kept


@pytest.mark.parametrize("command", ["simulate", "compare"])
def test_the_rows_never_overwrite_a_packs_own_spreadsheet(backroom, command):
    Path("box.yaml").write_text("extends: market\nstalls: cards.csv")
    Path("cards.csv").write_text(typed := "Name;Open\nKites;no")
    status, _, err = backroom(f"{command} haggle --games 1 --pack box.yaml --csv cards.csv")
    assert (status, "part of the pack" in err) == (1, True)
    assert Path("cards.csv").read_text() == typed


def test_a_second_run_of_a_seed_keeps_its_saves_apart(backroom, monkeypatch):
    monkeypatch.setattr(Tax, "play", lambda *_: 1 / 0)
    for games in (3, 1):
        backroom(f"{RUN} --games {games}")
    kept = {each.name: len(list(each.glob("*.json"))) for each in Path("data/unfinished").iterdir()}
    assert kept == {"haggle-1": 3, "haggle-1-2": 1}


def test_games_that_nobody_wins_or_loses_get_no_table_of_wins(capsys):
    with pytest.raises(SystemExit):
        main(["simulate", "blades", "--games", "2", "--seed", "1", "--option", "gm=true"])
    out = capsys.readouterr().out
    assert "no winner or loser" in out
    assert "%" not in out
