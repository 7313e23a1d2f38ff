"""Greedy: extra dice for the width that the Payout gained in the latest Action."""

import pytest

from tests.games.violet.table import Table


def _acted(payout: str | None) -> Table:
    table = Table(trait="Greedy", payout=payout)
    table.act("Bo", 5, 5, 5, 5, 6, 6)
    table.make("2x6 4x5")
    return table


@pytest.mark.parametrize(("payout", "extra"), [(None, 4), ("1x1", 3), ("4x2", 0), ("5x1", 0)])
def test_it_adds_the_gain_in_width_over_the_whole_action(payout: str | None, extra: int) -> None:
    table = _acted(payout)
    table.flash("Ann")
    assert table.dice_due == 5 + extra


def test_a_threat_made_in_that_action_counts() -> None:
    table = Table({"Ann": "1x1"}, trait="Greedy", payout="2x1")
    table.act("Ann", 3, 3, 3, 3, 3, 2)
    table.make()
    table.house_rolls(2)
    table.destroy("Ann:1x1", using="2x2")
    table.make_threat("5x3")
    table.threat_rolls(1, 2, 3, 4, 5)
    table.flash("Ann")
    assert table.dice_due == 5 + 3


def test_the_gain_outlasts_the_phase() -> None:
    table = _acted("1x1")
    table.house_rolls(1, 2)
    table.end_turn()
    table.leave()
    table.flash("Ann")
    assert table.dice_due == 5 + 3


def test_another_flash_uses_the_moment_up() -> None:
    table = _acted(None)
    table.flash("Bo", 1, 2, 3, 4, 5)
    table.make()
    table.flash("Ann")
    assert table.dice_due == 5


def test_so_does_the_next_action() -> None:
    table = _acted(None)
    table.house_rolls(1, 2)
    table.end_turn()
    table.act("Bo", 1, 2, 3, 4, 5, 6)
    table.make()
    table.flash("Ann")
    assert table.dice_due == 5
