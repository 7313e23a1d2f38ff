"""`backroom roll` and `odds blades`, for the rolls around a score."""

import json
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

KINDS = ["engagement", "entanglement", "vice", "project", "recover", "reduce-heat", "asset"]
BY_RESULT = ["31", "52", "64", "66"]


def rolled(shell, arguments):
    return json.loads(shell(f"roll {arguments} --edition srd --json").out)


@pytest.mark.parametrize(
    ("arguments", "key", "expected"),
    [
        ("engagement", "position", ["desperate", "risky", "controlled", "controlled"]),
        ("engagement", "past_first_obstacle", [False, False, False, True]),
        ("project", "segments", [1, 2, 3, 5]),
        ("recover", "segments", [1, 2, 3, 5]),
        ("reduce-heat", "heat_cleared", [1, 2, 3, 5]),
        ("asset", "quality", [1, 2, 3, 4]),
        ("asset --tier 1", "quality", [0, 1, 2, 3]),
        ("vice", "stress_cleared", [3, 5, 6, 6]),
        ("vice --stress 5", "overindulges", [False, False, True, True]),
    ],
)
def test_each_result_is_read(shell, arguments, key, expected):
    assert [rolled(shell, f"2 --faces {x} --kind {arguments}")[key] for x in BY_RESULT] == expected


@pytest.mark.parametrize(
    ("heats", "expected"),
    [
        ((0, 3), ["Gang Trouble or The Usual Suspects", "Rivals or Unquiet Dead", "Cooperation"]),
        ((4, 5), ["Gang Trouble or Questioning", "Reprisals or Unquiet Dead", "Show of Force"]),
        ((6, 8), ["Flipped or Interrogation", "Demonic Notice or Show of Force", "Arrest"]),
    ],
)
def test_an_entanglement_goes_by_heat_and_a_critical_is_a_six(shell, heats, expected):
    for heat in heats:
        found = [
            rolled(shell, f"2 --kind entanglement --heat {heat} --faces {x}") for x in BY_RESULT
        ]
        assert [" or ".join(x["entanglements"]) for x in found] == [*expected, expected[-1]]


def test_with_no_heat_given_every_column_is_read(shell):
    assert shell("roll 1 --kind entanglement --faces 6").out.splitlines()[-1] == (
        "At heat 0 to 3: Cooperation. At heat 4 or 5: Show of Force. At heat 6 or more: Arrest."
    )


def test_a_vice_roll_goes_by_the_die(shell):
    assert shell("roll 0 --kind vice --stress 1 --faces 26").out.splitlines()[1:] == [
        "The lower die is 2, which has a chance of 25.0%.",
        "Clear all 1 stress, and overindulge.",
    ]


@pytest.mark.parametrize("dice", [0, 2])
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.slow
def test_the_odds_are_those_of_reading_every_roll(shell, kind, dice):
    every = [
        rolled(shell, f"{dice} --kind {kind} --faces {a}{b}")
        for a, b in product("123456", repeat=2)
    ]
    counts = Counter(each["meaning"] for each in every)
    [pool] = json.loads(shell(f"odds blades --kind {kind} --dice {dice} --json").out)["pools"]
    assert {x["meaning"]: Fraction(x["chance"]["exact"]) for x in pool["results"]} == {
        meaning: Fraction(n, 36) for meaning, n in counts.items()
    }


def test_the_chance_to_overindulge_and_to_fill_a_clock(shell):
    def pool(arguments):
        return json.loads(shell(f"odds blades --dice 1 --kind {arguments} --json").out)["pools"][0]

    assert pool("vice --stress 4")["overindulge"]["exact"] == "1/3"
    # Two rolls mark 4 segments with 2 and 2 or better, or with 1 and 3.
    filled = pool("project --segments 4 --rolls 2")["fill_clock"]["4"]
    assert [Fraction(x["exact"]) for x in filled] == [0, Fraction(1, 4) + 2 * Fraction(1, 12)]


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("roll 2 --kind vice --edition quickstart", "quick-start sheet has no vice roll"),
        ("roll 2 --heat 3", "--heat is for a roll of --kind entanglement"),
        ("roll 2 --kind asset --tier 9", "--tier must be a whole number from 0 to 6"),
        ("roll 2 --kind project --position risky", "Only an action roll has a position"),
        ("odds blades --kind vise", "did you mean 'vice'"),
        ("odds blades --kind entanglement --heat -1", "--heat must be a whole number"),
    ],
)
def test_a_mistake_is_named(shell, command, cause):
    run = shell(command)
    assert run.status != 0
    assert cause in run.err
