"""The SRD's worked examples of downtime, crafting and rituals."""

import pytest

from backroom.games.blades.content.sheets import Harm
from tests.games.blades.downtime.table import Downtime, gift, harm

OCCULTIST = {"abilities": gift("rituals")}


def test_a_healer_of_quality_2_rolls_a_6_and_a_coin_makes_it_five_segments():
    t = Downtime(ann={"coin": 1, "harm": (Harm("Leg", 3), Harm("Bruises", 1))})
    t.submit("Ann", "healer", name="A witch", quality=2)
    t.play("roll", by="Ann", dice="62")
    assert t.label("keep") == "Keep it: 3 segments"
    t.play("buy 3")
    assert (t.harm(), t.sheet("Ann").healing, t.sheet("Ann").coin) == ([("Leg", 2)], 1, 0)


def test_a_fast_healer_has_a_clock_of_three_and_a_die_more():
    vigor = (*gift("healing", "Vigor"), *gift("dice", "Stamina", to=("recover",)))
    t = Downtime(ann={"abilities": vigor, "harm": harm(1)})
    t.do("recover alone", dice="6")
    assert t.harm() == []


def test_uniforms_of_tier_4_take_two_coin_a_level_beyond_a_critical():
    t = Downtime(tier=1, coin=3)
    t.submit("Ann", "acquire", name="Uniforms", minimum=4)
    t.play("roll", by="Ann", dice="6")
    labels = ["Keep it: Quality 2: not good enough", "Spend 3 coin: Quality 4"]
    assert [t.label(each) for each in t.moves()] == labels
    t.play("buy 4")
    assert (t.assets, t.crew.coin) == ({"Uniforms": 4}, 0)


def test_a_sword_in_pawn_is_a_clock_of_8_worked_on_with_sway():
    t = Downtime(ann={"actions": {"sway": 3, "prowl": 4}})
    t.submit("Ann", "project", name="Redeem the sword", segments=8)
    t.play("with sway", "roll", by="Ann", dice="661")
    t.do("project j1", dice="611")
    assert t.told("project_done", "name") == ["Redeem the sword"]


def test_the_gm_suggests_a_project_of_six_segments():
    t = Downtime()
    t.submit("GM", "project", who="Ann", name="The vision", segments=6)
    t.do("project j1", dice="41")
    assert t.story[-1] == "“The vision”: 2 of 6."


def test_a_result_level_makes_a_1_to_3_a_4_5():
    t = Downtime(tier=2, ann={"abilities": gift("result", to=("asset", "reduce-heat"))})
    t.submit("Ann", "acquire", name="A coach")
    t.play("roll", by="Ann", dice="21")
    assert t.assets == {"A coach": 2}


def test_a_training_upgrade_makes_it_2_xp_on_its_own_track():
    t = Downtime(upgrades=gift("training", track="insight"))
    t.do("train insight")
    t.do("train playbook")
    assert (t.sheet("Ann").xp.insight, t.sheet("Ann").xp.playbook) == (2, 1)


@pytest.mark.ruling("DT24")
@pytest.mark.parametrize(("casting", "stress"), [(0, 11), (3, 8)])
def test_a_hurricane_of_force_6_and_range_5_costs_11_stress_or_8_over_some_hours(casting, stress):
    t = Downtime(ann=OCCULTIST)
    t.submit("Ann", "ritual", name="Storm", force=6, range=5, casting=casting, known=True)
    t.do("ritual r1")
    assert t.told("stress", "amount") == [stress]


@pytest.mark.ruling("DT26")
@pytest.mark.parametrize("more", [0, 2])
def test_a_ward_costs_at_least_3_stress_which_is_its_quality(more):
    t = Downtime(ann=OCCULTIST)
    t.submit("Ann", "ritual", name="Ward", stress=3, uncertain=True, known=True)
    t.do("ritual r1", *["power more"] * more)
    assert (t.stress(), t.ahead().pool) == (3 + more, (("Magnitude", 3 + more),))


def test_a_demons_wave_is_a_fortune_roll_of_6_dice():
    t = Downtime()
    force = t.match.guide()["downtime"]["magnitude"]["Force"]
    t.quick_roll("GM", force.index(next(x for x in force if "wall of water" in x)), "611111")
    assert t.told("quick_roll", "result") == [2]


@pytest.mark.ruling("DT22")
@pytest.mark.parametrize(("work", "minimum"), [("simple", 3), ("significant", 4), ("special", 5)])
def test_a_modification_needs_one_two_or_three_above_the_tier(work, minimum):
    t = Downtime(tier=2, coin=9)
    t.submit("Ann", "craft", name="A rifle", work=work)
    t.play("roll", by="Ann", dice="4")
    t.play(t.moves("Ann")[1])
    assert (t.assets, t.crew.coin) == ({"A rifle": minimum}, 9 - (minimum - 2))
