"""Meticulous: rerolls in this Flash are free."""

from tests.games.violet.table import Table


def test_rerolls_give_the_house_nothing() -> None:
    table = Table(trait="Meticulous")
    table.flash("Ann", 1, 2, 3, 4, 6)
    table.reroll(1, 2, gets=(6, 6))
    table.chase(3, 1, 2, 6)
    assert (table.hand, table.house_pool) == ([4, 6, 6, 6, 6], 0)


def test_later_rerolls_cost_as_usual() -> None:
    table = Table(trait="Meticulous")
    table.flash("Ann", 1, 2, 3, 4, 6)
    table.make()
    table.act("Ann", 1, 2, 3, 4, 6)
    table.reroll(1, gets=(6,))
    assert table.house_pool == 1
