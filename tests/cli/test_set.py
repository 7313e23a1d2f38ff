import json
from pathlib import Path

import pytest

from backroom import load_match

RUN = "haggle --players 1 --games 20 --seed 1 --workers 1"


def test_simulate_plays_the_changed_pack_and_says_so(backroom):
    out = backroom(f"simulate {RUN} --set goal=1 --set rounds=2").out.splitlines()
    assert out[1:3] == ["Changed: rounds: 3 to 2", "Changed: goal: 36 to 1"]
    found = json.loads(backroom(f"simulate {RUN} --set goal=900 --json").out)
    assert (found["seats"]["p1"]["wins"], found["changes"][0]["after"]) == (0, 900)
    assert found["findings"][0].startswith("The players win 0%")
    assert sum(each["games"] for each in found["lengths"]) == 20


def test_one_value_is_compared_with_the_unchanged_pack(backroom):
    Path("far.yaml").write_text("extends: market\ngoal: 900")
    out = backroom(f"compare {RUN} --pack far.yaml --set goal=1").out.splitlines()
    assert out[2:4] == ["Changed from far.yaml to goal=1:", "  goal: 900 to 1"]
    assert out[6].split()[:5] == ["The", "players", "win", "0.0%", "100.0%"]


@pytest.mark.parametrize("command", ["simulate", "compare"])
def test_several_values_are_swept(backroom, command):
    out = backroom(f"{command} {RUN} --set goal=1,900 --set rounds=2").out.splitlines()
    assert out[2:4] == ["Swept: goal = 1, 900", "In each: rounds: 3 to 2"]
    assert [line.split()[:2] for line in out[7:9]] == [["1", "100.0%"], ["900", "0.0%"]]
    found = json.loads(backroom(f"{command} {RUN} --set goal=1 --set goal=900 --json").out)
    assert list(found["variants"]) == ["goal=1", "goal=900"]


def test_one_value_applies_to_each_of_the_other_variants(backroom):
    found = json.loads(backroom(f"compare {RUN} --option head_start=0,1 --set goal=1 --json").out)
    assert [each["seats"]["p1"]["wins"] for each in found["variants"].values()] == [20, 20]


def test_a_game_is_played_and_saved_with_the_change(backroom):
    backroom("play haggle --set goal=7 --save game.json --pace 0 --bot p1=random")
    assert load_match(Path("game.json").read_bytes()).pack.goal == 7


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("play haggle --set goal=1,2", "needs one value of goal"),
        (f"simulate {RUN} --set gaol=1", "did you mean 'goal'?"),
        (f"simulate {RUN} --set rounds=1,0", "With rounds=0: 'rounds' must be a whole number"),
        (f"simulate {RUN} --set goal=1,2 --set rounds=1,2", "Sweep one value at a time"),
        (f"compare {RUN} --set goal=1,2 --option head_start=1,2", "one thing at a time"),
        (f"simulate {RUN} --pack top.yaml --csv mine.yaml", "is part of the pack"),
        (f"simulate {RUN} --report mine.yaml", "mine.yaml exists, and this command did not"),
        (f"compare {RUN} --set goal=1 --csv mine.yaml", "mine.yaml exists"),
        (f"loopholes {RUN} --report mine.yaml", "mine.yaml exists"),
        (f"simulate {RUN} --csv rows.xlsx", "call it rows.csv"),
        (f"loopholes {RUN} --set goal=1,2", "needs one value of goal"),
        ("print mine.yaml --out x.pdf", "Name the game first, and then --pack mine.yaml."),
        ("new haggle --out x.json", "YAML or .xlsx, not .json"),
    ],
)
def test_a_bad_question_is_refused(backroom, command, message):
    Path("mine.yaml").write_text("extends: market")
    Path("top.yaml").write_text("extends: mine.yaml")
    status, _, err = backroom(command)
    assert (status, message in err) == (1, True)
    assert Path("mine.yaml").read_text() == "extends: market"


def test_only_the_labs_own_rows_are_overwritten(backroom):
    Path("cards.csv").write_text(typed := "Name,Open\nKites,no")
    assert backroom(f"simulate {RUN} --csv cards.csv").status == 1
    assert Path("cards.csv").read_text() == typed
    for command in (f"compare {RUN} --set goal=1", f"simulate {RUN}", f"simulate {RUN} --games 2"):
        assert backroom(f"{command} --csv rows.csv").status == 0
    assert len(Path("rows.csv").read_bytes().splitlines()) == 3


@pytest.mark.slow
def test_loopholes_searches_the_changed_pack(backroom):
    assert json.loads(backroom(f"loopholes {RUN} --set goal=900 --json").out)["baseline"] == 0
