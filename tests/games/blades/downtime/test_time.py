"""How many activities there are, who pays for more, and what the GM can do about it."""

import pytest
from msgspec.structs import replace

from backroom.games.blades.content.crews import Cohort
from backroom.games.blades.rules.characters import careers
from backroom.games.blades.rules.desk import factions
from backroom.games.blades.rules.downtime import activities, allowances
from tests.games.blades.downtime.table import Downtime, gift


def use_the_free_ones(t):
    t.do("train insight")
    t.do("train prowess")


@pytest.mark.ruling("DT2")
def test_two_are_free_and_each_further_one_costs_a_coin_or_a_rep():
    t = Downtime(rep=1, coin=1, ann={"coin": 1})
    use_the_free_ones(t)
    t.do("train resolve")
    assert (t.sheet("Ann").coin, t.crew.coin, t.crew.rep) == (0, 1, 1)
    t.do("train playbook", "pay-with rep")
    assert (t.crew.coin, t.crew.rep, t.left("Bo")) == (1, 0, 2)


def test_with_nothing_to_pay_there_is_no_third():
    t = Downtime()
    use_the_free_ones(t)
    assert t.moves("Ann") == ["done"]
    assert "1 coin or 1 rep" in t.refusal("Ann", "begin train resolve")
    assert "1 coin or 1 rep" in t.refused_form("Ann", "acquire", name="A boat")


@pytest.mark.ruling("DT2")
@pytest.mark.parametrize(("abilities", "free"), [((), 1), (gift("war-ready"), 2)])
def test_a_war_leaves_one(abilities, free):
    t = Downtime(begin=False, abilities=abilities)
    factions.shift_status(t.match, factions.add(t.match, "The Watch", 2, "strong"), -3)
    t.open()
    assert (t.left("Ann"), t.left("Bo")) == (free, free)


@pytest.mark.ruling("DT3")
def test_a_player_takes_the_activities_of_each_of_their_scoundrels():
    t = Downtime(begin=False)
    careers.keep(t.match, "p1", (replace(t.sheet("Ann"), name="Dee"),))
    t.open()
    use_the_free_ones(t)
    t.play("done", by="Ann")
    asked = t.match.question("p2")
    t.submit("Ann", "other-scoundrel")
    assert (t.sheet("Ann").name, t.left(), t.waiting) == ("Dee", 2, ["Ann", "Bo"])
    t.submit("Ann", "other-scoundrel")
    assert (t.left(), t.waiting, t.match.question("p2")) == (0, ["Bo"], asked)


@pytest.mark.ruling("DT3")
def test_a_newcomer_has_only_what_the_gm_gives():
    t = Downtime(ann={"stress": 1})
    t.do("vice", dice="6")
    t.play("overindulge lost")
    t.submit("Ann", "scoundrel", name="Dee")
    assert t.left() == 0
    t.submit("GM", "activity-count", who="Ann", change="give")
    assert t.left() == 1


def test_a_new_name_keeps_the_count_and_the_projects():
    t = Downtime()
    t.submit("Ann", "project", name="A tunnel")
    t.play("roll", by="Ann", dice="11")
    t.submit("Ann", "edit", who="Ann", name="Annie")
    assert (t.left("Ann"), t.state.downtime.projects["j1"].owner) == (1, "Annie")


@pytest.mark.ruling("DT4")
def test_an_abilitys_activity_is_for_oneself_or_a_teammate():
    t = Downtime(ann={"abilities": gift("activities")})
    assert t.left("Ann") == 3
    t.play("done", by="Bo")
    t.play("lend Bo", by="Ann")
    assert (t.left("Ann"), t.left("Bo"), t.waiting, t.offers("lend")) == (2, 3, ["Ann", "Bo"], [])


@pytest.mark.ruling("DT4")
def test_a_cohort_takes_one_activity_for_the_crew_and_rolls_its_quality():
    cohorts = (Cohort("Clerk", "expert"), Cohort("Toughs", harm=3))
    t = Downtime(heat=5, tier=2, abilities=gift("cohort-activities"), cohorts=cohorts)
    t.play("begin heat", by="Ann")
    assert t.offers("pay-with") == ["cohort-1"]
    t.play("pay-with cohort-1", by="Ann")
    assert (t.ahead().pool, t.offers("add")) == ((("Clerk", 3),), ["friend"])
    t.play("roll", by="Ann", dice="411")
    t.play("begin heat", by="Bo")
    assert (t.left(), t.crew.heat, t.offers("pay-with", "Bo")) == (2, 3, [])


