"""The payoff and the heat of a score."""

import pytest
from msgspec.structs import replace

from backroom.games.blades.content.abilities import Ability
from backroom.games.blades.content.factions import Faction
from tests.games.blades.job.table import JobTable, gift
from tests.games.blades.table import small_job


@pytest.mark.ruling("SC8")
def test_the_sum_on_the_screen_is_what_one_press_pays():
    table = JobTable().score("Guild")
    table.submit("GM", "payoff", coin=8)
    table.submit("GM", "payoff", more_rep=-1)
    assert (table.sum("Coin"), table.sum("Rep")) == (8, 3)
    assert (table.crew.coin, table.crew.rep) == (2, 0)
    assert table.label("settle") == "Pay the crew 8 coin and 3 rep"
    table.play("settle")
    assert (table.crew.coin, table.crew.rep, table.stage) == (10, 3, "job_heat")


@pytest.mark.ruling("SC8")
def test_rep_for_a_score_never_starts_below_nothing():
    table = JobTable(tier=3, claims=(gift("Trophies", "rep"),)).score("Rats")
    assert table.sum("Rep") == 1


@pytest.mark.ruling("SC8")
def test_a_quiet_score_earns_no_rep_or_half_with_the_ability_and_angers_nobody():
    table = JobTable(claims=(gift("Trophies", "rep"),)).score("Watch")
    table.submit("GM", "payoff", quiet=True)
    assert (table.sum("Rep"), table.job["bill"]["statuses"]) == (0, [])
    table.amend(abilities=(gift("No Trace", "quiet-rep"),))
    assert table.sum("Rep") == 3  # half of 5
    table.play("settle")
    assert (table.standing("Watch").status, table.sum("Heat")) == (0, 0)


def test_a_gift_with_a_condition_waits_for_the_gm():
    fence = gift("Fence", "coin", 2, when="for a burglary")
    table = JobTable(claims=(fence, gift("Graft", "coin", 1))).score()
    assert table.sum("Coin") == 7
    table.submit("GM", "payoff", **{"gift_fence-1": True})
    assert table.sum("Coin") == 9


def test_a_score_that_was_never_planned_gets_its_target_at_the_payoff():
    table = JobTable()
    table.play("end-score")
    assert table.sum("Rep") == 2
    table.submit("GM", "payoff", target=table.keys["Watch"])
    assert table.sum("Rep") == 5


def next_score(table):
    table.play("settle", "skip", "skip", "done", "done", "end-downtime", "factions-done")
    table.amend(coin=0, rep=0)
    table.score()


@pytest.mark.ruling("SC9")
def test_a_tithe_is_tier_plus_one_and_never_more_than_the_take():
    table = JobTable(tier=2).score()
    table.submit("GM", "payoff", boss=table.keys["Watch"])
    assert table.sum("Coin") == 3
    table.submit("GM", "payoff", coin=2)
    assert dict(table.job["bill"]["sums"][0]["parts"])["Tithe to Watch"] == -2


@pytest.mark.ruling("SC9")
def test_every_fourth_tithe_that_is_kept_costs_status():
    table = JobTable().score()
    table.submit("GM", "payoff", boss=table.keys["Guild"])
    statuses = []
    for _ in range(5):
        assert table.sum("Coin") == 5  # the boss is remembered
        table.submit("GM", "payoff", withheld=True)
        assert table.sum("Coin") == 6
        next_score(table)
        statuses.append(table.standing("Guild").status)
    assert statuses == [0, 0, 0, -1, -1]


@pytest.mark.ruling("SC9")
def test_without_a_gm_a_kept_tithe_costs_status_at_once():
    table = JobTable(gm=False)
    table.finish_authored(boss=table.keys["Guild"])
    assert table.moves() == ["tithe pay", "tithe withhold"]
    table.play("tithe withhold")
    assert (table.crew.coin, table.standing("Guild").status) == (8, -1)


@pytest.mark.ruling("SC10")
def test_the_target_is_hurt_and_the_gm_may_name_others():
    table = JobTable().score("Guild")
    table.submit("GM", "payoff-status", faction=table.keys["Rats"], by="+1")
    table.play("settle")
    assert [table.standing(x).status for x in ("Watch", "Guild", "Rats")] == [0, -1, 1]


@pytest.mark.ruling("SC10")
def test_a_success_seizes_the_claim_and_reduces_the_hold():
    table = JobTable().score("Guild", other_claim="The Old Mill", weakens=True)
    table.play("settle")
    assert table.crew.claims == (Ability("The Old Mill"),)
    assert (table.standing("Guild").status, table.standing("Guild").hold) == (-2, "weak")


@pytest.mark.ruling("SC10")
def test_seizing_a_claim_pleases_the_enemies_of_the_target():
    city = (Faction("Mill", enemies=("Bargemen",)), Faction("Bargemen"))
    table = JobTable(pack=replace(small_job(), factions=city)).score("mill", other_claim="Weir")
    changes = {x["name"]: x["after"] for x in table.job["bill"]["statuses"]}
    assert changes == {"Mill": -2, "Bargemen": 1}


@pytest.mark.ruling("SC8")
def test_without_a_gm_a_gift_with_a_condition_cannot_be_claimed():
    table = JobTable(gm=False, claims=(gift("Fence", "coin", 2, when="for a burglary"),))
    table.finish_authored(coin=4)
    assert (table.sum("Coin"), table.moves()) == (4, ["settle"])
    assert "payoff" not in table.forms("Ann")


def test_a_score_can_win_back_a_lair():
    table = JobTable(lair_lost=True).score(lair=True)
    table.play("settle")
    assert not table.crew.lair_lost


@pytest.mark.ruling("SC6")
@pytest.mark.parametrize("who", ["GM", "Ann"])
def test_giving_up_pays_nothing_but_still_brings_heat_and_an_entanglement(who):
    table = JobTable(claims=(gift("Graft", "coin"),)).plan(target="Guild", other_claim="Mill")
    table.play("skip")
    if who == "GM":
        table.play("give-up")
    else:
        assert next(x for x in table.match.forms("p1") if x.name == "give-up").overrules
        table.submit("Ann", "give-up")
    table.play("settle", "settle")
    crew = table.crew
    assert (crew.coin, crew.rep, len(crew.claims), crew.heat) == (2, 0, 1, 2)
    assert (table.standing("Guild").status, table.stage) == (0, "entangle")


@pytest.mark.ruling("SC11")
def test_every_modifier_of_heat():
    table = JobTable().score()
    table.play("settle")
    table.submit("GM", "heat", exposure="4", high_profile=True, hostile_turf=True, killing=True)
    assert table.sum("Heat") == 8
    table.shift("Rats", -3)
    assert table.sum("Heat") == 9
    table.amend(abilities=(gift("Veil", "quiet-killing"),), claims=(gift("Cover", "heat", -2),))
    assert table.sum("Heat") == 5
    table.play("settle")
    assert table.crew.heat == 5


@pytest.mark.ruling("SC11")
def test_a_score_never_takes_heat_away():
    table = JobTable(heat=3, claims=(gift("Cover", "heat", -2),)).score()
    table.play("settle")
    table.submit("GM", "heat", exposure="0")
    table.play("settle")
    assert table.crew.heat == 3
