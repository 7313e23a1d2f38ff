import json

import pytest


def rolled(shell, arguments):
    return json.loads(shell(f"roll {arguments} --json").out)


def test_a_roll_is_explained(shell):
    assert shell("roll 3 --position desperate --faces 5,2,1").out.splitlines() == [
        "Desperate action roll with 3 dice: 5 2 1",
        "The highest die is 5: a 4/5, which has a chance of 45.4%.",
        "Failure, and the danger strikes. Drop this approach, or risk still more.",
    ]


def test_with_no_dice_the_worse_of_two_counts_and_two_sixes_are_no_critical(shell):
    assert rolled(shell, "0 --faces 66")["outcome"] == "six"
    assert rolled(shell, "0 --faces 62")["outcome"] == "one_to_three"
    assert rolled(shell, "2 --faces 66")["outcome"] == "critical"
    assert len(rolled(shell, "0")["faces"]) == 2


@pytest.mark.parametrize(
    ("arguments", "facts"),
    [
        (
            "2d6 --faces 45 --edition srd --position desperate",
            {"meaning": "Success, with a severe consequence."},
        ),
        ("2d --faces 45 --kind effect", {"level": "diminished", "segments": 2}),
        ("1 --faces 6 --kind Effect --shift 2", {"level": "extreme", "segments": 6}),
        ("1 --faces 5 --kind resist --shift -1", {"level": "weak", "stress": 4}),
        ("2 --faces 12 --kind resist --edition srd", {"stress": 4}),
        ("2 --faces 66 --kind resist --edition srd", {"stress": -1}),
        ("1 --faces 6 --kind gather", {"level": "complete"}),
        ("1 --faces 4 --kind fortune", {"meaning": "A mixed result."}),
    ],
)
def test_each_kind_of_roll(shell, arguments, facts):
    assert rolled(shell, arguments).items() >= facts.items()


def test_a_seed_repeats_a_roll_and_the_game_may_be_named(shell):
    assert rolled(shell, "20 --seed 4") == rolled(shell, "blades 20 --seed 4")
    assert rolled(shell, "20")["faces"] != rolled(shell, "20")["faces"]
    assert len(rolled(shell, "")["faces"]) == 1


def test_the_tables(shell):
    lines = shell("odds blades").out.splitlines()
    assert lines[5].split() == ["3", "7.4%", "34.7%", "45.4%", "12.5%", "2.87", "1.75", "0.97"]
    (pool,) = json.loads(shell("odds blades --dice 1 --segments 4 --rolls 2 --json").out)["pools"]
    assert pool["outcomes"]["four_five"] == {"value": 1 / 3, "exact": "1/3"}
    assert [each["exact"] for each in pool["fill_clock"]["4"]] == ["1/6", "5/12"]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("roll 500", "from -100 to 100"),
        ("roll many", "whole number"),
        ("roll 2 --position risqy", "did you mean 'risky'"),
        ("roll 3 --faces 6,6", "3 dice, not 2"),
        ("roll 2 --kind effect --edition srd", "no effect roll"),
        ("roll 2 --kind effect --position risky", "Only an action roll"),
        ("roll 2 --shift 1", "--shift is for"),
        ("roll violet", "no `roll` command"),
        ("odds blades --dice 101", "from -100 to 100"),
        ("odds blades --rolls 0", "at least 1"),
    ],
)
def test_a_mistake_is_named(shell, command, cause):
    run = shell(command)
    assert run.status != 0
    assert cause in run.err
