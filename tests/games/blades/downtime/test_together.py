"""Everyone takes activities at once, and nobody's move disturbs another."""

import random

import pytest

from backroom import load_match
from backroom.games.blades.content.crews import Cohort
from tests.games.blades.downtime.table import Downtime, gift, harm


def standing_of_bo(t):
    m = t.match
    return m.question("p2"), m.moves("p2"), [form.name for form in m.forms("p2")]


@pytest.mark.ruling("DT1")
def test_a_whole_activity_leaves_anothers_question_and_forms_standing():
    t = Downtime(heat=8, ann={"stress": 1, "coin": 1})
    before = standing_of_bo(t)
    for move, dice in [
        ("begin heat", ""),
        ("add friend", ""),
        ("roll", "111"),
        ("buy 1", ""),
        ("begin vice", ""),
        ("roll", "6"),
        ("overindulge trouble", ""),
        ("done", ""),
    ]:
        t.play(move, by="Ann", dice=dice)
        assert standing_of_bo(t) == before
    t.match.play("p2", "begin heat", question=before[0])
    assert t.waiting == ["Bo"]


@pytest.mark.ruling("DT1")
def test_real_dice_hold_nobody_up():
    t = Downtime(heat=8)
    t.submit("Ann", "real_dice", on=True)
    before = standing_of_bo(t)
    t.do("heat")
    assert (t.waiting, standing_of_bo(t)) == (["Ann", "Bo"], before)
    asked = t.match.question("p1")
    t.do("heat", by="Bo", dice="11")
    assert t.match.question("p1") == asked
    assert "2 dice" in t.refused_form("Ann", "activity-dice", faces="6")
    reveals = t.match.reveals
    t.submit("Ann", "activity-dice", faces="66")
    assert (t.crew.heat, t.match.reveals) == (2, reveals + 1)


def test_the_table_can_roll_in_place_of_real_dice():
    t = Downtime(heat=4)
    t.submit("Ann", "real_dice", on=True)
    t.do("heat")
    assert t.moves("Ann") == ["roll"]
    t.play("roll", by="Ann", dice="41")
    assert t.crew.heat == 2


@pytest.mark.ruling("DT1")
def test_a_trauma_is_named_without_stopping_the_others():
    t = Downtime(ann={"stress": 8, "harm": harm(1)})
    before = standing_of_bo(t)
    t.play("begin recover alone", by="Ann")
    assert "brings trauma" in t.match.label("p1", "roll")
    t.play("roll", by="Ann", dice="11")
    assert standing_of_bo(t) == before
    t.play("trauma cold", by="Ann")
    assert (t.sheet("Ann").traumas, t.status("Ann"), t.left()) == (("Cold",), "active", 1)


def test_a_choice_that_a_teammate_has_made_pointless_costs_nothing():
    t = Downtime(heat=1)
    t.play("begin heat", by="Ann")
    t.do("heat", by="Bo", dice="11")
    assert t.refusal("Ann", "roll") == "The crew has no heat."
    t.play("back", by="Ann")
    assert t.left() == 2


def test_the_last_coin_is_not_replaced_by_rep_unasked():
    t = Downtime(coin=1, rep=1)
    for who in ("Ann", "Bo"):
        t.do("train insight", by=who)
        t.do("train prowess", by=who)
        t.play("begin train resolve", by=who)
    t.play("roll", by="Bo")
    assert "no longer be paid for" in t.refusal("Ann", "roll")
    t.play("pay-with rep", "roll", by="Ann")
    assert (t.crew.coin, t.crew.rep) == (0, 0)


def busy_table(**options):
    abilities = (
        *gift("activities", "Planner"),
        *gift("healer", "Medic"),
        *gift("project-ticks", "Reader", amount=2),
        *gift("dice", "Lucky", to=("project", "vice", "reduce-heat"), when="it rains"),
        *gift("armor-push", "Stubborn", to=("project",)),
    )
    return Downtime(
        ann={"stress": 7, "harm": harm(1, 2, 3), "traumas": ("Cold",), "abilities": abilities},
        heat=5,
        rep=3,
        coin=6,
        contact="Jo",
        hunting_grounds="Docks",
        claims=gift("income", "Den"),
        abilities=gift("cohort-activities", "Hands"),
        cohorts=(Cohort("Toughs", harm=2), Cohort("Spies", harm=4)),
        lair_found=2,
        **options,
    )


@pytest.mark.slow
@pytest.mark.ruling("DT31")
@pytest.mark.parametrize("gm", [True, False])
@pytest.mark.parametrize("seed", range(3))
def test_those_who_never_want_to_finish_still_do_in_a_bounded_match(gm, seed):
    t, rng = busy_table(gm=gm, bounded=True), random.Random(seed)
    for _ in range(300):
        if t.stage != "activities":
            break
        seat = rng.choice(t.match.waiting)
        moves = t.match.moves(seat)
        t.match.play(seat, rng.choice([x for x in moves if x not in ("done", "roll")] or moves))
        t.check()
    assert t.stage != "activities"
    assert load_match(t.match.save()).state == t.state
    assert all(t.story)
