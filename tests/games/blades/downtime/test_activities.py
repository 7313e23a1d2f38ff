"""Assets, projects, recovery, heat and training, and what can be added to their rolls."""

import pytest

from backroom.games.blades.content.crews import Cohort
from backroom.games.blades.rules.downtime import assets
from tests.games.blades.downtime.table import Downtime, gift, harm

RESULTS = ("31", "51", "61", "66")


def acquire(t, dice, name="A boat", **values):
    t.submit("Ann", "acquire", name=name, **values)
    t.play("roll", by="Ann", dice=dice)


def project(t):
    return t.state.downtime.projects["j1"]


@pytest.mark.ruling("DT9")
@pytest.mark.parametrize(("dice", "quality"), [*zip(RESULTS, (1, 2, 3, 4), strict=True)])
def test_an_assets_quality_goes_by_the_tier(dice, quality):
    t = Downtime(tier=2)
    acquire(t, dice)
    assert t.assets == {"A boat": quality}


@pytest.mark.ruling("DT9")
def test_no_quality_is_below_zero_and_coin_is_not_taken_for_nothing():
    t = Downtime(coin=2)
    acquire(t, "16")
    assert [t.label(x) for x in t.moves()] == ["Keep it: Quality 0", "Spend 2 coin: Quality 1"]


@pytest.mark.ruling("DT10")
def test_the_same_asset_again_has_a_die_more_and_restricted_goods_bring_heat():
    t = Downtime(tier=1)
    acquire(t, "4", "Poison", restricted=True)
    t.submit("Ann", "acquire", name="poison")
    assert (t.crew.heat, t.ahead().pool) == (2, (("Tier", 1), ("Acquired before", 1)))


@pytest.mark.ruling("DT10")
def test_below_the_gms_minimum_there_is_no_asset_and_no_heat():
    t = Downtime(tier=1)
    t.submit("Ann", "acquire", name="A bomb", restricted=True)
    t.submit("GM", "activity-minimum", minimum=2)
    t.play("roll", by="Ann", dice="5")
    assert (t.assets, t.crew.heat, t.left()) == ({}, 0, 1)


@pytest.mark.ruling("DT11")
def test_an_asset_lasts_one_score_or_on_standby_until_the_one_that_uses_it():
    t = Downtime(tier=1)
    acquire(t, "4")
    acquire(t, "4", "Guards", standby=True)
    t.finish()
    t.open()
    assert t.assets == {"Guards": 1}
    t.finish()
    t.submit("Bo", "use-asset", asset="a2")
    t.open()
    assert t.assets == {}


def test_the_list_of_assets_has_a_limit():
    t = Downtime()
    for n in range(assets.MOST_ASSETS):
        assets.add(t.match, assets.Asset(f"Thing {n}"))
    assert "30 assets at most" in t.refused_form("Ann", "acquire", name="More")


@pytest.mark.ruling("DT12")
@pytest.mark.parametrize(("dice", "ticks"), [*zip(RESULTS, (1, 2, 3, 5), strict=True)])
def test_a_project_marks_segments(dice, ticks):
    t = Downtime()
    t.submit("Ann", "project", name="A tunnel")
    t.play("roll", by="Ann", dice=dice)
    assert (project(t).ticks, project(t).segments) == (ticks, 8)


@pytest.mark.ruling("DT12", "DT13")
def test_clocks_fill_in_turn_with_anyones_help_and_a_finished_project_is_gone():
    t = Downtime()
    t.submit("Ann", "project", name="A drug", segments=2, clocks=2)
    t.play("roll", by="Ann", dice="66")
    assert (project(t).filled, project(t).ticks) == (1, 0)
    t.do("project j1", "with tinker", by="Bo", dice="4")
    assert t.state.downtime.projects == {}
    assert t.story[-1] == "The project “A drug” is finished."


@pytest.mark.parametrize("segments", [1, 13])
def test_a_clock_has_2_to_12_segments(segments):
    assert "from 2 to 12" in Downtime().refused_form("Ann", "project", name="X", segments=segments)


