"""Deceitful: scrap your own Crimes for their dice."""

from tests.games.violet.table import Table


def test_each_scrapped_crime_adds_its_width() -> None:
    table = Table({"Ann": "2x6 3x1 1x4", "Bo": "2x2"}, trait="Deceitful")
    table.flash("Ann")
    assert "scrap Bo:2x2" not in table.moves()
    table.play("scrap Ann:2x6", "scrap Ann:3x1", "roll")
    assert (table.dice_due, table.crimes("Ann")) == (10, "1x4")
    assert table.held("Map the Escape Route") == 0


def test_scrapping_earns_no_bonus() -> None:
    table = Table({"Ann": "2x6", "Bo": "2x2"}, trait="Deceitful", bail="glory")
    table.flash("Ann")
    table.play("scrap Ann:2x6")
    assert (table.dice_due, table.bonuses("Ann")) == (7, "")
