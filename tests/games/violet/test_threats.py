"""Rulings 28 to 40 and H7: Threats, Pressure and Hot Pursuit."""

import pytest

from tests.games.violet.table import BORDER, CAPER, Table


@pytest.mark.ruling(28)
def test_the_house_picks_the_order_of_the_threats() -> None:
    """Each rolls its current width, and a Pressuring one does not roll."""
    table = Table({"Ann": "6x6 1x3"}, threats="1x1 3x3 2x2>Ann")
    table.play("weaken Ann:1x3 threat:3x3")
    table.house_turn(remainder=[4], best="6x6").house_rolls(1)
    table.pass_windows()
    assert table.moves() == ["send threat:1x1", "send threat:2x3"]
    table.play("send threat:2x3")
    table.rolls(1, 2)
    assert sum(table.state.turn.dice) == 2
    table.rolls(1)
    table.end_turn()


@pytest.mark.ruling(29, 38)
@pytest.mark.parametrize(("reading", "left"), [("main", ""), ("example", "6x6")])
def test_one_threat_can_pressure_several_rogues(reading: str, left: str) -> None:
    """New Pressure sets off Hot Pursuit at once, except in the Example."""
    crimes = {"Ann": "1x5 6x6", "Bo": "1x4 6x6"}
    table = Table(crimes, threats="3x1", reading=reading).house_turn()
    table.house_rolls(1, 2)
    table.threat_rolls(6, 5, 1)
    table.destroy("Ann:1x5", using="1x6")
    table.destroy("Bo:1x4", using="1x5")
    assert table.between_actions
    assert table.threats == "3x1>Ann,Bo"
    assert (table.crimes("Ann"), table.crimes("Bo")) == (left, left)


@pytest.mark.ruling(28)
@pytest.mark.parametrize(
    ("crimes", "threats", "first", "asked"),
    [
        ("6x6 6x5", "1x1 3x1 2x1", "3x1", False),
        ("6x6", "2x1 2x2 2x3", "2x1", False),
        ("6x6", "1x1 3x1 2x1", "3x1", True),
    ],
)
def test_the_house_is_asked_who_leads_only_when_a_life_may_hang_on_it(
    crimes: str, threats: str, first: str, asked: bool
) -> None:
    table = Table({"Ann": crimes}, threats=threats).house_turn()
    table.house_rolls(1)
    table.pass_windows()
    window = table.match.interrupt("house")
    assert (window.decline, window.urgent) == (f"send {table.id_of(f'threat:{first}')}", asked)
    table.move(window.decline)
    table.rolls(*range(1, int(first[0]) + 1))
    table.pass_windows()
    assert len(table.moves("send")) == 2
    assert not table.match.interrupt("house").urgent


@pytest.mark.ruling(30)
def test_only_a_crime_of_the_same_face_weakens() -> None:
    assert Table({"Ann": "2x3 2x4"}, threats="4x3").moves("weaken") == ["weaken Ann:2x3 threat:4x3"]


@pytest.mark.ruling(31, 57)
def test_each_loose_die_weakens_by_one() -> None:
    """Dice spent on Threats do not raise the Payout."""
    table = Table(threats="4x3 2x1")
    table.act("Ann", 3, 3, 3, 6, 6, 4)
    table.play("chip threat:4x3", "chip threat:3x3", "strike 2x6 threat:2x1")
    assert (table.threats, table.hand, table.payout) == ("2x3", [3, 4], None)


@pytest.mark.ruling(32)
def test_a_weakened_threat_still_needs_its_first_set_matched() -> None:
    table = Table({"Ann": "1x3 3x4 4x4"}, threats="4x3")
    table.play("weaken Ann:1x3 threat:4x3")
    assert table.moves("sacrifice") == ["sacrifice Ann:4x4 threat:3x3"]


@pytest.mark.ruling(33)
def test_threats_are_fought_in_free_windows_and_flashes_only() -> None:
    table = Table({"Ann": "2x2", "Bo": "2x3"}, threats="2x1")
    offered = ["sacrifice Ann:2x2 threat:2x1", "sacrifice Bo:2x3 threat:2x1"]
    assert table.moves("sacrifice") == offered
    assert len([move for move in table.match.moves("p1") if move.verb == "sacrifice"]) == 1

    table.act("Ann", 6, 6, 6, 6, 6, 6)
    table.make("6x6")
    assert set(offered) < set(table.moves("sacrifice"))
    table.house_rolls(1, 2)
    assert table.moves("sacrifice") == []

    table.flash("Ann", 1, 2, 3, 4, 5)
    assert offered[0] in table.moves()
    table.make()
    assert (table.window, table.moves("sacrifice")) == ("flash_over", offered[1:])
    table.play(offered[1])
    assert table.threats == ""


@pytest.mark.ruling(34)
def test_pressure_adds_up_eases_at_once_and_spares_flashes() -> None:
    table = Table({"Ann": "1x3"}, threats="2x3>Ann 2x5>Ann")
    assert table.action_dice("Ann") == 2
    table.play("weaken Ann:1x3 threat:2x3")
    assert table.action_dice("Ann") == 3
    table.flash("Ann")
    assert table.dice_due == 5


@pytest.mark.ruling(35)
def test_pressure_outlasts_the_phase() -> None:
    table = Table({"Ann": "", "Bo": "6x6 6x6"}, phase=BORDER, threats="2x3>Ann")
    table.use_up_actions()
    table.leave()
    assert (table.state.phase, table.threats) == (CAPER, "2x3>Ann")


