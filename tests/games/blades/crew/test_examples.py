"""The SRD's worked examples that concern the crew."""

import pytest

from backroom.games.blades.content.abilities import Ability
from backroom.games.blades.rules.crew import standing
from backroom.games.blades.rules.desk import factions
from tests.games.blades.crew.table import THUGS, crew, gives, having, turf


@pytest.mark.parametrize(("pieces", "needed"), [(0, 12), (2, 10), (3, 9), (4, 8), (7, 6)])
def test_turf_lowers_the_rep_that_is_needed(pieces, needed):
    assert crew(claims=turf(pieces)).shown["rep_needed"] == needed


def test_developing_clears_nine_rep_and_keeps_three_turf():
    table = crew(claims=turf(3), rep=9, coin=8)
    table.submit("Ann", "crew-develop")
    table.pick("Pay 8 coin for Tier I")
    assert [table.shown[x] for x in ("tier", "rep", "turf", "rep_needed")] == [1, 0, 3, 9]


def test_a_weak_crew_loses_a_tier_for_as_long_as_a_war_lasts():
    table = crew(tier=2, hold="weak").at_war()
    assert table.shown["tier"] == 1
    table.do(factions.shift_status, "rats", 1)
    assert table.shown["tier"] == 2


def test_four_wanted_levels_as_turf_leave_the_cost_at_six():
    table = crew(abilities=having(gives("wanted-as-turf")), wanted=4, claims=turf(3))
    assert table.shown["rep_needed"] == 6


def test_seven_heat_and_four_more_are_a_wanted_level_and_two_heat():
    table = crew(heat=7)
    table.do(standing.gain_heat, 4, "a score")
    assert (table.crew.wanted, table.crew.heat) == (1, 2)


def test_vaults_hold_eight_and_then_sixteen():
    limits = [crew(upgrades=(Ability("Vault"),) * n).shown["coin_limit"] for n in range(3)]
    assert limits == [4, 8, 16]


def test_an_advance_is_an_ability_or_two_upgrades():
    for picks, gained in ((["Quiet"], (1, 0)), (["Two upgrade", "Boat", "Quarters"], (0, 2))):
        table = crew(advances=1)
        table.submit("Ann", "crew-advance")
        table.pick(*picks)
        assert (len(table.crew.abilities), len(table.crew.upgrades)) == gained
        assert table.stage == "floor"


@pytest.mark.parametrize(
    ("tier", "people"), list(enumerate(["1 or 2", "3 to 6", "12", "20", "40", "80"]))
)
def test_a_gangs_quality_and_scale_are_the_crews_tier(tier, people):
    (gang,) = crew(tier=tier, cohorts=(THUGS,)).shown["cohorts"]
    assert (gang["quality"], gang["scale"], gang["people"]) == (tier, tier, f"{people} people")


def test_elite_thugs_of_tier_one_roll_two_dice():
    table = crew(tier=1, cohorts=(THUGS,), upgrades=(Ability("Elite thugs"),))
    table.submit("Ann", "cohort-send")
    assert table.asked["rolls"][0]["pool"] == [["Quality", 1], ["Elite thugs", 1]]


def test_thugs_of_quality_two_roll_a_three_and_come_back_hurt():
    table = crew(tier=2, cohorts=(THUGS,))
    table.submit("GM", "cohort-send", goal="Run them off")
    table.play("send 1", dice="32")
    table.submit("GM", "cohort-harm")
    assert (table.told("cohort_roll", "result"), table.crew.cohorts[0].harm) == ([0], 1)


def test_parole_turns_the_sentence_of_level_three_into_that_of_level_two():
    table = crew(wanted=3, prison_claims=having(gives("parole")))
    table.submit("Ann", "crew-fall")
    assert (table.told("convicted", "sentence"), table.crew.wanted) == (["several months"], 2)
