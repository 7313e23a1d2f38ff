"""Laid-Back: after the Flash the House's pool is halved."""

import pytest

from tests.games.violet.table import Table


def test_the_pool_is_halved_after_the_rerolls_rounding_down() -> None:
    table = Table(trait="Laid-Back", house_pool=7)
    table.flash("Ann", 1, 2, 3, 4, 5)
    table.reroll(1, 2, gets=(3, 3))
    assert table.house_pool == 9
    table.make()
    assert table.house_pool == 4


@pytest.mark.ruling(16)
def test_dice_that_the_house_has_rolled_stand() -> None:
    table = Table({"Ann": "6x2"}, trait="Laid-Back", house_pool=6).house_turn()
    table.house_rolls(3, 3, 3, 3, 3, 3)
    table.flash("Ann", 1, 2, 3, 4, 5)
    table.make()
    table.destroy("Ann:6x2", using="6x3")
    assert table.house_pool == 3 - 1
