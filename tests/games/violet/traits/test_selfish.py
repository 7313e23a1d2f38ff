"""Selfish: a Bonus for meeting an Objective with your Crimes alone."""

import pytest

from tests.games.violet.table import BORDER, CAPER, Table


def test_the_bonus_has_the_targets_width_and_comes_once() -> None:
    table = Table({"Ann": "4x4", "Bo": ""}, trait="Selfish")
    table.flash("Ann", 4, 4, 4, 1, 2)
    table.make("3x4 1x1 1x2")
    assert (table.bonuses("Ann"), table.payout) == ("6x4", None)


def test_the_bonus_is_at_most_six_wide_in_a_face_that_was_used() -> None:
    table = Table({"Ann": "5x2", "Bo": ""}, phase=BORDER, trait="Selfish")
    table.flash("Ann", 3, 3, 3, 1, 6)
    table.make("3x3")
    assert table.bonuses("Ann") == "6x3"


@pytest.mark.parametrize(("own", "others"), [("", "4x4"), ("6x4", ""), ("4x4", "2x4")])
def test_it_must_be_met_alone_and_not_before(own: str, others: str) -> None:
    table = Table({"Ann": own, "Bo": others}, trait="Selfish")
    table.flash("Ann", 4, 4, 4, 1, 2)
    table.make("3x4")
    assert table.bonuses("Ann") == ""


def test_each_objective_of_a_sequence_earns_its_own() -> None:
    table = Table({"Ann": "4x1", "Bo": "4x3"}, phase=CAPER, trait="Selfish")
    table.flash("Ann", 5, 5, 5, 5, 2)
    table.make("4x5")
    assert len(table.completed) == 3
    assert table.bonuses("Ann") == "4x5 4x1"
