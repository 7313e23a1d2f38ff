"""Smartass: every Crime comes twice, and the opposition gets a turn."""

import pytest

from tests.games.violet.table import CAPER, Table


@pytest.mark.ruling("H9")
def test_each_crime_has_one_twin_and_either_may_be_spent() -> None:
    """Copies are not copied."""
    table = Table(trait="Smartass", threats="2x2")
    table.flash("Ann", 3, 3, 1, 2, 4)
    table.play("crime 2x3")
    assert table.crimes("Ann") == "2x3 2x3"
    table.play("sacrifice Ann:2x3 threat:2x2")
    assert (table.crimes("Ann"), table.threats) == ("2x3", "")


@pytest.mark.ruling(10, 58)
def test_the_house_answers_with_the_remainder_but_no_action_is_used() -> None:
    table = Table(trait="Smartass")
    table.flash("Ann", 3, 3, 3, 4, 4)
    table.make("3x3")
    assert (table.payout, table.actions_left) == (None, 4)
    table.house_rolls(4, 1)
    table.destroy("Ann:3x3", using="3x4")
    table.make_threat("1x1")
    assert table.payout == "3x4"


def test_its_turn_queues_behind_one_that_is_under_way() -> None:
    table = Table({"Ann": "1x1"}, trait="Smartass", threats="1x1", house_pool=3).house_turn()
    table.house_rolls(2, 2, 2)
    table.flash("Ann", 6, 6, 6, 6, 6)
    table.make("5x6")
    table.destroy("Ann:1x1", using="3x2")
    table.threat_rolls(1)
    assert table.dice_due == 2
    table.house_rolls(1, 2)
    table.threat_rolls(1)
    table.end_turn()
    assert table.house_pool == 3


@pytest.mark.ruling(42)
def test_crimes_that_survived_the_first_turn_are_staked_before_the_queued_one() -> None:
    table = Table({"Ann": ""}, phase=CAPER, trait="Smartass")
    table.act("Ann", 5, 5, 2, 2, 2, 2)
    table.make("2x5 4x2")
    table.house_rolls(1)
    table.flash("Ann", 6, 6, 6, 6, 6)
    table.make()
    assert table.dice_due == 1
    assert table.completed == ["Lockdown Traffic"]


@pytest.mark.ruling(56)
def test_the_crew_may_flash_within_its_turn() -> None:
    table = Table(trait="Smartass")
    table.flash("Ann", 6, 6, 6, 6, 6)
    table.make("5x6")
    table.house_rolls(1, 2)
    assert table.moves("flash") == ["flash Ann", "flash Bo"]
