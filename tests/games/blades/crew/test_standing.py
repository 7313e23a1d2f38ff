"""Hold, rep, turf, Tier, heat, coin and claims."""

import pytest

from backroom.games.blades.content.abilities import Ability
from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.crew import advances, chores, claims, standing, treasury
from backroom.games.blades.rules.desk import factions
from tests.games.blades.crew.table import crew, gives, having, turf


def rank(table):
    return table.shown["tier"], table.shown["hold"]


def test_losing_hold_costs_strength_then_a_tier_then_the_lairs_safety():
    table, ranks = crew(tier=1), []
    for _ in range(3):
        table.submit("GM", "crew-event", hold=True)
        ranks.append((*rank(table), standing.lair_threatened(table.match)))
    assert ranks == [(1, "weak", False), (0, "weak", False), (0, "weak", True)]
    table.submit("GM", "crew-event", lair="safe")
    assert table.shown["notices"] == []


@pytest.mark.ruling("CR5")
def test_a_crew_at_war_develops_from_its_standing_in_peace():
    table = crew(tier=1, rep=12, coin=16).at_war()
    assert rank(table) == (1, "weak")
    table.do(advances.development_steps)
    table.pick("Pay 16 coin for Tier II")
    assert rank(table) == (1, "weak")
    table.do(factions.shift_status, "rats", 1)
    assert rank(table) == (2, "weak")


def test_a_crew_that_is_ready_for_war_keeps_its_hold():
    assert rank(crew(tier=1, abilities=having(gives("war-ready"))).at_war()) == (1, "strong")


def test_war_threatens_the_lair_of_a_weak_crew_at_tier_0():
    assert standing.lair_threatened(crew(hold="weak").at_war().match)


@pytest.mark.ruling("CR6")
def test_turf_of_every_kind_together_counts_for_6_at_most():
    gifts = having(gives("wanted-as-turf"), gives("allies-as-turf", 3))
    table = crew(abilities=gifts, wanted=1)
    for key in ("rats", "lords", "guild", "watch"):
        table.do(factions.shift_status, key, 3)
    assert table.shown["turf"] == 1 + 3
    assert table.give(claims=turf(4)).shown["rep_needed"] == 6


@pytest.mark.ruling("CR7")
def test_a_full_track_takes_no_more_and_strengthens_a_weak_hold_at_once():
    table = crew(rep=9, claims=turf(2))
    table.do(standing.gain_rep, 4, "a score")
    assert (table.crew.rep, table.story[-1].endswith("The track is full.")) == (10, True)
    table.give(rep=9, hold="weak").do(standing.gain_rep, 4, "a score")
    assert (table.crew.rep, table.crew.hold, table.shown["turf"]) == (0, "strong", 2)
    table.give(rep=9, hold="weak").do(claims.seize, "Alley")
    assert (table.crew.rep, table.crew.hold) == (0, "strong")


@pytest.mark.ruling("CR8")
def test_the_price_of_a_tier_is_halved_before_coin_comes_off():
    half, less = gives("half-tier-cost"), gives("tier-cost", -2)
    gifts = [(), (half,), (less,), (half, less)]
    costs = [standing.tier_cost(crew(tier=1, abilities=having(*x)).match) for x in gifts]
    assert costs == [16, 8, 14, 6]


@pytest.mark.ruling("CR9")
def test_purses_make_up_what_the_coffers_lack():
    table = crew(rep=12, coin=4)
    table.set("Ann", coin=3)
    table.set("Bo", coin=0)
    table.do(advances.development_steps)
    assert (table.stage, "crew-develop" in table.forms("Ann")) == ("floor", False)
    table.set("Bo", coin=2)
    table.submit("Bo", "crew-develop")
    assert table.asked["options"][0][2].startswith("4 from the coffers, 3 from Ann and 1 from Bo.")
    table.pick("Pay 8")
    assert (table.crew.coin, table.sheet("Ann").coin, table.sheet("Bo").coin) == (0, 0, 1)
    assert (*rank(table), table.crew.rep) == (1, "weak", 0)


def test_a_crew_may_wait_and_cannot_pass_the_top_tier():
    table = crew(rep=12, coin=99)
    table.do(advances.development_steps)
    table.pick("Not yet")
    assert (table.crew.tier, table.crew.rep, table.crew.coin) == (0, 12, 99)
    table.give(tier=6).do(advances.development_steps)
    assert table.stage == "floor"


