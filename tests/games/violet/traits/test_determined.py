"""Determined: the whole roll may count as one set of any face showing."""

import pytest

from tests.games.violet.table import Table


def test_the_set_is_as_wide_as_the_pool() -> None:
    table = Table(trait="Determined")
    table.flash("Ann", 1, 1, 2, 2, 3)
    table.reroll(3, gets=(6,))
    assert table.moves("cash") == ["cash 1", "cash 2", "cash 6"]
    table.play("cash 6")
    assert table.moves() == ["crime 5x6", "done"]


@pytest.mark.parametrize("first", ["crime 2x2", "chip threat:3x1"])
def test_it_takes_every_die_or_none(first: str) -> None:
    table = Table(trait="Determined", threats="3x1")
    table.flash("Ann", 1, 1, 2, 2, 6)
    table.play(first)
    assert table.moves("cash") == []
