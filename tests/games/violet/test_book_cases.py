"""Cases T1 to T17: the examples of the rulebook's main text and side-bars.

Rulings are numbered as in docs/games/violet-rulings.md.
"""

import pytest

from backroom.games.violet.state import Objective
from tests.games.violet.table import BORDER, CAPER, Table

SIDE_BAR = {"Henrietta": "4x2 2x4 2x2 3x1", "Maggie": "3x2 3x4"}


@pytest.mark.ruling(5)
def test_t1_each_rerolled_die_goes_to_the_house() -> None:
    table = Table({"Henrietta": "", "Maggie": ""})
    table.act("Maggie", 2, 2, 4, 4, 1, 5)
    table.reroll(1, 5, gets=(2, 6))
    assert table.house_pool == 2

    table.reroll(6, gets=(4,))
    table.make("3x2 3x4")
    assert table.house_pool == 3
    assert table.crimes("Maggie") == "3x2 3x4"


@pytest.mark.ruling(15)
def test_t2_a_house_that_misses_gains_a_die_for_each_rogue() -> None:
    table = Table({"Henrietta": "4x2 2x4", "Maggie": "3x2 3x4"}, house_pool=3).house_turn()
    table.house_rolls(2, 2, 1)
    table.pass_windows()
    assert table.between_actions
    assert table.house_pool == 5


def _busted_camera() -> Table:
    table = Table(SIDE_BAR, house_pool=5).house_turn(remainder=[1])
    table.house_rolls(6, 6, 1, 3, 4)
    assert table.targets("2x6") == {"Henrietta:2x2", "Henrietta:2x4"}
    table.destroy("Henrietta:2x2", using="2x6")
    return table


@pytest.mark.ruling(10, 11, 13, 28)
def test_t3_the_house_destroys_a_crime_and_makes_a_threat() -> None:
    table = _busted_camera()
    table.make_threat("2x1")  # the rolled 1 and the remainder
    assert table.moves("threat") == []
    table.threat_rolls(1, 4)
    table.end_turn()

    assert table.crimes("Henrietta") == "4x2 2x4 3x1"
    assert table.threats == "2x1"
    assert table.house_pool == 3


@pytest.mark.ruling(12)
def test_t3_a_kill_with_no_threat_costs_one() -> None:
    table = _busted_camera()
    table.end_turn()
    assert table.house_pool == 4


@pytest.mark.ruling(17, 18)
def test_t4_the_house_fixes_dice() -> None:
    table = Table(SIDE_BAR, house_pool=16).house_turn()
    table.play("fix 6", "fix 6")
    assert table.moves("fix") == []  # one spare die is not enough
    table.house_rolls(1, 1, 1, 5, 5, 5, 4, 2, 3)
    table.destroy("Henrietta:3x1", using="3x1")
    table.make_threat("2x6")
    table.threat_rolls(1, 2)
    table.end_turn()
    assert table.threats == "2x6"
    assert table.house_pool == 10


@pytest.mark.ruling(19)
def test_t5_a_bonus_objective_is_as_big_as_the_widest_set() -> None:
    table = Table(SIDE_BAR, house_pool=16).house_turn()
    table.play("bonus")
    table.rolls(2, 2, 2, 2, 2, 4, 4, 4, 1, 3, 6)
    table.end_turn()
    bought = table.state.objectives[-1]
    assert (bought.need, bought.pips, bought.optional) == (5, (2, 4), True)
    assert table.house_pool == 11


def test_t6_a_bonus_objective_accepts_every_face_rolled_twice() -> None:
    table = Table(SIDE_BAR, house_pool=16).house_turn()
    table.play("bonus")
    table.rolls(2, 2, 2, 3, 3, 5, 5, 6, 6, 1, 4)
    bought = table.state.objectives[-1]
    assert (bought.need, bought.pips) == (3, (2, 3, 5, 6))


@pytest.mark.ruling(55, 58)
def test_t7_a_flash_gets_no_answer() -> None:
    table = Table({"Henrietta": "", "Maggie": ""}, payout="2x1")
    table.flash("Maggie", 3, 3, 4, 1, 2)
    table.reroll(1, 2, gets=(4, 4))
    table.make("2x3 3x4")
    assert table.between_actions
    assert (table.rogue("Maggie").pool, table.house_pool, table.payout) == (5, 2, "2x1")
    assert table.actions_left == 4


@pytest.mark.ruling(30)
def test_t8_a_crime_weakens_a_threat_by_one() -> None:
    table = Table({"Ann": "2x3"}, threats="4x3")
    table.play("weaken Ann:2x3 threat:4x3")
    assert (table.threats, table.crimes("Ann")) == ("3x3", "")


def test_t8_a_matching_crime_destroys_a_threat_outright() -> None:
    table = Table({"Ann": "4x3"}, threats="4x3")
    table.play("sacrifice Ann:4x3 threat:4x3")
    assert (table.threats, table.crimes("Ann")) == ("", "")


@pytest.mark.ruling(28)
def test_t9_a_threat_destroys_a_crime_and_applies_pressure() -> None:
    """The Threat's own pips do not limit its roll."""
    crimes = {"Henrietta": "4x2 2x4 2x2 3x1", "Maggie": "2x3 3x4"}
    table = Table(crimes, threats="2x1 3x6").house_turn(best="3x4")
    table.house_rolls(1, 2)
    table.threat_rolls(1, 4)
    table.threat_rolls(4, 4, 4)
    table.destroy("Maggie:3x4", using="3x4")
    table.end_turn()
    assert table.crimes("Maggie") == "2x3"
    assert table.threats == "2x1 3x6>Maggie"


