"""A Flash cuts into an Action whose dice are in hand, and the Action goes on afterwards."""

import pytest

from backroom import load_match
from tests.games.violet.table import Table

pytestmark = pytest.mark.ruling(56)


def test_the_dice_wait_and_can_still_be_rerolled() -> None:
    table = Table()
    table.act("Ann", 5, 5, 5, 1, 2, 3)
    table.flash("Ann", 4, 4, 4, 1, 1)
    table.make("3x4")
    assert (table.hand, table.payout) == ([1, 2, 3, 5, 5, 5], None)
    table.reroll(1, gets=(5,))
    table.make("4x5")
    assert (table.crimes("Ann"), table.payout, table.actions_left) == ("3x4 4x5", "4x5", 3)
    table.house_rolls(1, 1)
    assert table.told("house_roll", "remainder") == [[2, 3]]


def test_a_crewmate_cuts_in_unasked_and_not_into_a_flash() -> None:
    table = Table()
    assert "flash" not in table.forms("p2")
    table.act("Ann", 5, 5, 5, 1, 2, 3)
    table.play("crime 3x5")
    table.match.submit("p2", "flash", {"rogue": "r2"})
    table.rolls(4, 4, 4, 1, 1)
    assert "flash" not in table.forms("p1")
    assert table.moves("flash") == []
    table.make("3x4")
    assert (table.match.waiting, table.hand, table.crimes("Bo")) == (("p1",), [1, 2, 3], "3x4")
    assert table.moves("reroll") == []


def test_copies_and_saves_keep_dice_of_their_own() -> None:
    table = Table()
    table.act("Ann", 5, 5, 5, 1, 2, 3)
    table.flash("Ann", 4, 4, 4, 1, 1)
    twins = [table.match.clone(), load_match(table.match.save())]
    table.play("done", "crime 3x5")
    for twin in twins:
        twin.play("p1", "done")
        assert "crime 3x5" in twin.moves("p1")


def test_smartasss_turn_waits_behind_the_actions() -> None:
    table = Table({"Ann": "6x6", "Bo": "6x6"}, trait="Smartass")
    table.act("Ann", 5, 5, 5, 5, 5, 1)
    table.flash("Ann", 4, 4, 4, 4, 2)
    table.make("4x4")
    table.make("5x5")
    table.house_rolls(3, 3)
    table.house_rolls(3, 3)
    table.end_turn()
    assert table.told("house_roll", "remainder") == [[1], [2]]


@pytest.mark.ruling("H1")
def test_a_flash_has_twelve_rerolls_and_the_action_keeps_its_own() -> None:
    table = Table()
    table.act("Ann", 5, 5, 5, 1, 2, 3)
    table.flash("Ann", 4, 4, 4, 1, 2)
    table.play("reroll 1", "until 4")
    for _ in range(12):
        table.rolls(2)
    assert (table.moves("reroll"), table.house_pool) == ([], 12)
    assert "reroll" not in table.match.prompt("p1")
    table.make("3x4")
    table.chase(1, *[2] * 20, 5)
    assert table.house_pool == 33
