"""Calm: all Pressure ends, and the Threats stay."""

import pytest

from tests.games.violet.table import BORDER, Table


def test_everyone_is_freed_before_the_roll_and_staking_resumes() -> None:
    table = Table(phase=BORDER, trait="Calm", threats="2x1>Ann 3x2>Ann,Bo")
    table.give("Bo", "4x4")
    table.flash("Ann")
    assert table.threats == "2x1 3x2"
    assert table.held("Cross the Border") == 4


@pytest.mark.ruling(35)
def test_a_freed_threat_rolls_again() -> None:
    table = Table({"Ann": "6x6"}, trait="Calm", threats="3x2>Ann").house_turn()
    table.house_rolls(1)
    table.flash("Ann", 1, 2, 3, 4, 5)
    table.make()
    assert table.dice_due == 3


@pytest.mark.ruling(38)
def test_pressure_that_lands_again_in_the_same_turn_is_new() -> None:
    table = Table({"Ann": "1x5 6x6"}, trait="Calm", threats="1x2>Ann", reading="example")
    table.house_turn()
    table.house_rolls(1)
    table.flash("Ann", 1, 2, 3, 4, 5)
    table.make()
    table.threat_rolls(6)
    table.destroy("Ann:1x5", using="1x6")
    table.end_turn()
    assert (table.threats, table.crimes("Ann")) == ("1x2>Ann", "6x6")