@pytest.mark.ruling("CR10")
@pytest.mark.parametrize(
    ("before", "gain", "after"),
    [((8, 3), 3, (2, 4)), ((8, 4), 3, (9, 4)), ((8, 3), 12, (9, 4)), ((9, 4), -2, (7, 4))],
)
def test_at_the_last_wanted_level_heat_stays_full(before, gain, after):
    table = crew(heat=before[0], wanted=before[1])
    table.submit("GM", "crew-event", heat=gain)
    assert (table.crew.heat, table.crew.wanted) == after


def test_less_heat_never_lowers_the_wanted_level():
    table = crew(heat=1, wanted=2)
    table.do(standing.gain_heat, -5, "a bribe")
    assert (table.crew.heat, table.crew.wanted) == (0, 2)


@pytest.mark.ruling("CR13")
def test_coin_over_the_limit_is_shared_out_before_a_score():
    table = crew(coin=9)
    table.set("Ann", coin=1)
    table.set("Bo", coin=0)
    table.play("plan-score", "target rats")
    assert table.stage == "crew_surplus"
    table.pick("Share it into purses")
    assert (table.crew.coin, table.sheet("Ann").coin, table.sheet("Bo").coin) == (4, 3, 3)
    assert table.stage != "crew_surplus"


def test_a_full_stash_takes_no_share():
    table = crew(coin=8)
    table.set("Ann", stash=39)
    table.do(treasury.steps)
    table.pick("Share it into stashes")
    assert (table.crew.coin, table.sheet("Ann").stash, table.sheet("Bo").stash) == (4, 40, 3)


def test_shares_of_the_tables_choosing_settle_the_question():
    table = crew(coin=7)
    table.do(treasury.steps)
    assert (
        table.refused_form("Bo", "crew-share", p1=4, p2=4) == "That is 8 coin, and the crew has 7."
    )
    table.submit("Bo", "crew-share", p2=2)
    assert table.stage == "crew_surplus"
    table.submit("Bo", "crew-share", p2=1)
    assert (table.stage, table.crew.coin, table.sheet("Bo").coin) == ("floor", 4, 3)


@pytest.mark.ruling("CR18")
def test_paths_lead_from_the_lair_and_both_ways_from_what_is_held():
    table = crew()
    assert claims.on_a_path(table.match) == ["Alley", "Shop"]
    table.submit("GM", "crew-claim", name="Tower")
    assert (
        claims.seizable(table.match) == claims.on_a_path(table.match) == ["Alley", "Shop", "Wharf"]
    )


def test_a_claim_gives_its_benefit_while_it_and_the_lair_are_held():
    table = crew()
    table.submit("GM", "crew-claim", name="shop")
    assert table.refused_form("GM", "crew-claim", name="Shop") == "The crew has Shop already."
    cover = [abilities.amount(table.match, None, "heat")]
    for lair in ("lost", "restored"):
        table.submit("GM", "crew-event", lair=lair)
        cover.append(abilities.amount(table.match, None, "heat"))
    table.submit("GM", "crew-claim", name="Shop", held=False)
    assert [*cover, abilities.amount(table.match, None, "heat")] == [-2, 0, -2, 0]


def test_the_table_draws_a_claim_of_its_own():
    table, added = crew(), {"what": "added_claims", "name": "Bridge", "gives": "turf"}
    assert "no claim called Moon" in table.refused_form("GM", "crew-add", **added, after="Moon")
    table.submit("GM", "crew-add", **added, after="shop")
    assert "Bridge" in set(claims.seizable(table.match)) - set(table.shown["on_a_path"])
    table.do(claims.seize, "Bridge")
    assert (table.shown["turf"], table.shown["added_claims"][0]["after"]) == (1, ["Shop"])


def test_a_hidden_lair_that_is_found_takes_two_activities_and_tier_coin():
    table = crew(tier=2, coin=3)
    assert "found" in table.refused_form("GM", "crew-event", lair="found")
    table.give(upgrades=(Ability("Hidden lair"),)).submit("GM", "crew-event", lair="found")
    prices = []
    while pending := chores.pending(table.match):
        prices.append(pending[0].coin)
        table.do(chores.work, "p2", pending[0].key)
    assert (prices, table.crew.coin) == ([2, 0], 1)


def test_numbers_off_their_tracks_are_noticed():
    wrong = [{"heat": 9}, {"coin": -1}, {"rep": 13}, {"wanted": 5}, {"boxes": -1}]
    assert not any(standing.in_bounds(crew(**each).crew) for each in wrong)
    assert standing.in_bounds(crew(heat=9, wanted=4).crew)
