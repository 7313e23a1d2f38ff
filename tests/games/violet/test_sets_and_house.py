"""Rulings 1 to 27, H1, H5 and H6: sets, rerolls, the House's turn, compromise and death."""

import pytest

from backroom.games.violet.sets import beats
from tests.games.violet.table import BORDER, CAPER, JOB, LIFE, Table, dice_set


@pytest.mark.ruling(1)
@pytest.mark.parametrize(
    ("attack", "target", "wins"),
    [("2x4", "2x4", True), ("3x5", "2x4", True), ("5x1", "4x2", False), ("1x6", "2x1", False)],
)
def test_a_set_needs_both_the_width_and_the_pips(attack: str, target: str, wins: bool) -> None:
    assert beats(dice_set(attack), dice_set(target)) is wins
    table = Table({"Ann": attack}, threats=target)
    assert bool(table.moves("sacrifice")) is wins


@pytest.mark.ruling(2)
@pytest.mark.parametrize(("before", "after"), [("2x6", "3x4"), ("3x3", "3x4"), ("4x1", "4x1")])
def test_sets_rank_by_width_and_then_pips(before: str, after: str) -> None:
    table = Table(payout=before)
    table.act("Ann", 4, 4, 4, 1, 2, 3)
    table.make("3x4")
    assert table.payout == after


@pytest.mark.ruling(3)
def test_a_crime_takes_every_die_of_its_face() -> None:
    table = Table(threats="4x3")
    table.act("Ann", 3, 3, 3, 5, 5, 1)
    assert sorted(table.moves("crime")) == ["crime 1x1", "crime 2x5", "crime 3x3"]
    table.play("chip threat:4x3", "crime 2x3")
    assert table.hand == [1, 5, 5]


@pytest.mark.ruling(4)
def test_seven_alike_make_six_of_any_face() -> None:
    """The surplus vanishes, and the set may share a face with another."""
    table = Table(pools={"Ann": 2}, house_pool=9)
    table.flash("Ann", *[2] * 8, 5, 5)
    assert set(table.moves("crime")) == {f"crime 6x{face}" for face in range(1, 7)} | {"crime 2x5"}
    table.make("6x5 2x5")
    assert table.crimes("Ann") == "6x5 2x5"


@pytest.mark.ruling(4)
def test_the_house_also_turns_seven_alike_into_any_face() -> None:
    table = Table({"Ann": "6x6 1x1"}, house_pool=7).house_turn()
    table.house_rolls(*[1] * 7)
    table.destroy("Ann:6x6", using="6x6")
    assert table.between_actions
    assert table.crimes("Ann") == "1x1"


@pytest.mark.ruling(6, 9)
def test_a_rogue_may_make_no_crime() -> None:
    """The dice left over attack with the House's."""
    table = Table({"Ann": "4x4"})
    table.act("Ann", 5, 5, 5, 1, 2, 3)
    table.make()
    table.house_rolls(5)
    assert table.targets("4x5") == {"Ann:4x4"}


def test_rerolls_end_once_a_set_is_used() -> None:
    table = Table()
    table.act("Ann", 5, 5, 5, 1, 2, 3)
    table.play("crime 3x5")
    assert table.moves("reroll") == []


@pytest.mark.ruling(7)
def test_the_pool_starts_empty_and_outlasts_rolls_and_phases() -> None:
    table = Table({"Ann": ""}, phase=LIFE)
    assert table.house_pool == 0
    table.act("Ann", 6, 6, 6, 6, 6, 1)
    table.chase(1, 2, 3, 6)
    table.make("6x6")
    table.house_rolls(1, 2, 3)
    table.leave()
    assert (table.scene, table.house_pool) == ("The Job", 4)


@pytest.mark.ruling(8)
def test_the_pool_never_falls_below_zero() -> None:
    table = Table({"Ann": "1x1 6x6", "Bo": "6x6"}).house_turn(remainder=[3, 3])
    table.house_rolls(2, 3)
    table.destroy("Ann:1x1", using="1x2")
    table.make_threat("3x3")
    table.threat_rolls(1, 2, 3)
    table.end_turn()
    assert table.house_pool == 0


@pytest.mark.ruling(10, 17)
def test_the_remainder_is_extra_to_the_eleven_and_lasts_one_turn() -> None:
    table = Table({"Ann": "6x6"}, house_pool=12).house_turn(remainder=[6, 6])
    table.house_rolls(1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6)
    assert sum(table.state.turn.dice) == 13
    table.end_turn()
    assert table.house_pool == 13

    table.flash("Ann", 6, 6, 6, 6, 6)
    table.make()
    table.act("Ann", 6, 6, 6, 6, 6)
    table.make("5x6")
    table.house_rolls(1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6)
    assert sum(table.state.turn.dice) == 11


