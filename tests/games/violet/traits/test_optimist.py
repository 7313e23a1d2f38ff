"""Optimist: Flash straight after a Threat is destroyed, and roll its dice too."""

import pytest

from tests.games.violet.table import Table


def test_it_adds_the_last_threats_width_just_before_the_final_blow() -> None:
    table = Table({"Ann": "", "Bo": "5x5 1x3 4x4"}, trait="Optimist", threats="5x1 4x3")
    table.play("sacrifice Bo:5x5 threat:5x1", "weaken Bo:1x3 threat:4x3")
    table.play("sacrifice Bo:4x4 threat:3x3")
    table.flash("Ann")
    assert table.dice_due == 5 + 3


def test_a_threat_destroyed_in_the_action_just_taken_counts() -> None:
    table = Table(trait="Optimist", threats="2x1")
    table.act("Bo", 3, 3, 1, 2, 4, 5)
    table.play("strike 2x3 threat:2x1", "done")
    table.flash("Ann")
    assert table.dice_due == 5 + 2


def test_the_moment_passes_when_the_house_rolls() -> None:
    table = Table(trait="Optimist", threats="2x1")
    table.act("Bo", 3, 3, 1, 2, 4, 5)
    table.play("strike 2x3 threat:2x1", "done")
    table.house_rolls(1, 2)
    table.flash("Ann")
    assert table.dice_due == 5


@pytest.mark.parametrize("then", ["nothing", "an attack", "a roll"])
def test_the_moment_passes_within_the_oppositions_turn_too(then: str) -> None:
    table = Table({"Ann": "1x1", "Bo": ""}, trait="Optimist", threats="2x1 1x6").house_turn()
    table.house_rolls(1, 2)
    table.flash("Bo", 3, 3, 1, 2, 4)
    table.play("strike 2x3 threat:2x1", "done")
    if then == "an attack":
        table.attack("compromise 1x1 Bo")
        table.play("destroy 1x2 Ann:1x1")
    elif then == "a roll":
        table.threat_rolls(1)
    else:
        table.play("destroy 1x2 Ann:1x1")
    table.flash("Ann")
    assert table.dice_due == (7 if then == "nothing" else 5)
