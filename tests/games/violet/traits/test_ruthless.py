"""Ruthless: each Threat that you destroy may become a Crime."""

from tests.games.violet.table import Table


def test_each_crime_copies_its_threat_just_before_the_final_blow() -> None:
    table = Table({"Ann": "3x5"}, trait="Ruthless", threats="3x2 2x4")
    table.flash("Ann", 4, 4, 1, 1, 1)
    table.play("sacrifice Ann:3x5 threat:3x2", "chip threat:2x4", "chip threat:1x4")
    table.play("gain 3x2", "gain 1x4")
    assert (table.crimes("Ann"), table.moves("gain"), table.payout) == ("3x2 1x4", [], None)


def test_the_crime_cannot_be_spent_until_the_flash_is_over() -> None:
    table = Table(trait="Ruthless", threats="2x4 1x1", bail="bust")
    table.flash("Ann", 5, 5, 6, 2, 3)
    table.play("strike 2x5 threat:2x4", "gain 2x4")
    assert table.moves("sacrifice", "burn") == []
    table.play("done")
    assert table.moves("sacrifice") == ["sacrifice Ann:2x4 threat:1x1"]


def test_it_may_be_declined() -> None:
    table = Table(trait="Ruthless", threats="2x4")
    table.flash("Ann", 5, 5, 6, 2, 3)
    table.play("strike 2x5 threat:2x4", "done")
    assert table.crimes("Ann") == ""