@pytest.mark.ruling("DT4")
def test_the_hunting_grounds_give_the_whole_crew_one_even_in_free_play():
    t = Downtime(begin=False, hunting_grounds="The docks")
    t.submit("Ann", "late-activity")
    assert t.moves("Ann") == ["done"]
    t.submit("Ann", "acquire", name="A boat")
    assert "Hunting grounds" in t.match.label("p1", "roll")
    t.play("roll", dice="44")
    assert (t.stage, t.assets) == ("floor", {"A boat": 0})
    assert "late-activity" not in t.forms("Bo")


@pytest.mark.ruling("DT5")
def test_the_gm_gives_takes_and_skips():
    t = Downtime(ann={"traumas": ("Cold",)})
    t.submit("GM", "activity-count", who="Bo", change="give")
    t.submit("GM", "activity-count", who="Ann", change="take")
    assert (t.left("Ann"), t.left("Bo")) == (1, 3)
    t.submit("GM", "activity-count", who="Ann", change="skip")
    assert t.waiting == ["Bo"]
    assert "activity-count" not in t.forms("Bo")
    t.finish()
    assert (t.stress("Ann"), len(t.told("correction"))) == (0, 3)


@pytest.mark.ruling("DT5")
@pytest.mark.parametrize(("spare", "stress"), [(False, 1), (True, 0)])
def test_the_gm_ends_it_early_and_a_roll_stands(spare, stress):
    t = Downtime(heat=5, coin=3, ann={"traumas": ("Cold",)})
    t.do("heat", dice="41")
    t.play("begin heat", by="Bo")
    t.submit("GM", "end-activities", spare=spare)
    assert (t.stage, t.crew.heat, t.stress("Ann")) == ("floor", 3, stress)


def test_someone_who_is_done_can_come_back_until_the_gm_moves_on():
    t = Downtime()
    t.play("done", "done")
    assert t.waiting == ["GM"]
    t.submit("Ann", "not-done")
    assert t.waiting == ["Ann"]


def test_an_entanglement_can_spend_one_beforehand():
    t = Downtime(begin=False)
    for _ in range(2):
        assert allowances.can_spend(t.match, "p1")
        allowances.spend(t.match, "p1")
    assert not allowances.can_spend(t.match, "p1")
    t.open()
    assert (t.left("Ann"), t.left("Bo")) == (0, 2)


@pytest.mark.ruling("DT28")
def test_a_flashback_is_one_activity_for_a_coin_whatever_was_left_unused():
    t = Downtime(coin=1)
    t.do("train insight")
    t.finish()
    t.flash_back()
    assert t.waiting == ["Ann"]
    assert "only once" in t.refusal("Ann", "begin train insight")
    t.do("train prowess")
    assert (t.stage, t.crew.coin) == ("floor", 0)
    assert not activities.can_flash_back(t.match, "p1")


@pytest.mark.ruling("DT28")
def test_an_abilitys_unused_activity_pays_for_one_flashback():
    t = Downtime(ann={"abilities": gift("activities")})
    use_the_free_ones(t)
    t.finish()
    t.flash_back()
    t.play("done")
    t.flash_back()
    t.do("train resolve")
    assert (t.sheet("Ann").xp.resolve, activities.can_flash_back(t.match, "p1")) == (1, False)


@pytest.mark.ruling("DT21")
def test_putting_a_scoundrel_aside_does_not_spare_them_their_vice():
    t = Downtime(ann={"traumas": ("Cold", "Haunted")})
    careers.keep(t.match, "p1", (t.sheet("Ann"), replace(t.sheet("Ann"), name="Idle")))
    t.set("Ann", name="Dee", traumas=())
    t.finish()
    assert [each.stress for each in careers.reserve(t.match, "p1")] == [2, 0]
