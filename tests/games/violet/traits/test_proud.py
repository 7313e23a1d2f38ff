"""Proud: roll six dice, less one for each crew mate."""

import pytest

from tests.games.violet.table import Table


@pytest.mark.parametrize(("crew", "dice"), [(1, 6), (3, 4), (6, 1), (8, 1)])
def test_the_roll_replaces_the_pool_even_when_smaller(crew: int, dice: int) -> None:
    table = Table({f"R{n}": "" for n in range(crew)}, trait="Proud")
    table.flash("R0")
    assert (table.dice_due, table.rogue("R0").pool) == (dice, 5)


def test_the_dead_are_not_counted() -> None:
    table = Table(trait="Proud", pools={"Ann": 3})
    table.rogue("Bo").alive = False
    table.flash("Ann")
    assert table.dice_due == 6
