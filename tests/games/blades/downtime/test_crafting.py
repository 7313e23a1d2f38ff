"""Designs, crafting and its drawbacks, and rituals."""

import pytest

from tests.games.blades.downtime.table import Downtime, gift

OCCULTIST = {"abilities": gift("rituals")}


def knowing(design=None, **crew):
    t = Downtime(**crew)
    t.submit("Ann", "invent", name="Smoke", known=True, **design or {})
    return t


def with_ritual(**ritual):
    t = Downtime(ann=OCCULTIST)
    t.submit("Ann", "ritual", name="Ward", known=True, **ritual)
    return t


@pytest.mark.ruling("DT22", "DT13")
def test_a_design_is_studied_as_a_project_and_only_those_who_learn_it_can_craft_it():
    t = Downtime(rep=2, ann={"abilities": gift("result", to=("craft",))})
    t.submit("Ann", "invent", name="Smoke", does="Blinds a room", segments=3)
    assert (t.ahead().pool, t.ahead().shifts) == ((("Study", 0),), (("A knack", 1),))
    assert "project j2" not in t.offers("begin", "Bo")
    t.play("roll", by="Ann", dice="44")
    assert ("craft d1" in t.offers("begin"), "craft d1" in t.offers("begin", "Bo")) == (True, False)
    t.submit("Bo", "learn", which="d1", segments=2)
    t.play("roll", by="Bo", dice="45")
    assert t.state.downtime.designs["d1"].known_by == ("Ann", "Bo")


@pytest.mark.ruling("DT22")
def test_a_workshop_and_each_coin_add_a_level_of_quality_beyond_a_critical():
    t = knowing(tier=1, coin=3, upgrades=gift("workshop"))
    t.do("craft d1", dice="6")
    assert t.label("keep") == "Keep it: Quality 3"
    t.play("buy 5")
    assert (t.assets, t.crew.coin) == ({"Smoke": 6}, 0)


@pytest.mark.ruling("DT23")
def test_each_stage_of_something_complex_must_reach_the_minimum():
    t = knowing({"stages": 2, "minimum": 2}, tier=2, rep=1)
    t.do("craft d1", dice="4")
    t.do("craft d1", dice="1")
    assert t.assets == {}
    t.do("craft d1", dice="6")
    assert (t.assets, t.state.downtime.stages) == ({"Smoke": 2}, {})


@pytest.mark.ruling("DT30")
def test_whatever_is_alchemical_is_used_up():
    t = knowing({"craft": "alchemical"})
    t.do("craft d1", dice="4")
    t.submit("Bo", "use-asset", asset="a2")
    assert t.assets == {}


@pytest.mark.ruling("DT30")
def test_something_conspicuous_costs_one_heat_in_each_score():
    t = knowing({"conspicuous": True})
    t.do("craft d1", dice="4")
    for heat in (1, 2):
        t.finish()
        for _ in range(2):
            t.submit("Ann", "use-asset", asset="a2")
        assert t.crew.heat == heat
        t.open()


@pytest.mark.ruling("DT30")
def test_something_unreliable_rolls_its_quality():
    t = knowing({"unreliable": True, "volatile": True}, tier=2)
    t.do("craft d1", dice="6")
    with t.chance("521"):
        t.match.submit("p1", "use-asset", {"asset": "a2"})
    assert t.told("quick_roll", "result") == [1]
    assert "side effect" in t.story[-2]


def test_the_gm_revises_and_strikes_off_a_design():
    t = knowing()
    t.play("begin craft d1", by="Ann")
    t.submit("GM", "invent", who="Bo", name="smoke", minimum=4)
    design = t.state.downtime.designs["d1"]
    assert (design.minimum, design.known_by, t.ahead().stake[1]) == (4, ("Ann",), 0)
    t.submit("GM", "forget", which="d1")
    assert t.refusal("Ann", "roll") == "That design is gone."


def test_a_long_answer_is_refused_and_not_cut():
    assert "301 characters" in Downtime().refused_form("Ann", "invent", name="X", does="a" * 301)


@pytest.mark.ruling("DT24")
def test_a_ritual_takes_the_ability_and_a_project_to_learn():
    t = Downtime(ann=OCCULTIST)
    assert "ritual" not in t.forms("Bo")
    assert "no ability" in t.refused_form("GM", "ritual", who="Bo", name="Ward")
    t.submit("Ann", "ritual", name="Ward", force=2, belief="The dead count my steps")
    t.play("roll", by="Ann", dice="66")
    assert (t.state.downtime.projects["j2"].segments, "ritual r1" in t.offers("begin")) == (
        8,
        False,
    )


@pytest.mark.ruling("DT24")
def test_a_claim_lowers_its_stress():
    t = with_ritual(stress=4)
    t.set_crew(claims=gift("ritual-stress", amount=-1))
    t.do("ritual r1")
    assert (t.stress(), t.left()) == (3, 1)


@pytest.mark.ruling("DT25")
def test_the_stress_comes_with_the_last_activity_and_a_primed_ritual_is_kept():
    t = with_ritual(stress=4, stages=2, primed=True)
    t.do("ritual r1")
    assert (t.stress(), t.assets) == (0, {})
    t.do("ritual r1")
    assert (t.stress(), t.assets) == (4, {"Ward": 4})


@pytest.mark.ruling("DT25")
def test_coin_helps_the_fortune_roll_and_not_the_action_roll():
    t = with_ritual(stress=2, dangerous=True, uncertain=True)
    t.set_crew(coin=1)
    t.do("ritual r1", dice="4")
    assert (t.told("ritual_danger", "who"), "back" in t.moves("Ann")) == (["Ann"], False)
    t.play("roll", "buy 2", by="Ann", dice="51")
    assert (t.told("activity_improved", "outcome"), t.left()) == (["Full effect"], 1)


@pytest.mark.ruling("DT25")
def test_a_dangerous_ritual_fails_on_a_bad_roll():
    t = with_ritual(stress=2, dangerous=True, uncertain=True)
    t.do("ritual r1", dice="3")
    assert (t.stress(), t.told("ritual"), "done" in t.moves("Ann")) == (2, [], True)