def test_the_gm_resizes_ticks_and_drops_a_project():
    t = Downtime()
    t.submit("GM", "project", who="Bo", name="A tunnel")
    t.submit("GM", "edit-project", project="j1", segments=12, ticks=9, later=1)
    assert (project(t).clocks, project(t).ticks, project(t).owner) == ((12, 12), 9, "Bo")
    assert "cannot have" in t.refused_form("GM", "edit-project", project="j1", segments=4, ticks=5)
    t.submit("GM", "edit-project", project="j1", remove=True)
    assert t.state.downtime.projects == {}


@pytest.mark.ruling("DT13")
def test_an_abilitys_ticks_cost_no_activity():
    t = Downtime(ann={"abilities": gift("project-ticks", amount=2)})
    t.submit("GM", "project", who="Ann", name="A cipher")
    t.play("tick j1", "tick j1", by="Ann")
    assert (project(t).ticks, t.left(), t.offers("tick")) == (2, 2, [])


@pytest.mark.ruling("DT14")
def test_toughing_it_out_is_no_dice_and_one_stress():
    t = Downtime(ann={"harm": harm(2)})
    assert t.offers("begin")[0] == "recover alone"
    t.do("recover alone", dice="64")
    assert (t.stress(), t.sheet("Ann").healing) == (1, 2)


@pytest.mark.ruling("DT14")
def test_a_healer_rolls_tinker_free_for_a_teammate_and_for_two_stress_on_themself():
    t = Downtime(ann={"harm": harm(2), "abilities": gift("healer")})
    t.set("Bo", harm=harm(1))
    t.do("recover Ann", by="Bo", dice="6")
    assert (t.sheet("Bo").healing, t.left("Ann"), t.stress("Ann"), t.stress("Bo")) == (3, 2, 0, 0)
    t.do("recover Ann", dice="4")
    assert (t.sheet("Ann").healing, t.stress("Ann")) == (2, 2)


@pytest.mark.ruling("DT14")
def test_a_hired_healer_serves_the_whole_crew():
    t = Downtime(tier=1, ann={"harm": harm(1)})
    t.do("asset healer", by="Bo", dice="6")
    t.do("recover a1", dice="66")
    assert (t.harm(), t.sheet("Ann").healing) == ([], 0)


@pytest.mark.ruling("DT15")
@pytest.mark.parametrize(("dice", "cleared"), [*zip(RESULTS, (1, 2, 3, 5), strict=True)])
def test_reducing_heat(dice, cleared):
    t = Downtime(heat=8, wanted=1)
    t.do("heat", dice=dice)
    assert (t.crew.heat, t.crew.wanted) == (8 - cleared, 1)


@pytest.mark.ruling("DT15")
def test_a_track_is_trained_once_in_each_downtime():
    t = Downtime()
    t.do("train insight")
    assert "only once" in t.refusal("Ann", "begin train insight")
    t.finish()
    t.open()
    t.do("train insight")
    assert t.sheet("Ann").xp.insight == 2


@pytest.mark.ruling("DT16")
def test_income_is_the_highest_die_less_heat_and_is_not_lost_if_forgotten():
    t = Downtime(tier=2, heat=2, claims=(*gift("income", "Den"), *gift("income", "Ferry")))
    t.do("income den-1", dice="52")
    assert (t.crew.coin, t.left(), "income den-1" in t.offers("begin", "Bo")) == (3, 2, False)
    t.finish(dice="31")
    assert t.crew.coin == 4


@pytest.mark.ruling("DT17")
def test_a_cohort_heals_one_level_or_two_with_help():
    t = Downtime(cohorts=(Cohort("Toughs", harm=3), Cohort("Spies", harm=3)))
    t.do("tend 1")
    assert "tend 1" not in t.offers("begin")
    t.finish()
    assert [each.harm for each in t.crew.cohorts] == [1, 2]


@pytest.mark.ruling("DT17")
def test_a_dead_cohort_and_a_found_lair_take_two_activities_and_coin():
    t = Downtime(tier=1, coin=2, cohorts=(Cohort("Toughs", harm=4),), lair_found=2)
    assert "costs 3 coin" in t.refusal("Ann", "begin chore cohort-1")
    t.set_crew(coin=4)
    for who in ("Ann", "Bo"):
        t.do("chore cohort-1", by=who)
        t.do("chore lair", by=who)
    assert (t.crew.coin, t.crew.cohorts[0].harm, t.crew.lair_found) == (0, 0, 0)


