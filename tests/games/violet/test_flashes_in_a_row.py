"""The House answers a Flash too many, unless the Crew is in trouble."""

import pytest

from tests.games.violet.table import BORDER, Table

pytestmark = pytest.mark.ruling("H12")


def after_two_flashes(**setup) -> Table:
    table = Table({"Ann": "6x6", "Bo": "", "Cy": ""}, **setup)
    for name in ("Bo", "Cy"):
        table.flash(name, 1, 2, 3, 4, 5)
        table.make()
    assert table.between_actions
    return table


def _third_is_answered(table: Table) -> bool:
    table.flash("Ann", 4, 4, 4, 4, 2)
    table.make("4x4")
    answered = table.dice_due is not None
    assert bool(table.told("noticed")) == answered
    return answered


def test_the_third_flash_is_announced_and_gives_the_house_a_turn_and_the_remainder() -> None:
    table = after_two_flashes()
    assert table.match.label("p1", "flash r1").endswith("(the House will answer)")
    assert table.match.view("p1")["flash_answered"]
    assert _third_is_answered(table)
    table.house_rolls(1, 1, 3)
    table.end_turn()
    assert (table.told("house_roll", "remainder"), table.actions_left) == ([[2]], 6)
    assert not table.match.view("p1")["flash_answered"]


def test_a_follow_up_does_not_escape_the_answer() -> None:
    table = after_two_flashes(trait="Speedy")
    table.flash("Ann", 4, 4, 1, 2, 3)
    table.make("2x4")
    table.rolls(5, 6)
    table.make()
    table.house_rolls(1, 1, 3)
    assert table.told("house_roll", "remainder") == [[5, 6]]


@pytest.mark.parametrize(
    "setup", [{"free_flashes": 3}, {"bail": "glory"}, {"threats": "1x1>Bo"}], ids=str
)
def test_no_answer_within_the_limit_in_the_bail_or_under_pressure(setup: dict) -> None:
    assert not _third_is_answered(after_two_flashes(**setup))


@pytest.mark.parametrize(("setup", "answered"), [({"phase": BORDER}, False), ({}, True)])
def test_out_of_actions_only_a_required_objective_is_trouble(setup: dict, answered: bool) -> None:
    table = after_two_flashes(**setup)
    table.use_up_actions()
    assert _third_is_answered(table) == answered


def test_a_flash_for_a_life_is_not_answered() -> None:
    table = after_two_flashes(threats="1x1").house_turn()
    table.house_rolls(1, 2, 3)
    table.play("compromise 1x1 Bo")
    assert table.match.view("p2")["flash_answered"]
    table.threat_rolls(1)
    table.play("kill 1x1 Bo")
    assert not table.match.view("p2")["flash_answered"]
    table.flash("Bo", 4, 4, 4, 4)
    table.make("4x4")
    table.end_turn()
    assert table.between_actions
