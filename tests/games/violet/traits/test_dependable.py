"""Dependable: complete an optional Objective that the Crew failed earlier."""

import pytest

from tests.games.violet.table import Table


def _at_the_border() -> Table:
    """The Crew has failed every preparation, the cars by two dice."""
    table = Table({"Ann": "", "Bo": "4x4"}, trait="Dependable")
    table.leave()
    return table


def test_the_full_target_earns_a_crime_and_the_threat_stays() -> None:
    table = _at_the_border()
    table.flash("Ann", 4, 4, 1, 2, 3)
    assert table.moves("revive") == []
    table.play("crime 2x4", "revive Prepare_the_Getaway_Cars 4")
    assert table.completed == ["Prepare the Getaway Cars"]
    assert (table.crimes("Ann"), table.crimes("Bo")) == ("2x4 6x4", "4x4")
    assert "2x4" in table.threats.split()


def test_the_discount_applies_even_within_the_caper() -> None:
    table = _at_the_border()
    table.give("Bo", "2x4 2x2")
    table.use_up_actions()
    table.leave()
    assert table.objective("Engine Check").need == 4
    table.flash("Ann", 1, 2, 3, 4, 5)
    table.play("revive Prepare_the_Getaway_Cars 4")
    assert table.objective("Engine Check").need == 2


def test_it_completes_one_objective_only() -> None:
    table = _at_the_border()
    table.give("Bo", "2x4 6x1")
    table.flash("Ann", 1, 2, 3, 4, 5)
    assert len(table.moves("revive")) == 2
    table.play("revive Obtain_Foreign_Contacts 1")
    assert table.moves("revive") == []


@pytest.mark.ruling(36)
def test_pressure_blocks_it() -> None:
    table = _at_the_border()
    table.give("Bo", "2x4")
    table.add_threats("1x1>Ann")
    table.flash("Ann", 1, 2, 3, 4, 5)
    assert table.moves("revive") == []
    table.play("chip threat:1x1")
    assert table.moves("revive") == ["revive Prepare_the_Getaway_Cars 4"]
