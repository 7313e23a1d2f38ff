"""Pessimist: Flash after a Threat has destroyed a Crime, and roll its dice too."""

from tests.games.violet.table import Table


def _after_two_kills() -> Table:
    crimes = {"Ann": "", "Bo": "1x5 1x5 6x6", "Cy": "1x2"}
    table = Table(crimes, trait="Pessimist", threats="3x2 1x1").house_turn(best="6x6")
    table.house_rolls(1, 1, 1)
    table.threat_rolls(6, 1, 1)
    table.destroy("Bo:1x5", using="1x6")
    table.threat_rolls(5)
    table.destroy("Bo:1x5", using="1x5")
    table.end_turn()
    return table


def test_it_adds_the_current_width_of_the_widest_killer() -> None:
    table = _after_two_kills()
    table.play("weaken Cy:1x2 threat:3x2")
    table.flash("Ann")
    assert table.dice_due == 5 + 2


def test_it_lasts_until_the_next_opposition_turn() -> None:
    table = _after_two_kills()
    table.act("Cy", 6, 6, 6, 6, 6, 6)
    table.make("6x6")
    later = table.match.clone()
    table.flash("Ann")
    assert table.dice_due == 5 + 3

    table.match = later
    table.house_rolls(1, 1, 1)
    table.flash("Ann")
    assert table.dice_due == 5


def test_another_flash_uses_the_moment_up() -> None:
    table = _after_two_kills()
    table.flash("Cy", 1, 2, 3, 4, 5)
    table.make()
    table.flash("Ann")
    assert table.dice_due == 5


def test_the_houses_own_kills_do_not_count() -> None:
    table = Table({"Ann": "1x1"}, trait="Pessimist").house_turn()
    table.house_rolls(2)
    table.destroy("Ann:1x1", using="1x2")
    table.flash("Ann")
    assert table.dice_due == 5