@pytest.mark.ruling(12, 13)
def test_two_kills_and_one_threat_pay_for_both() -> None:
    """A Threat is a whole unused set."""
    table = Table({"Ann": "1x1 1x2 6x6"}, house_pool=8).house_turn()
    table.house_rolls(3, 4, 5, 5, 5, 6, 6, 1)
    table.pass_windows()
    assert table.moves("threat") == []
    table.destroy("Ann:1x1", using="1x3")
    table.destroy("Ann:1x2", using="1x4")
    assert sorted(table.moves("threat")) == ["threat 1x1", "threat 2x6", "threat 3x5"]
    table.make_threat("3x5")
    table.threat_rolls(1, 2, 3)
    table.end_turn()
    assert table.house_pool == 8 - 3 - 1


@pytest.mark.ruling(14, "H5")
def test_the_house_may_hold_back_but_gains_nothing() -> None:
    """Staked Crimes are targets too."""
    table = Table({"Ann": "1x1", "Bo": "1x2"}, house_pool=2).house_turn()
    table.house_rolls(3, 1)
    assert table.held("Secure a Foreign Safehouse") == 1
    assert table.targets("1x3") == {"Ann:1x1", "Bo:1x2"}
    table.end_turn()
    assert (table.crimes("Ann"), table.house_pool) == ("1x1", 2)


@pytest.mark.ruling("H5")
@pytest.mark.parametrize(("reading", "pool"), [("main", 1), ("example", 0)])
def test_a_threat_that_holds_back_counts_as_one_that_kills(reading: str, pool: int) -> None:
    table = Table({"Ann": "1x5"}, threats="1x1", reading=reading).house_turn()
    table.house_rolls(1)
    table.threat_rolls(6)
    table.end_turn()
    assert (table.crimes("Ann"), table.house_pool) == ("1x5", pool)


@pytest.mark.ruling("H5")
def test_in_the_bail_the_house_must_destroy_but_a_threat_need_not() -> None:
    table = Table({"Ann": "1x1 1x5"}, bail="glory", threats="1x1").house_turn()
    table.house_rolls(2)
    table.pass_windows()
    assert table.moves() == ["destroy 1x2 Ann:1x1"]
    table.destroy("Ann:1x1", using="1x2")
    table.threat_rolls(6)
    table.pass_windows()
    assert table.moves() == ["destroy 1x6 Ann:1x5", "done"]


@pytest.mark.ruling(15, 29)
@pytest.mark.parametrize(("reading", "pool"), [("main", 2), ("condensed", 2), ("example", 1)])
def test_a_threats_kill_denies_the_house_its_gain_only_in_the_example(
    reading: str, pool: int
) -> None:
    """It never costs the pool anything."""
    table = Table({"Ann": "1x5 6x6"}, threats="1x1", house_pool=1, reading=reading)
    table.house_turn(best="6x6").house_rolls(1)
    table.threat_rolls(6)
    table.destroy("Ann:1x5", using="1x6")
    assert table.between_actions
    assert table.house_pool == pool


@pytest.mark.ruling(15, 23)
def test_a_compromise_is_still_a_miss() -> None:
    """Once for each Rogue in a turn, and with no Threat."""
    table = Table(house_pool=3).house_turn()
    table.house_rolls(1, 2, 3)
    table.attack("compromise 1x1 Ann")
    assert table.moves() == ["compromise 1x2 Bo", "compromise 1x3 Bo", "done"]
    table.end_turn()
    assert table.house_pool == 3 + 6 + 2

    table.house_turn().house_rolls(1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6)
    table.pass_windows()
    assert "compromise 1x6 Ann" in table.moves()


@pytest.mark.ruling(18)
@pytest.mark.parametrize(("pool", "fixed"), [(12, 0), (13, 1), (14, 1), (21, 5), (40, 11)])
def test_dice_are_fixed_from_the_excess_alone(pool: int, fixed: int) -> None:
    table = Table({"Ann": ""}, house_pool=pool).house_turn()
    table.play(*["fix 6"] * fixed)
    assert table.moves("fix") == []
    assert table.house_pool == pool - 2 * fixed
    assert (table.dice_due or 0) == 11 - fixed


@pytest.mark.ruling(19, 20)
def test_a_bonus_objective_needs_sixteen_dice_and_no_bail() -> None:
    assert Table(house_pool=15).house_turn().moves("bonus") == []
    assert Table({"Ann": "1x1"}, house_pool=30, bail="bust").house_turn().moves("bonus") == []
    table = Table(house_pool=17).house_turn()
    assert table.moves("bonus") == ["bonus"]
    table.play("fix 1")
    assert table.moves("bonus") == []


@pytest.mark.ruling(20)
def test_the_house_may_fix_the_dice_of_a_bonus_objective() -> None:
    table = Table(house_pool=30).house_turn()
    table.play(*["fix 2"] * 6, "bonus")
    table.rolls(1, 3, 4, 5, 6)
    bought = table.state.objectives[-1]
    assert (bought.need, bought.pips, table.house_pool) == (6, (2,), 30 - 12 - 5)


