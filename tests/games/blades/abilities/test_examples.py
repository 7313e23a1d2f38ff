"""The SRD's worked examples for action, effect, harm, resistance, armor, fortune and teamwork."""

import pytest

from backroom.games.blades.content.crews import Cohort
from backroom.games.blades.content.playbooks import Item
from backroom.games.blades.content.sheets import ATTRIBUTES, Harm
from backroom.games.blades.rules import quality
from tests.games.blades.abilities.table import Gifted, knack

LEG = (Harm("Leg", 3), Harm("Drained"), Harm("Battered"))


def test_an_attribute_counts_the_actions_with_a_dot():
    table = Gifted()
    dots = {"hunt": 1, "prowl": 1, "skirmish": 2, "attune": 2, "command": 1, "sway": 1}
    table.set("Ann", actions=dots)
    assert table.view["crew"][0]["attributes"] == dict(zip(ATTRIBUTES, (1, 2, 3), strict=True))


def test_one_die_succeeds_half_the_time():
    assert Gifted().attempt(action="wreck").view["roll"]["success"] == 0.5


@pytest.mark.parametrize(
    ("level", "dice", "stress"), [(3, "211", 4), (3, "531", 1), (4, "411", 2), (2, "611", 0)]
)
def test_resisting_costs_6_less_the_best_die_and_takes_a_level_off(level, dice, stress):
    """A stab in the chest, a duelist's sword, a fatal wound, and a 6."""
    table = Gifted().inflict(severity=str(level))
    table.play("resist", dice=dice)
    assert (table.stress(), table.harm()) == (stress, [("Trouble", level - 1)])


def test_a_desperate_skirmish_brings_level_3_harm_which_a_5_makes_level_2():
    table = Gifted().attempt("desperate", action="skirmish", kind="harm")
    table.roll("44")
    assert table.view["blow"]["text"] == "level 3 harm"
    table.play("resist", dice="521")
    assert (table.stress(), table.harm()) == (1, [("Trouble", 2)])


def test_resisting_three_ticks_leaves_two():
    table = Gifted().attempt("desperate")
    table.roll("41")
    table.play("resist", dice="611")
    assert table.ticks("Alarm") == 2


def test_of_two_consequences_one_is_suffered_and_the_other_resisted():
    table = Gifted().attempt(kind="opportunity")
    table.roll("11")
    table.inflict(danger="Stabbed").play("accept", "resist", dice="611")
    assert (table.harm(), table.view["locks"]) == ([("Stabbed", 2)], [])


@pytest.mark.parametrize(("boxes", "harm"), [(1, [("Trouble", 1)]), (2, [])])
def test_armor_makes_level_2_harm_level_1_and_heavy_armor_nothing(boxes, harm):
    table = Gifted()
    table.set("Ann", armor=boxes)
    table.inflict().play(*["armor"] * boxes, *["accept"] * len(harm))
    assert table.harm() == harm


@pytest.mark.parametrize(("level", "becomes", "status"), [(1, 2, "active"), (3, 4, "dead")])
def test_with_a_ruined_leg_and_two_bruises_more_harm_moves_up(level, becomes, status):
    table = Gifted()
    table.set("Ann", harm=LEG)
    table.inflict(severity=str(level)).play("accept")
    assert (table.told("harm", "level"), table.status()) == ([becomes], status)


def test_two_lesser_harms_take_one_level_of_effect():
    table = Gifted()
    table.set("Ann", harm=LEG[1:])
    assert table.attempt().level == "limited"


def test_fine_picks_at_tier_1_are_quality_2_and_so_limited_against_tier_3():
    table = Gifted().with_crew(tier=1)
    assert quality.of_item(table.match, "p1", Item("Picks", fine=True)) == 2
    table.attempt(action="finesse", level="limited").roll("6")
    assert table.ticks() == 1


def test_fine_picks_and_better_gear_at_tier_0_are_quality_2():
    table = Gifted().with_crew(upgrades=(knack("quality", kinds=("Gear",)),))
    assert quality.of_item(table.match, "p1", Item("Picks", fine=True, kind="Gear")) == 2


def test_an_ability_raises_zero_effect_to_limited():
    table = Gifted("Bodyguard").attempt(action="survey", purpose="gather", level="zero")
    table.play("use bodyguard-2")
    assert table.level == "limited"


@pytest.mark.parametrize(("called", "traded"), [("standard", "great"), ("limited", "standard")])
def test_a_dash_across_the_courtyard_trades_position_for_effect(called, traded):
    table = Gifted().attempt("risky", level=called)
    table.play("trade position")
    assert (table.position, table.level) == ("desperate", traded)


@pytest.mark.parametrize("position", ["controlled", "risky", "desperate"])
@pytest.mark.parametrize(("level", "ticks"), [("limited", 1), ("standard", 2), ("great", 3)])
def test_position_and_effect_make_nine_calls(position, level, ticks):
    table = Gifted().attempt(position, level=level)
    table.roll("61")
    assert (table.told("outcome", "position"), table.ticks()) == ([position], ticks)


@pytest.mark.parametrize(
    ("pool", "dice", "reading"),
    [(1, "4", "mixed"), (2, "31", "bad"), (3, "612", "good"), (6, "166234", "exceptional")],
)
def test_fortune_for_a_tough_gang_leader_a_cold_captain_goats_and_a_demons_wave(
    pool, dice, reading
):
    table = Gifted()
    table.quick_roll("GM", pool, dice)
    assert f"{reading} result" in table.story[-1]


def test_everyone_sneaks_in_on_the_best_roll_and_the_leader_covers_the_stragglers():
    table = Gifted(who="Ann Bo Cy").attempt()
    table.play("lead", "join", "join")
    table.roll("61 2 3")
    assert (table.ticks(), table.stress()) == (2, 2)


def test_a_boss_with_3_dice_fights_beside_thugs_with_2():
    table = Gifted().with_crew(tier=2, cohorts=(Cohort("Thugs", types=("Thugs",)),))
    table.set("Ann", actions={"skirmish": 3})
    table.attempt(action="skirmish").play("cohort 1 1")
    table.roll("621 32")
    assert (table.told("outcome", "result"), table.stress()) == ([2], 0)


def test_two_sixes_against_a_ward_are_a_critical_for_a_synchronized_crew():
    table = Gifted().with_crew("Synchronized")
    for name in ("Ann", "Bo"):
        table.set(name, actions={"attune": 1})
    table.attempt(action="attune").play("lead", "join")
    table.roll("6 6")
    assert "Two sixes make a critical, by Synchronized." in table.story
    assert table.told("outcome", "result") == [3]


@pytest.mark.parametrize(
    ("benefit", "stakes"), [("effect", ("risky", "limited")), ("position", ("controlled", "zero"))]
)
def test_a_crowbar_or_a_distraction_sets_up_whoever_follows(benefit, stakes):
    table = Gifted().attempt(action="wreck", purpose="setup")
    table.roll("6")
    table.play(f"give {benefit}")
    table.attempt(who="Bo", level="zero")
    assert (table.position, table.level) == stakes
