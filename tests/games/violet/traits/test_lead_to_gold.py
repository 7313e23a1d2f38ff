"""Lead to Gold: each 6 stays and adds a die."""

import pytest

from tests.games.violet.table import Table


@pytest.mark.ruling("H2")
def test_rerolls_come_first_and_added_dice_are_final() -> None:
    table = Table(pools={"Ann": 4})
    table.flash("Ann", 1, 2, 3)
    table.reroll(1, gets=(6,))
    assert table.moves("crime") == []
    table.play("keep")
    table.rolls(2)
    assert (table.hand, table.moves("reroll"), table.house_pool) == ([2, 2, 3, 6], [], 1)


def test_without_a_six_nothing_is_added() -> None:
    table = Table(pools={"Ann": 4})
    table.flash("Ann", 5, 5, 3)
    table.play("keep")
    assert (table.dice_due, table.hand) == (None, [3, 5, 5])


@pytest.mark.ruling("H2", 4)
def test_the_hand_stops_at_thirty_dice() -> None:
    table = Table(pools={"Ann": 4})
    table.flash("Ann", 6, 6, 6)
    table.play("keep")
    for _ in range(9):
        table.rolls(6, 6, 6)
    assert (table.dice_due, len(table.hand)) == (None, 30)
    table.make("6x1")
    assert table.crimes("Ann") == "6x1"
