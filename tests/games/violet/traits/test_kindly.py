"""Kindly: give up a Crime for a crew mate, and act with their pool until your next Flash."""

import pytest

from tests.games.violet.table import Table


def _helped(threats: str) -> Table:
    table = Table({"Ann": "2x3", "Bo": ""}, trait="Kindly", pools={"Ann": 3}, threats=threats)
    table.flash("Ann", 1, 2)
    table.play("weaken Ann:2x3 threat:4x3", "done")
    return table


def test_actions_use_the_mates_pool_less_your_own_pressure() -> None:
    assert _helped("4x3>Bo").action_dice("Ann") == 6
    assert _helped("4x3>Bo 2x1>Ann").action_dice("Ann") == 4


def test_the_true_pool_governs_the_next_flash_which_ends_it() -> None:
    table = _helped("4x3>Bo")
    table.flash("Ann", 1)
    table.make("1x1")
    assert table.told("flash")[-1]["trait"] == "Getaway Drive"
    assert table.action_dice("Ann") == 1


@pytest.mark.parametrize(("threats", "dice"), [("4x3", 2), ("4x3>Ann", 0)])
def test_the_threat_must_be_on_somebody_else(threats: str, dice: int) -> None:
    assert _helped(threats).action_dice("Ann") == dice


def test_a_threat_that_is_attacking_a_mate_counts() -> None:
    table = Table({"Ann": "2x3", "Bo": ""}, trait="Kindly", pools={"Ann": 3}, threats="1x1")
    table.house_turn().house_rolls(1, 2)
    table.threat_rolls(1)
    table.play("kill 1x1 Bo")
    table.flash("Ann", 1, 2)
    table.play("sacrifice Ann:2x3 threat:1x1", "done")
    assert table.action_dice("Ann") == 6


def test_rolled_dice_are_no_sacrifice() -> None:
    table = Table(trait="Kindly", pools={"Ann": 3}, threats="1x1>Bo")
    table.flash("Ann", 2, 2)
    table.play("strike 2x2 threat:1x1", "done")
    assert table.action_dice("Ann") == 2
