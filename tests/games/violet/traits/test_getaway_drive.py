"""Getaway Drive: roll the House's pool with your last die, and use every die."""

import pytest

from tests.games.violet.table import Table


def test_the_pool_is_read_at_the_start_uncapped_and_kept() -> None:
    table = Table(pools={"Ann": 2}, house_pool=18)
    table.flash("Ann", *[1, 2, 3, 4, 5, 6] * 3, 1)
    table.reroll(1, gets=(2,))
    assert (len(table.hand), table.house_pool) == (19, 19)


def test_dice_cannot_go_straight_at_threats_but_crimes_can() -> None:
    table = Table(pools={"Ann": 2}, house_pool=1, threats="2x3")
    table.flash("Ann", 3, 3)
    assert table.moves("strike", "chip", "done") == []
    table.play("crime 2x3", "sacrifice Ann:2x3 threat:2x3", "done")
    assert table.threats == ""


@pytest.mark.ruling(16)
def test_mid_turn_it_borrows_the_pool_before_the_house_pays() -> None:
    table = Table({"Ann": "1x1 1x2"}, pools={"Ann": 2}, house_pool=3).house_turn()
    table.house_rolls(3, 4, 4)
    table.destroy("Ann:1x1", using="1x3")
    table.play("destroy 2x4 Ann:1x2")
    table.flash("Ann")
    assert table.dice_due == 4


def test_the_bail_waits_for_the_last_die() -> None:
    table = Table({"Ann": "1x1"}, pools={"Ann": 2}, house_pool=2, bail="glory")
    table.flash("Ann", 6, 6, 3)
    table.play("burn Ann:1x1")
    assert table.state.ending is None
    table.play("crime 1x3", "burn Ann:1x3")
    assert table.state.ending.escaped


def test_a_die_picked_for_a_reroll_is_still_to_be_used() -> None:
    table = Table({"Ann": "1x1"}, pools={"Ann": 2}, threats="1x1", bail="glory")
    table.flash("Ann", 3)
    table.play("sacrifice Ann:1x1 threat:1x1", "reroll 3")
    assert table.state.ending is None


@pytest.mark.ruling("H10")
def test_the_crew_borrows_at_most_eighteen_dice_between_the_houses_turns() -> None:
    pools = {"Ann": 2, "Bo": 2, "Cy": 2}
    table = Table(dict.fromkeys(pools, ""), pools=pools, house_pool=150)
    table.flash("Ann", *[6] * 19)
    table.make("6x6")
    table.flash("Bo", 6)
    table.make("1x6")
    table.house_turn().house_rolls(*[1] * 11)
    table.end_turn()
    table.flash("Cy")
    assert table.dice_due == 19