@pytest.mark.ruling("DT6")
def test_without_a_gm_a_friend_helps_once_and_only_someone_who_has_one():
    t = Downtime(gm=False, heat=8, ann={"friends": ("Jo",)})
    t.do("heat", "add friend", dice="111")
    t.play("begin heat", by="Ann")
    t.play("begin heat", by="Bo")
    assert t.offers("add", "Ann") == t.offers("add", "Bo") == ["push"]


@pytest.mark.ruling("DT6", "DT7")
def test_everything_that_is_added_is_named_in_the_pool():
    abilities = (
        *gift("dice", "Clerk", to=("reduce-heat",)),
        *gift("dice", "Charm", to=("reduce-heat",), when="you flatter"),
        *gift("dice", "Ambush"),
    )
    t = Downtime(heat=8, ann={"abilities": abilities, "harm": harm(2)})
    t.play("begin heat", "add friend", "add push", "add charm-1", by="Ann")
    t.submit("GM", "activity-bonus", change="less-die", reason="A limp")
    pool = {"Prowl": 2, "Clerk": 1, "Charm": 1, "Friend or contact": 1, "Push": 1, "A limp": -1}
    assert (dict(t.ahead().pool), t.stress()) == (pool, 0)
    t.submit("Ann", "activity-bonus", change="level", reason="A bribe")
    t.play("roll", by="Ann", dice="41111")
    assert (t.stress(), t.crew.heat) == (2, 5)


@pytest.mark.ruling("DT7")
def test_special_armor_pays_for_a_push_on_a_project():
    t = Downtime(ann={"abilities": gift("armor-push", "Planner", to=("project",))})
    t.submit("Ann", "project", name="A plan")
    t.play("add push", "add planner-1", "roll", by="Ann", dice="111")
    t.play("begin project j1", by="Ann")
    assert (t.stress(), t.sheet("Ann").special_armor_used) == (0, True)
    assert t.offers("add") == ["friend", "push"]


@pytest.mark.ruling("DT7")
def test_without_a_gm_a_claim_costs_stress_and_a_change_by_hand_needs_agreement():
    claim = gift("result", "Charm", to=("reduce-heat",), when="you flatter")
    t = Downtime(gm=False, heat=8, ann={"abilities": claim})
    t.play("begin heat", by="Ann")
    assert next(x for x in t.match.forms("p1") if x.name == "activity-bonus").overrules
    t.play("add charm-1", "roll", by="Ann", dice="11")
    assert (t.stress(), t.crew.heat) == (1, 6)


@pytest.mark.ruling("DT8")
def test_each_coin_buys_a_level_for_as_long_as_that_helps():
    t = Downtime(heat=3, coin=9)
    t.do("heat", dice="11")
    assert t.moves("Ann") == ["keep", "buy 1", "buy 2"]
    t.play("buy 2")
    assert (t.crew.heat, t.crew.coin) == (0, 7)


@pytest.mark.ruling("DT29")
def test_the_gifts_at_the_end_of_downtime():
    abilities = (
        *gift("rep", "Ghosts", to=("downtime",), most_heat=0),
        *gift("heat", "Passing", to=("downtime",), amount=-1),
        *gift("rep", "Trophies", to=("score",)),
    )
    t = Downtime(heat=1, abilities=abilities, ann={"abilities": gift("stash", amount=2)})
    assert t.sheet("Ann").stash == 0
    t.finish()
    assert (t.crew.heat, t.crew.rep, t.sheet("Ann").stash, t.sheet("Bo").stash) == (0, 1, 2, 0)


@pytest.mark.ruling("DT27")
def test_without_a_gm_gear_and_scouting_each_add_a_die_to_one_engagement():
    t = Downtime(gm=False)
    assert not {"acquire", "project", "craft", "invent"} & {*t.forms("Ann")}
    t.do("asset gear", dice="55")
    assert assets.engagement_dice(t.match) == []
    t.do("asset gear", dice="66")
    t.do("project scouting", by="Bo", dice="66")
    assert [dice for _, dice in assets.engagement_dice(t.match)] == [1, 1]
    assert all(each.startswith("train") for each in t.offers("begin", "Bo"))
    t.finish()
    t.open()
    assert assets.engagement_dice(t.match) == []
