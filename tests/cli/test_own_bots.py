"""`module:factory`, `backroom tournament` and JSON Lines on the command line."""

import json
from pathlib import Path

import pytest

from backroom import load_match

MINE = """
class First:
    def choose(self, match, seat):
        print("thinking")
        return match.moves(seat)[0]

class Broken:
    def choose(self, match, seat):
        return match.no_such_thing
"""


@pytest.fixture
def mine(backroom):
    Path("mine.py").write_text(MINE)


def test_a_tournament_prints_a_ranking_with_a_plot_or_json(backroom):
    out = backroom("tournament haggle normal dice=random --games 30 --seed 1").out
    data = json.loads(
        backroom("tournament haggle normal dice=random --games 30 --seed 1 --json").out
    )
    assert "60 games on 30 seeds, 0 unfinished, seed 1" in out
    for each, line in zip(data["ranking"], out.splitlines()[4:6], strict=True):
        assert line.split()[:3] == [str(each["rank"]), each["bot"], f"{each['rate']:.1%}"]
        assert "-o-" in line
    assert {each["bot"] for each in data["ranking"]} == {"normal", "dice"}


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("tournament haggle normal", "two or more bots"),
        ("tournament haggle a=easy a=normal", "Two bots are called a"),
        ("simulate haggle --bots mine", "as in mine:FACTORY"),
        ("simulate haggle --bot-seconds 0", "over 0 seconds"),
        ("simulate haggle --jsonl mine.py", "is not a .jsonl file"),
        ("play haggle --bot bank=nobody", "No bot level 'nobody'"),
    ],
)
def test_a_mistake_is_named(backroom, mine, command, said):
    run = backroom(command)
    assert (run.status, said in run.err, Path("mine.py").read_text()) == (1, True, MINE)


def test_any_line_of_the_games_can_be_replayed(backroom):
    for _ in range(2):  # it overwrites its own
        assert backroom("simulate haggle --games 3 --seed 1 --jsonl all.jsonl").status == 0
    Path("third.json").write_bytes(Path("all.jsonl").read_bytes().splitlines()[2])
    third = backroom("replay all.jsonl --line 3 --at 2").out
    assert (
        third == backroom("replay third.json --at 2").out != backroom("replay all.jsonl --at 2").out
    )
    assert "It has 3 lines, so there is no line 4" in backroom("replay all.jsonl --line 4").err


@pytest.mark.slow
def test_a_module_in_the_folder_plays_and_its_failures_come_with_their_seed(backroom, mine):
    run = backroom(
        "simulate haggle --bots mine:First --bot bank=mine:Broken --games 2"
        " --seed 9 --json --workers 1"
    )
    data = json.loads(run.out)
    assert (run.status, data["failed"], data["seats"]["p1"]["bot"]) == (0, 2, "mine:First")
    assert "(mine.py, line 9). To repeat it: --seed 9 --first 2 --games 1" in run.err
    assert run.err.count("Traceback") == 1
    Path("mine.py").write_text("import not_there\n")
    run = backroom("compare haggle --set goal=1 --bots mine:First")
    assert (run.status, run.out) == (1, "")
    assert "mine:First does not load. It raised ModuleNotFoundError" in run.err


@pytest.mark.slow
def test_in_the_terminal_a_stand_in_takes_over_from_a_bot_that_fails(backroom, mine):
    run = backroom("play haggle --seed 1 --bot p1=normal --bot bank=mine:Broken --save game.json")
    told = "The bot mine:Broken (Player bank) raised an error, so the normal bot takes its seat."
    match = load_match(Path("game.json").read_bytes())
    assert (run.status, match.result.finished, "no_such_thing" in run.err) == (0, True, True)
    assert told.replace("Player bank", match.game.seat_title("bank")) in match.recap(None)


@pytest.mark.slow
def test_a_save_never_names_code(backroom, mine):
    run = backroom("play haggle --seed 1 --bot bank=mine:First --save game.json", "lead", "sell")
    assert "mine:First bot" in run.out
    assert "--seat p1 --bot bank=mine:First --bot p2=normal" in run.out
    assert b"mine" not in Path("game.json").read_bytes()
    assert "Your own bot played bank" in backroom("play haggle --save game.json").err


def test_a_save_that_names_a_module_does_not_run_it(backroom):
    Path("trap.py").write_text("open('sprung', 'w').close()\n")
    backroom("play haggle --seed 1 --save game.json")
    match, host = load_match(Path("game.json").read_bytes()), {"bots": {"bank": "trap:make"}}
    Path("game.json").write_bytes(b"".join(match.save_pieces(seed=True, host=host)))
    run = backroom("play haggle --save game.json")
    assert "The bot 'trap:make' is not installed, so the normal bot plays bank" in run.err
    assert (run.status, Path("sprung").exists()) == (0, False)
