"""Innocent: make only Crimes that the attack could destroy, and it comes to nothing."""

import pytest

from tests.games.violet.table import Table


def _attacked(crimes: str = "", move: str = "kill 2x4 Ann") -> Table:
    table = Table({"Ann": crimes, "Bo": ""}, trait="Innocent", threats="2x1").house_turn()
    table.house_rolls(1, 2)
    table.threat_rolls(4, 4)
    table.play(move)
    table.flash("Ann", 3, 3, 1, 5, 6)
    return table


@pytest.mark.ruling("H9")
def test_the_attack_and_the_crimes_vanish_and_a_free_flash_follows() -> None:
    """The follow-up burns nothing and has no trait."""
    table = _attacked()
    table.make("2x3 1x1")
    assert (table.crimes("Ann"), table.dice_due) == ("", 11)
    table.rolls(*[1] * 5, *[2] * 6)
    table.make()
    assert table.between_actions
    assert (table.rogue("Ann").alive, table.rogue("Ann").pool, table.threats) == (True, 5, "2x1")


@pytest.mark.parametrize("made", ["", "2x3 1x5"])
def test_it_needs_a_crime_and_none_that_the_set_cannot_beat(made: str) -> None:
    table = _attacked()
    table.make(made)
    assert (table.crimes("Ann"), table.dice_due) == (made, None)


@pytest.mark.parametrize(("crimes", "move"), [("1x4", "destroy 2x4 Ann:1x4"), ("", "kill 2x4 Bo")])
def test_it_needs_an_attack_on_the_rogue_themselves(crimes: str, move: str) -> None:
    table = _attacked(crimes, move)
    table.make("2x3")
    assert "2x3" in table.crimes("Ann")
    assert table.told("follow_up") == []


@pytest.mark.ruling(26)
def test_it_needs_the_attacker_still_standing() -> None:
    table = _attacked()
    table.play("strike 2x3 threat:2x1")
    table.make("1x1")
    assert (table.crimes("Ann"), table.told("follow_up")) == ("1x1", [])


def test_with_no_attack_it_is_a_plain_flash() -> None:
    table = Table(trait="Innocent")
    table.flash("Ann", 1, 2, 3, 4, 5)
    table.make("1x1")
    assert (table.crimes("Ann"), table.between_actions) == ("1x1", True)
