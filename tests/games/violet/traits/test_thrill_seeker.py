"""Thrill-Seeker: a die for each Threat that is wider than your pool."""

import pytest

from tests.games.violet.table import Table


@pytest.mark.parametrize(("threats", "dice"), [("", 2), ("2x6", 2), ("3x1>Ann 6x2 2x2", 4)])
def test_it_compares_the_pool_after_burning_and_without_pressure(threats: str, dice: int) -> None:
    table = Table(trait="Thrill-Seeker", pools={"Ann": 3}, threats=threats)
    table.flash("Ann")
    assert table.dice_due == dice


def test_it_counts_current_widths() -> None:
    table = Table({"Ann": "1x1"}, trait="Thrill-Seeker", threats="6x1")
    table.play("weaken Ann:1x1 threat:6x1")
    table.flash("Ann")
    assert table.dice_due == 5
