"""Competitive: extra dice, as many as the strongest Threat has."""

import pytest

from tests.games.violet.table import Table


@pytest.mark.parametrize(("threats", "dice"), [("", 5), ("2x6 4x1 3x3", 9)])
def test_it_adds_the_widest_threat(threats: str, dice: int) -> None:
    table = Table(trait="Competitive", threats=threats)
    table.flash("Ann")
    assert table.dice_due == dice


def test_it_counts_the_current_width_and_lasts_one_flash() -> None:
    table = Table({"Ann": "1x1"}, trait="Competitive", threats="4x1")
    table.play("weaken Ann:1x1 threat:4x1")
    table.flash("Ann", *[2] * 8)
    table.make("6x6")
    assert table.action_dice("Ann") == 5
