"""Speedy: a free Flash follows, with as many dice as the widest set used."""

import pytest

from tests.games.violet.table import Table


@pytest.mark.ruling("H9")
def test_one_follow_up_burns_nothing_and_has_no_trait() -> None:
    table = Table(trait="Speedy")
    table.flash("Ann", 2, 2, 2, 6, 6)
    table.make("3x2 2x6")
    table.rolls(4, 4, 1)
    table.reroll(1, gets=(4,))
    table.make("3x4")
    assert table.between_actions
    assert (table.rogue("Ann").pool, table.house_pool, table.payout) == (5, 1, None)


def test_a_set_spent_on_a_threat_counts() -> None:
    table = Table(trait="Speedy", threats="2x1")
    table.flash("Ann", 2, 2, 2, 2, 6)
    table.play("strike 4x2 threat:2x1", "done")
    assert table.dice_due == 4


def test_no_set_means_no_follow_up() -> None:
    table = Table(trait="Speedy")
    table.flash("Ann", 2, 2, 2, 2, 6)
    table.make()
    assert table.between_actions