@pytest.mark.ruling(36)
def test_nobody_stakes_while_anyone_is_pressured() -> None:
    table = Table({"Ann": "2x1", "Bo": "1x1"}, phase=BORDER, threats="2x1>Bo")
    table.give("Ann", "3x4")
    assert table.held("Cross the Border") == 2
    table.play("sacrifice Ann:2x1 threat:2x1")
    assert table.held("Cross the Border") == 4


@pytest.mark.ruling(37)
def test_a_rogue_with_no_dice_may_forfeit_flash_or_sacrifice() -> None:
    """A forfeit gives the House no turn."""
    table = Table({"Ann": "1x1", "Bo": ""}, phase=BORDER, threats="6x1>Ann")
    assert table.moves("act", "forfeit", "weaken") == [
        "forfeit Ann",
        "weaken Ann:1x1 threat:6x1",
        "act Bo",
    ]
    assert "flash Ann" in table.moves()
    table.play("forfeit Ann")
    assert table.between_actions
    assert (table.actions_left, table.house_pool) == (1, 0)


@pytest.mark.ruling("H7")
def test_a_pinned_crew_can_always_move_on() -> None:
    table = Table({"Ann": ""}, phase=BORDER, pools={"Ann": 1}, threats="1x1>Ann")
    assert table.moves() == ["forfeit Ann", "leave", "bail"]


def _pursued(threats: str = "1x1>Ann", **options: str) -> Table:
    crimes = {"Ann": "3x6 3x5 4x1", "Bo": "5x2 3x4", "Cy": "3x3 6x1"}
    return Table(crimes, threats=threats, **options)


@pytest.mark.ruling(15, 38, 40)
def test_hot_pursuit_spreads_and_takes_the_lowest_crimes() -> None:
    """Once, however many Threats apply Pressure."""
    table = _pursued("1x1>Ann 1x2>Ann").house_turn(best="2x1")
    table.house_rolls(2, 2, 1)
    table.pass_windows()
    assert len(table.moves("pursue")) == 4
    table.play("pursue threat:1x2 Bo")
    assert table.between_actions
    assert table.threats == "1x1>Ann 1x2>Ann,Bo"
    assert [table.crimes(name) for name in ("Ann", "Bo", "Cy")] == ["3x6 4x1", "5x2", "3x3 6x1"]
    assert table.house_pool == 3  # the House itself missed


@pytest.mark.ruling(40)
def test_hot_pursuit_takes_the_highest_crimes_of_a_cornered_crew() -> None:
    table = _pursued("1x1>Ann,Bo,Cy").house_turn()
    table.house_rolls(1, 2, 3)
    table.end_turn()
    assert [table.crimes(name) for name in ("Ann", "Bo", "Cy")] == ["3x6 3x5", "3x4", "3x3"]


@pytest.mark.ruling(40)
def test_hot_pursuit_never_kills() -> None:
    """Having destroyed nothing, the opposition has missed."""
    table = Table({"Ann": ""}, threats="1x1>Ann").house_turn()
    table.house_rolls(1)
    table.end_turn()
    assert table.told("squeeze")
    assert (table.rogue("Ann").alive, table.house_pool) == (True, 1)


@pytest.mark.ruling(39)
@pytest.mark.parametrize(
    ("best", "fires"), [("2x2", False), ("3x1", False), ("2x1", True), ("1x6", True), (None, True)]
)
def test_hot_pursuit_needs_a_strictly_higher_set(best: str | None, fires: bool) -> None:
    table = _pursued().house_turn(best=best)
    table.house_rolls(2, 2, 1)
    table.pass_windows()
    assert bool(table.moves("pursue")) is fires


@pytest.mark.ruling(39)
def test_a_rolling_threat_counts_for_hot_pursuit() -> None:
    table = _pursued("1x1>Ann 2x1").house_turn(best="2x2")
    table.house_rolls(1, 2, 3)
    table.threat_rolls(3, 3)
    table.pass_windows()
    assert table.moves("pursue")


@pytest.mark.ruling(39)
@pytest.mark.parametrize(("use", "fires"), [("strike 2x5 threat:2x4", False), ("crime 1x1", True)])
def test_spent_sets_count_against_hot_pursuit_and_the_remainder_does_not(
    use: str, fires: bool
) -> None:
    table = Table({"Ann": "", "Bo": "6x6"}, pools={"Ann": 3}, threats="1x6>Bo 2x4>Bo")
    table.act("Ann", 5, 5, 1)
    table.play(use, "done")
    table.house_rolls(2, 2)
    table.pass_windows()
    table.play("done")
    table.pass_windows()
    assert bool(table.moves("pursue")) is fires


@pytest.mark.ruling(38, 56)
def test_a_flash_that_lifts_the_pressure_stops_hot_pursuit() -> None:
    table = Table({"Ann": "3x3"}, threats="1x1>Ann").house_turn()
    table.house_rolls(2)
    table.play("pass")
    assert table.window == "pressure"
    table.flash("Ann", 1, 2, 3, 4, 5)
    table.play("chip threat:1x1", "done")
    table.end_turn()
    assert table.crimes("Ann") == "3x3"


def test_a_bonus_objectives_sets_count_for_hot_pursuit() -> None:
    table = Table({"Ann": "3x3"}, threats="1x1>Ann", house_pool=16).house_turn(best="2x6")
    table.play("bonus")
    table.rolls(1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6)
    table.end_turn()
    assert table.crimes("Ann") == ""


@pytest.mark.ruling(60)
def test_hot_pursuit_spares_a_protected_crime_and_takes_no_other() -> None:
    table = Table({"Ann": "5x3 4x3"}, threats="5x2>Ann", bail="bust")
    table.act("Ann", 1)
    table.play("protect Ann:5x3", "done")
    table.house_rolls(2)
    table.end_turn()
    assert table.told("squeeze")
    assert table.crimes("Ann") == "5x3 4x3"