def _maggie_cornered(trait: str | None = None) -> Table:
    crimes = {"Maggie": "", "Henrietta": "4x2"}
    return Table(crimes, pools={"Maggie": 5}, threats="2x1 3x6>Maggie", trait=trait)


@pytest.mark.ruling(21, 22)
def test_t10_the_house_compromises_a_rogue_with_no_crimes() -> None:
    table = _maggie_cornered()
    assert table.action_dice("Maggie") == 2
    table.house_turn().house_rolls(1, 2)
    table.attack("compromise 1x1 Maggie")
    assert table.house_pool == 2
    assert (table.rogue("Maggie").alive, table.rogue("Maggie").pool) == (True, 5)


@pytest.mark.ruling(21)
def test_t10_a_threat_kills_a_rogue_with_no_crimes() -> None:
    table = _maggie_cornered().house_turn()
    table.house_rolls(1, 2)
    table.threat_rolls(1, 3)
    table.attack("kill 1x1 Maggie")
    assert not table.rogue("Maggie").alive


def test_t11_calm_clears_pressure() -> None:
    table = _maggie_cornered("Calm")
    table.flash("Maggie", 4, 4, 1, 2)
    table.make("2x4")
    assert table.crimes("Maggie") == "2x4"
    assert table.threats == "2x1 3x6"


@pytest.mark.ruling(2, 57)
def test_t12_the_payout_follows_the_best_set() -> None:
    table = Table()
    table.act("Ann", 4, 4, 2, 2, 2, 2)
    table.play("crime 2x4")
    assert table.payout == "2x4"
    table.make("4x2")
    assert table.payout == "4x2"
    table.house_rolls(1, 2)
    table.end_turn()

    table.act("Bo", 2, 2, 2, 4, 4, 1)
    table.chase(1, 3, 3, 3, 3, 4)
    table.make("3x2 3x4")
    assert table.payout == "4x2"

    table.house_rolls(5, 5, 5, 5, 5, 6, 6)
    table.destroy("Ann:2x4", using="2x6")
    table.make_threat("5x5")
    assert table.payout == "5x5"


@pytest.mark.ruling(3, 59, 60, 62, 66)
def test_t13_the_bail() -> None:
    caper = [f"o6{letter}" for letter in "abcde"]
    crimes = {"Henrietta": "4x2", "Maggie": "3x2 3x4 2x4"}
    table = Table(
        crimes, phase=CAPER, done=caper, pools={"Maggie": 4}, threats="1x1 3x6", payout="5x5"
    )
    table.give("Henrietta", "4x6")  # which meets the last Objective
    table.leave()
    assert table.threats == "1x1 3x6 5x5"

    table.act("Maggie", 1, 1, 6, 3)
    table.play("protect Maggie:2x4", "chip threat:1x1", "burn Maggie:3x4", "done")
    assert table.threats == "3x6 5x5"
    assert table.crimes("Maggie") == "3x2 2x4"
    assert table.bonuses("Maggie") == "1x1 3x4"
    assert table.payout == "5x5"

    table.house_rolls(6, 6)
    assert table.targets("2x6") == set()


def _false_alarm(*, optional: bool) -> Table:
    table = Table({"Henrietta": "", "Maggie": ""}, phase=BORDER)
    table.state.objectives = (Objective("b1", "False Alarm", (2, 3, 5, 6), 6, optional),)
    for name, sets in SIDE_BAR.items():
        table.give(name, sets)
    assert table.held("False Alarm") == 9
    table.add_threats("3x3>Henrietta")
    assert table.held("False Alarm") == 3
    table.use_up_actions()
    table.leave()
    return table


@pytest.mark.ruling(36, 46)
def test_t14_a_failed_optional_objective_becomes_a_threat() -> None:
    table = _false_alarm(optional=True)
    assert table.moves() == ["threat 3x2", "threat 3x3", "threat 3x5", "threat 3x6"]
    table.make_threat("3x6")
    assert table.threats == "3x3>Henrietta 3x6"
    assert table.scene == "The Job"


@pytest.mark.ruling(47)
def test_t14_a_failed_mandatory_objective_stops_the_job() -> None:
    table = _false_alarm(optional=False)
    assert table.threats == "3x3>Henrietta"
    assert table.state.bail == "bust"


def test_t15_crimes_stack_up() -> None:
    table = Table({"Ann": ""}, phase=BORDER)
    table.state.objectives = (Objective("b1", "Evade Capture", (4,), 5, False),)
    table.give("Ann", "2x4")
    assert table.held("Evade Capture") == 2
    table.give("Ann", "4x4")
    assert table.held("Evade Capture") == 6
    table.use_up_actions()
    table.leave()
    assert table.completed == ["Evade Capture"]


def test_t16_lead_to_gold() -> None:
    table = Table(pools={"Ann": 4})
    table.flash("Ann", 6, 6, 2)
    table.play("keep")
    table.rolls(6, 3)
    table.rolls(5)
    assert table.hand == [2, 3, 5, 6, 6, 6]


def test_t17_getaway_drive() -> None:
    table = Table(pools={"Ann": 2}, house_pool=4)
    table.flash("Ann", 2, 2, 4, 5, 5)
    table.play("crime 2x2", "crime 2x5")
    assert "done" not in table.moves()
    table.make("1x4")
    assert table.crimes("Ann") == "2x2 2x5 1x4"
    assert table.house_pool == 4