@pytest.mark.ruling(20)
def test_a_bonus_objective_replaces_the_attack_and_falls_due_with_the_phase() -> None:
    table = Table({"Ann": "4x1"}, phase=BORDER, threats="1x1", house_pool=16)
    table.house_turn(remainder=[6, 6]).play("bonus")
    table.rolls(*[5] * 8, 1, 2, 6)
    table.threat_rolls(1)
    table.end_turn()
    assert (table.crimes("Ann"), table.house_pool) == ("4x1", 11)

    table.use_up_actions()
    table.leave()
    assert table.threats == "1x1 6x5"
    assert table.state.phase == CAPER


@pytest.mark.ruling(22)
def test_pressure_cannot_make_a_compromise_negative() -> None:
    table = Table({"Ann": ""}, pools={"Ann": 2}, threats="5x1>Ann").house_turn(best="6x6")
    table.house_rolls(1)
    table.attack("compromise 1x1 Ann")
    assert table.told("compromised") == [{"who": "Ann", "cost": 0}]


@pytest.mark.ruling(24, 25)
def test_killing_takes_a_further_set_and_is_a_choice() -> None:
    table = Table({"Ann": "1x5", "Bo": "6x6"}, threats="2x1").house_turn(best="6x6")
    table.house_rolls(1, 2)
    table.threat_rolls(6, 1)
    table.destroy("Ann:1x5", using="1x6")
    assert table.moves() == ["kill 1x1 Ann", "done"]
    table.end_turn()
    assert table.rogue("Ann").alive


@pytest.mark.ruling(26)
def test_after_a_flash_the_set_is_aimed_afresh() -> None:
    """It may take the new Crime, but cannot also compromise."""
    table = Table({"Ann": ""}).house_turn()
    table.house_rolls(4)
    table.play("compromise 1x4 Ann")
    table.flash("Ann", 1, 2, 3, 5, 6)
    table.make("1x3")
    assert table.moves() == ["destroy 1x4 Ann:1x3", "done"]
    table.destroy("Ann:1x3", using="1x4")
    assert table.between_actions
    assert table.told("compromised") == []


@pytest.mark.ruling(26)
def test_the_sets_of_a_destroyed_threat_lapse() -> None:
    table = Table({"Ann": ""}, threats="2x1").house_turn()
    table.house_rolls(4)
    table.threat_rolls(5, 6)
    table.play("kill 1x6 Ann")
    table.flash("Ann", 2, 2, 3, 5, 6)
    table.play("strike 2x2 threat:2x1", "done")
    assert table.between_actions
    assert table.rogue("Ann").alive


@pytest.mark.ruling(27, 35)
def test_a_death_ends_pressure_and_actions_but_leaves_targets() -> None:
    table = Table({"Ann": "", "Bo": "6x6"}, phase=CAPER, threats="1x1 3x2>Ann").house_turn()
    table.house_rolls(1, 2)
    table.threat_rolls(1)
    table.attack("kill 1x1 Ann")
    assert table.threats == "1x1 3x2"
    assert table.actions_left == 3 + 2
    assert table.objective("Lockdown Traffic").need == 4
    assert table.house_pool == 1


@pytest.mark.ruling(27)
def test_with_nobody_left_the_crew_recruits_or_loses() -> None:
    table = Table({"Ann": ""}, threats="1x1").house_turn()
    table.house_rolls(1)
    table.threat_rolls(1)
    table.attack("kill 1x1 Ann")
    assert table.moves() == ["recruit", "bail"]
    table.play("bail")
    table.finish()
    assert table.match.result.summary.startswith("The House wins: nobody is left of the Crew.")


@pytest.mark.ruling("H6")
def test_nobody_is_taken_out_in_the_opening_before_their_first_roll() -> None:
    table = Table(phase=JOB, threats="1x1")
    table.act("Ann", 1, 1, 1, 1, 1, 1)
    table.make()
    table.house_rolls(1, 1)
    table.pass_windows()
    assert {move.split()[-1] for move in table.moves("compromise")} == {"Ann"}
    table.threat_rolls(1)
    table.pass_windows()
    assert table.moves("kill") == ["kill 1x1 Ann"]


@pytest.mark.ruling("H1")
def test_one_move_rerolls_a_die_until_it_shows_a_face() -> None:
    """It stops at the limit of 200 dice."""
    table = Table()
    table.act("Ann", 1, 2, 3, 4, 5, 6)
    table.match.real_dice, table.match.script = frozenset(), [(2,)] * 201
    table.play("reroll 1", "until 6")
    assert (table.house_pool, table.match.script) == (200, [(2,)])
    assert table.moves("reroll") == []


@pytest.mark.ruling("H1")
def test_a_table_can_set_a_lower_reroll_limit() -> None:
    """With the option `reroll_limit`."""
    table = Table(reroll_limit=3)
    table.act("Ann", 1, 2, 3, 4, 5, 6)
    table.reroll(1, 2, gets=(1, 2))
    table.play("reroll 3")
    assert table.moves("reroll") == []
    table.play("until 6")
    table.rolls(1)
    assert (table.hand, table.house_pool) == ([1, 1, 2, 4, 5, 6], 3)
