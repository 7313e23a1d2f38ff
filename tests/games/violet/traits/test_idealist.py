"""Idealist: swap your best set with the Payout."""

import pytest

from backroom import new_bot
from backroom.games.violet.rules import reasons
from tests.games.violet.table import ASSEMBLING, JOB, Table


def test_the_best_set_becomes_the_payout_even_if_worse() -> None:
    table = Table(trait="Idealist", payout="5x3")
    table.flash("Ann", 2, 2, 1, 1, 6)
    table.play("swap")
    assert table.moves("swap", "reroll") == []
    table.make("5x3 2x1 1x6")
    assert (table.payout, table.crimes("Ann")) == ("2x2", "5x3 2x1 1x6")


@pytest.mark.ruling(58)
def test_it_is_the_one_way_for_a_flash_to_raise_the_payout() -> None:
    table = Table(trait="Idealist", payout="1x1")
    table.flash("Ann", 6, 6, 6, 6, 6)
    table.play("swap")
    assert (table.payout, table.moves("crime")) == ("5x6", ["crime 1x1"])


@pytest.mark.parametrize(("phase", "payout"), [(ASSEMBLING, None), (JOB, "2x2")])
def test_it_needs_a_payout_that_is_tracked(phase: int, payout: str | None) -> None:
    table = Table(trait="Idealist", phase=phase, payout=payout)
    table.flash("Ann", 2, 2, 1, 1, 6)
    assert table.moves("swap") == []


def test_a_swap_that_narrows_the_payout_is_named_at_the_end_and_no_bot_loses_by_one() -> None:
    table = Table({"Ann": "1x1"}, trait="Idealist", bail="glory", payout="6x6", threats="6x5")
    table.flash("Ann", 6, 1, 2, 3, 4)
    assert new_bot("normal", 0).choose(table.match, "p1") != "swap"
    table.play("swap")
    assert "Idealist's swap took 5 dice from the Payout." in reasons.take(table.match, 1, 0, 1)
