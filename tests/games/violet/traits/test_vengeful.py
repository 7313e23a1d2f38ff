"""Vengeful: a set that destroys one Threat destroys every other that it beats."""

import pytest

from tests.games.violet.table import Table


@pytest.mark.parametrize(
    "moves", [["strike 3x4 threat:1x1"], ["crime 3x4", "sacrifice Ann:3x4 threat:1x1"]]
)
def test_a_set_of_this_flash_is_spent_once_on_them_all(moves: list[str]) -> None:
    table = Table(trait="Vengeful", threats="1x1 3x4 2x5 4x2 2x2")
    table.flash("Ann", 4, 4, 4, 1, 6)
    table.play(*moves)
    assert (table.threats, table.hand, table.crimes("Ann")) == ("2x5 4x2", [1, 6], "")


@pytest.mark.parametrize("move", ["chip threat:1x4", "sacrifice Ann:6x6 threat:1x4"])
def test_weakening_and_older_crimes_do_not_set_it_off(move: str) -> None:
    table = Table({"Ann": "6x6"}, trait="Vengeful", threats="1x4 1x1")
    table.flash("Ann", 4, 4, 4, 1, 6)
    table.play(move)
    assert table.threats == "1x1"


@pytest.mark.ruling(32)
def test_a_weakened_threat_still_needs_its_first_set_matched() -> None:
    table = Table(trait="Vengeful", threats="1x1 4x2")
    table.flash("Ann", 4, 4, 4, 2, 6)
    table.play("chip threat:4x2", "strike 3x4 threat:1x1")
    assert table.threats == "3x2"
