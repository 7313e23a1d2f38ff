"""Treacherous: give the House up to six dice, and roll as many more."""

import pytest

from tests.games.violet.table import Table


@pytest.mark.parametrize(("move", "dice"), [("roll", 0), ("bribe 1", 1), ("bribe 6", 6)])
def test_the_house_and_the_flash_gain_alike(move: str, dice: int) -> None:
    table = Table(trait="Treacherous", house_pool=2)
    table.flash("Ann")
    assert len(table.moves()) == 7
    table.play(move)
    assert (table.dice_due, table.house_pool) == (5 + dice, 2 + dice)
