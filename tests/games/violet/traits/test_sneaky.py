"""Sneaky: a sacrificed Crime weakens by its full width."""

from tests.games.violet.table import Table


def test_an_old_or_new_crime_weakens_one_threat_of_its_face() -> None:
    table = Table({"Ann": "2x3 4x1"}, trait="Sneaky", threats="5x3 6x2")
    table.flash("Ann", 3, 3, 3, 5, 6)
    assert table.moves("weaken", "sneak") == ["weaken Ann:2x3 threat:5x3"]
    table.play("weaken Ann:2x3 threat:5x3")
    assert table.threats == "3x3 6x2"
    table.play("crime 3x3", "weaken Ann:3x3 threat:3x3")
    assert table.threats == "6x2"


def test_it_ends_with_the_flash() -> None:
    table = Table({"Ann": "2x3"}, trait="Sneaky", threats="5x3")
    table.flash("Ann", 1, 2, 4, 5, 6)
    table.play("done", "weaken Ann:2x3 threat:5x3")
    assert table.threats == "4x3"


def test_the_condensed_reading_hits_every_threat_whatever_its_face() -> None:
    """Option `sneaky`."""
    table = Table({"Ann": "2x1"}, trait="Sneaky", threats="5x3 2x6 3x2", sneaky="all")
    table.flash("Ann", 1, 2, 4, 5, 6)
    table.play("sneak Ann:2x1")
    assert (table.threats, table.crimes("Ann")) == ("3x3 1x2", "")
