"""Cordial: roll a crew mate's pool in place of your own."""

from tests.games.violet.table import Table


def test_the_lenders_pool_ignores_pressure_and_costs_them_nothing() -> None:
    table = Table(trait="Cordial", pools={"Ann": 3}, threats="5x1>Bo")
    table.flash("Ann")
    table.play("borrow Bo")
    table.rolls(4, 4, 4, 4, 4, 4)
    table.make("6x4")
    assert (table.crimes("Ann"), table.crimes("Bo")) == ("6x4", "")
    assert (table.rogue("Ann").pool, table.rogue("Bo").pool) == (2, 6)


def test_it_may_be_declined() -> None:
    table = Table(trait="Cordial")
    table.flash("Ann")
    table.play("roll")
    assert table.dice_due == 5


def test_the_dead_lend_nothing() -> None:
    table = Table(trait="Cordial")
    table.rogue("Bo").alive = False
    table.flash("Ann")
    assert table.dice_due == 5
