"""The three readings, and what each option changes. The defaults are tested with their rulings."""

import pytest

from backroom import SetupError, new_match
from tests.games.violet.table import BORDER, CAPER, Table

MAIN = {
    "weakened_threat": "original",
    "bail_dice": "own",
    "pressure_blocks": "everyone",
    "stake_timing": "after_house",
    "weakening": "per_crime",
    "sneaky": "one",
    "last_crime": "safe",
    "remainder": "attack",
    "house_gain": "own_miss",
    "pressure_strikes": "same_turn",
}
EXAMPLE = {
    "weakened_threat": "current",
    "bail_dice": "any",
    "pressure_blocks": "victim",
    "stake_timing": "at_once",
    "house_gain": "all_miss",
    "pressure_strikes": "next_turn",
}
CONDENSED = {
    "weakening": "per_die",
    "sneaky": "all",
    "last_crime": "fatal",
    "remainder": "threats_only",
}


def _resolved(**options: str) -> dict[str, str]:
    chosen = new_match("violet", options=options).options
    return {name: getattr(chosen, name) for name in MAIN}


def test_a_reading_sets_its_options_together() -> None:
    assert _resolved() == _resolved(reading="main") == MAIN
    assert _resolved(reading="example") == MAIN | EXAMPLE
    assert _resolved(reading="condensed") == MAIN | CONDENSED


@pytest.mark.parametrize(("name", "value"), (EXAMPLE | CONDENSED).items())
def test_an_option_can_be_set_alone(name: str, value: str) -> None:
    assert _resolved(**{name: value}) == MAIN | {name: value}


def test_an_option_wins_over_its_reading() -> None:
    assert _resolved(reading="example", bail_dice="own") == MAIN | EXAMPLE | {"bail_dice": "own"}


@pytest.mark.parametrize(
    ("options", "reason"),
    [({"reading": "condensd"}, "did you mean 'condensed'"), ({"reroll_limit": 201}, "0 to 200")],
)
def test_a_bad_option_is_refused(options: dict[str, object], reason: str) -> None:
    with pytest.raises(SetupError, match=reason):
        new_match("violet", options=options)


@pytest.mark.ruling(32)
def test_weakened_threat_current() -> None:
    table = Table({"Ann": "1x3 3x4"}, threats="4x3", weakened_threat="current")
    table.play("weaken Ann:1x3 threat:4x3", "sacrifice Ann:3x4 threat:3x3")
    assert table.threats == ""


@pytest.mark.ruling(61, 62)
def test_bail_dice_any() -> None:
    """The Bonus goes to the destroyer."""
    table = Table({"Ann": "", "Bo": "3x3 2x2"}, bail="glory", bail_dice="any")
    table.act("Ann", 1, 2, 3, 4, 5, 6)
    table.play("burn Bo:3x3", "protect Bo:2x2")
    assert (table.bonuses("Ann"), table.bonuses("Bo")) == ("3x3", "")


@pytest.mark.ruling(36)
def test_pressure_blocks_victim() -> None:
    table = Table({"Ann": "", "Bo": "2x2"}, phase=BORDER, threats="2x1>Bo", reading="example")
    table.give("Ann", "3x4")
    table.give("Bo", "5x5")
    assert table.held("Cross the Border") == 3


@pytest.mark.ruling(42)
def test_stake_timing_at_once() -> None:
    table = Table({"Ann": ""}, phase=CAPER, stake_timing="at_once")
    table.act("Ann", 5, 5, 1, 2, 3, 4)
    table.make("2x5")
    assert (table.window, table.completed) == ("action", ["Lockdown Traffic"])


@pytest.mark.ruling(30)
def test_weakening_per_die() -> None:
    table = Table({"Ann": "2x3"}, threats="4x3", weakening="per_die")
    table.play("weaken Ann:2x3 threat:4x3")
    assert (table.crimes("Ann"), table.threats) == ("1x3", "3x3")
    table.play("weaken Ann:1x3 threat:3x3")
    assert (table.crimes("Ann"), table.threats) == ("", "2x3")


@pytest.mark.ruling(24)
def test_last_crime_fatal_to_a_threat_but_not_to_the_house() -> None:
    table = Table({"Ann": "1x5", "Bo": "1x1"}, threats="1x1", last_crime="fatal").house_turn()
    table.house_rolls(2, 2)
    table.destroy("Bo:1x1", using="2x2")
    table.threat_rolls(6)
    table.destroy("Ann:1x5", using="1x6")
    assert [rogue.name for rogue in table.state.living()] == ["Bo"]
    assert table.told("compromised") == []


@pytest.mark.ruling(24, 63)
def test_a_fatal_last_crime_can_be_bought_off_in_the_bail() -> None:
    """The Crime is lost all the same."""
    table = Table({"Ann": "1x5"}, threats="1x1", bail="bust", payout="2x2", last_crime="fatal")
    table.house_turn().house_rolls(1)
    table.threat_rolls(6)
    table.destroy("Ann:1x5", using="1x6")
    assert "to kill Ann" in table.match.view("p1")["prompt"]
    table.play("pay payout")
    assert (table.rogue("Ann").alive, table.crimes("Ann"), table.payout) == (True, "", "1x2")


@pytest.mark.ruling(9)
def test_remainder_threats_only() -> None:
    table = Table({"Ann": "1x1 2x2"}, house_pool=2, remainder="threats_only")
    table.house_turn(remainder=[5, 5]).house_rolls(5, 1)
    assert (table.targets("3x5"), table.targets("1x5")) == (set(), {"Ann:1x1"})
    table.destroy("Ann:1x1", using="1x1")
    table.make_threat("3x5")
    assert table.threats == "3x5"


@pytest.mark.ruling(9, 39)
@pytest.mark.parametrize("threat", [False, True])
def test_with_threats_only_the_remainder_counts_for_hot_pursuit_only_in_a_threat(
    threat: bool,
) -> None:
    table = Table({"Ann": "1x1 6x6"}, threats="1x1>Ann", remainder="threats_only")
    table.house_turn(remainder=[5, 5, 5], best="2x2").house_rolls(1)
    table.destroy("Ann:1x1", using="1x1")
    if threat:
        table.make_threat("3x5")
        table.threat_rolls(1, 2, 3)
    table.end_turn()
    assert table.crimes("Ann") == ("" if threat else "6x6")
