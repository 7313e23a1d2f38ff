"""Aggressive: the pool is shared among the Threats, and any 6 removes its target."""

from tests.games.violet.table import Table


def test_a_six_removes_its_threat_whatever_the_size() -> None:
    table = Table(trait="Aggressive", threats="6x6 1x1")
    table.flash("Ann")
    table.play(*["aim threat:6x6"] * 2, *["aim threat:1x1"] * 3)
    table.rolls(2, 6, 5, 5, 5)
    assert table.threats == "1x1"
    table.play("keep")
    assert table.moves() == ["done"]  # the three 5s make no Crime


def test_a_reroll_is_paid_for_and_keeps_its_target() -> None:
    table = Table(trait="Aggressive", threats="6x6 1x1 2x2")
    table.flash("Ann")
    table.play(*["aim threat:6x6"] * 4, "aim threat:1x1")
    table.rolls(6, 1, 1, 1, 2)
    assert table.moves() == ["keep", "fire threat:1x1"]
    table.play("fire threat:1x1")
    table.rolls(6)
    assert (table.threats, table.house_pool) == ("2x2", 1)
    assert table.moves() == ["done"]


def test_a_lone_threat_takes_every_bullet_within_the_reroll_limit() -> None:
    table = Table(trait="Aggressive", threats="2x2", reroll_limit=1)
    table.flash("Ann", 1, 2, 3, 4, 5)
    table.play("fire threat:2x2")
    table.rolls(1)
    assert table.moves() == ["done"]


def test_with_no_threats_it_is_a_plain_flash() -> None:
    table = Table(trait="Aggressive")
    table.flash("Ann", 6, 6, 1, 2, 3)
    table.make("2x6")
    assert table.crimes("Ann") == "2x6"
