"""Planner: no new Crimes, but sets widen those that the Crew has."""

from tests.games.violet.table import Table


def test_a_whole_set_widens_any_crew_crime_of_its_face_up_to_six() -> None:
    table = Table({"Ann": "1x2", "Bo": "5x4"}, trait="Planner", payout="1x1")
    table.flash("Ann", 4, 4, 2, 2, 6)
    assert table.moves("crime", "extend") == ["extend 2x2 Ann:1x2", "extend 2x4 Bo:5x4"]
    table.play("extend 2x2 Ann:1x2", "extend 2x4 Bo:5x4", "done")
    assert (table.crimes("Ann"), table.crimes("Bo"), table.payout) == ("3x2", "6x4", "1x1")
    assert table.held("Prepare the Getaway Cars") == 6


def test_sets_may_still_hit_threats() -> None:
    table = Table(trait="Planner", threats="2x3")
    table.flash("Ann", 4, 4, 2, 2, 6)
    table.play("strike 2x4 threat:2x3")
    assert table.threats == ""
