"""Witty: skip the roll, and gain a Crime that copies the Payout."""

from tests.games.violet.table import Table


def test_the_copy_replaces_the_roll() -> None:
    table = Table(trait="Witty", payout="4x3")
    table.flash("Ann")
    table.play("gain 4x3", "done")
    assert (table.crimes("Ann"), table.payout, table.between_actions) == ("4x3", "4x3", True)


def test_it_may_be_declined() -> None:
    table = Table(trait="Witty", payout="4x3")
    table.flash("Ann")
    table.play("roll")
    assert (table.crimes("Ann"), table.dice_due) == ("", 5)


def test_with_no_payout_it_is_a_plain_flash() -> None:
    table = Table(trait="Witty")
    table.flash("Ann")
    assert table.dice_due == 5
