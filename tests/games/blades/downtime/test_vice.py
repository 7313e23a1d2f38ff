"""Indulging a vice, overindulging, and going without."""

import pytest

from backroom.games.blades.rules.downtime import sequence
from tests.games.blades.downtime.table import Downtime, harm


def overindulged(**options):
    t = Downtime(ann={"stress": 2, "purveyor": "Mother Gin", "harm": harm(2)}, **options)
    t.do("vice", dice="3")
    return t


@pytest.mark.ruling("DT18")
def test_the_lowest_attribute_rolls_and_clearing_exactly_all_is_safe():
    t = Downtime(ann={"stress": 4, "actions": {"prowl": 1, "wreck": 1, "study": 1}})
    t.play("begin vice", by="Ann")
    assert t.ahead().pool == (("Resolve", 0),)
    t.play("roll", by="Ann", dice="64")
    assert (t.stress(), t.offers("overindulge")) == (0, [])


@pytest.mark.ruling("DT18")
def test_a_push_counts_towards_the_stress_that_is_cleared_and_may_not_bring_trauma():
    t = Downtime(ann={"stress": 4})
    t.do("vice", "add push", dice="61")
    assert (t.stress(), t.offers("overindulge")) == (0, [])
    t.set("Ann", stress=7)
    t.play("begin vice", by="Ann")
    assert t.offers("add") == ["friend"]


@pytest.mark.ruling("DT19")
@pytest.mark.parametrize(("stress", "offered"), [(3, []), (4, ["4"]), (5, ["5"]), (8, ["5", "6"])])
def test_coin_raises_the_die_but_never_to_overindulgence(stress, offered):
    t = Downtime(coin=4, ann={"stress": stress})
    t.do("vice", dice="2")
    assert t.offers("buy") == offered


@pytest.mark.ruling("DT20")
def test_bragging_is_two_heat():
    t = overindulged()
    assert t.offers("overindulge") == ["trouble", "brag", "lost", "tapped"]
    t.play("overindulge brag")
    assert (t.stress(), t.crew.heat) == (0, 2)


@pytest.mark.ruling("DT20")
def test_trouble_comes_after_the_activities():
    t = overindulged()
    t.play("overindulge trouble")
    assert t.stage == "activities"
    t.finish()
    assert t.stage == "entangle"


@pytest.mark.ruling("DT20")
def test_someone_lost_misses_a_score_and_comes_back_healed():
    t = overindulged()
    t.play("overindulge lost")
    assert (t.waiting, t.sheet("Ann").active) == (["Bo"], False)
    t.finish()
    t.match.push(*sequence.steps(t.match, won=False))
    t.match.advance(None, None)
    assert (t.sheet("Ann").active, t.harm()) == (True, [])


@pytest.mark.ruling("DT20")
@pytest.mark.parametrize("gm", [True, False])
def test_someone_cut_off_must_find_a_new_purveyor(gm):
    t = overindulged(gm=gm, rep=1)
    assert ("lost" in t.offers("overindulge")) == gm
    t.play("overindulge tapped")
    t.set("Ann", stress=5)
    assert "cut you off" in t.refusal("Ann", "begin vice")
    if gm:
        t.submit("Ann", "purveyor", name="The Lotus")
    else:
        t.do("purveyor")
    assert ("vice" in t.offers("begin"), t.left()) == (True, gm)


@pytest.mark.ruling("DT21")
def test_an_ignored_vice_costs_a_stress_for_each_trauma():
    t = Downtime(ann={"traumas": ("Cold", "Haunted")})
    assert t.match.label("p1", "done") == "Done, and take 2 stress for an ignored vice"
    t.finish()
    assert (t.stress("Ann"), t.stress("Bo")) == (2, 0)


@pytest.mark.ruling("DT21")
def test_a_trauma_satisfies_it_for_one_downtime():
    t = Downtime(ann={"traumas": ("Cold",), "vice_met": True})
    t.finish()
    assert t.stress() == 0
    t.open()
    t.finish()
    assert t.stress() == 1


def test_indulging_satisfies_it_and_ignoring_it_can_bring_trauma():
    t = Downtime(ann={"traumas": ("Cold",), "stress": 8})
    t.set("Bo", traumas=("Cold",), stress=8)
    t.do("vice", dice="1")
    t.finish()
    assert (t.stress("Ann"), t.stage, t.waiting) == (7, "trauma", ["Bo"])
