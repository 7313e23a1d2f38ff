"""Cautious: the burnt die comes back, and the next Flash burns two."""

import pytest

from tests.games.violet.table import Table


@pytest.mark.parametrize(
    ("pool", "then", "fires"),
    [(6, 4, "Dependable"), (5, 3, "Lead to Gold"), (3, 1, "Getaway Drive")],
)
def test_no_slot_is_skipped_or_repeated(pool: int, then: int, fires: str) -> None:
    table = Table(trait="Cautious", pools={"Ann": pool})
    table.flash("Ann", *[1] * pool)
    table.make()
    assert table.action_dice("Ann") == pool

    table.flash("Ann")
    assert table.told("flash")[-1] == {"who": "Ann", "pool": then, "trait": fires}


def test_the_debt_is_paid_only_once() -> None:
    table = Table(trait="Cautious")
    for dice in (6, 4):
        table.flash("Ann", *[1] * dice)
        table.make()
    table.flash("Ann")
    assert table.rogue("Ann").pool == 3
