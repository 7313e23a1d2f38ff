"""Planning, the engagement roll, and the position that it sets."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tests.games.blades.job.table import JobTable, gift
from tests.games.blades.table import Table, final


@pytest.mark.ruling("SC1")
def test_a_score_goes_from_its_target_to_the_engagement_roll():
    table = JobTable()
    table.play("plan-score")
    assert (table.job["phase"], table.waiting) == ("plan", ["GM"])
    table.submit("GM", "target", goal="Rob the mint", target=table.keys["Watch"])
    assert table.waiting == ["Ann", "Bo", "GM"]
    table.submit("Bo", "plan", plan="stealth", detail="The coal chute")
    assert table.stage == "loads"
    table.play("load light", "load heavy")
    table.play("engage", dice="5")
    assert (table.stage, table.job["phase"]) == ("floor", "score")
    assert table.job["score"] == {
        "goal": "Rob the mint",
        "target": "Watch",
        "tier": 3,
        "claim": None,
        "plan": "stealth",
        "detail": "The coal chute",
        "position": "risky",
    }
    assert "under way" in table.refusal("GM", "plan-score")


@pytest.mark.ruling("SC1")
def test_a_plan_can_be_called_off_and_its_roll_skipped_or_overruled():
    table = JobTable().plan()
    table.play("call-off")
    assert (table.stage, table.state.job) == ("floor", None)
    table.plan().play("engage", dice="1")
    table.submit("GM", "engagement-result", result="six")
    assert table.job["score"]["position"] == "controlled"
    assert table.story[-1].startswith("The GM overrules the engagement roll")


def test_only_a_faction_has_a_hold_to_reduce():
    table = JobTable()
    table.play("plan-score")
    assert "Only a faction" in table.refused_form("GM", "target", weakens=True)


@pytest.mark.ruling("SC2")
def test_each_advantage_is_a_die_and_each_disadvantage_takes_one():
    table = JobTable().plan(target="Watch")
    assert table.engagement == {"Luck": 1}
    assert "lower_tier" not in table.offered("GM", "engagement")
    table.submit("GM", "engagement", bold=True, weak_spot=True, friends=True)
    table.submit("GM", "engagement", higher_tier=True)
    assert table.job["roll"]["dice"] == 3
    table.submit("Bo", "engagement-reason", reason="A riot", dice="-1")
    assert (table.engagement["A riot"], table.job["roll"]["dice"]) == (-1, 2)
    assert table.story[-1] == "Bo gives the engagement roll -1d: A riot."
    table.submit("GM", "engagement", reason_1=False, bold=False)
    assert table.job["roll"]["dice"] == 2
    assert "engagement" not in table.forms("Ann")


@pytest.mark.ruling("SC2")
def test_claims_and_abilities_count_once_and_only_for_their_plans():
    maps = gift("Maps", "dice", to=("engagement",), plans=("stealth",))
    web = gift("Web", "dice", to=("engagement",), when="if you cased it")
    table = JobTable(claims=(maps, gift("Knack", "dice")))
    for name in ("Ann", "Bo"):
        table.set(name, abilities=(web,))
    table.plan("assault")
    assert table.engagement == {"Luck": 1}
    table.play("call-off")
    table.plan("stealth")
    table.play("use web-1", by="Ann")
    assert table.engagement == {"Luck": 1, "Maps": 1, "Web": 1}
    assert table.waiting == ["Ann", "GM"]
    table.play("drop web-1", by="Ann")
    assert table.engagement == {"Luck": 1, "Maps": 1}


def test_a_result_level_moves_the_position():
    table = JobTable(abilities=(gift("Poise", "result", to=("engagement",)),)).plan()
    assert table.job["roll"]["odds"][-1]["chance"] == 0
    table.play("engage", dice="2")
    assert table.job["score"]["position"] == "risky"


@pytest.mark.parametrize("dice", [0, 1, 2, 3])
def test_the_odds_are_those_of_every_roll_counted(dice):
    table = JobTable().plan()
    table.submit("GM", "engagement", complex=dice == 0, bold=dice > 1, friends=dice > 2)
    counted = Counter()
    for faces in product(range(1, 7), repeat=dice or 2):
        best = max(faces) if dice else min(faces)
        critical = dice and faces.count(6) > 1
        counted["Critical" if critical else "6" if best == 6 else "4/5" if best > 3 else "1–3"] += 1
    for row in table.job["roll"]["odds"]:
        assert Fraction(row["exact"]) == Fraction(counted[row["label"]], counted.total())


@pytest.mark.ruling("SC3")
def test_without_a_gm_the_dice_follow_from_the_score_or_are_paid_for():
    table = JobTable(gm=False, coin=1)
    table.shift("Rats", -3)
    table.set("Ann", abilities=(gift("Web", "dice", to=("engagement",), when="if cased"),))
    table.plan_authored(tier=2, favored=("stealth",))
    assert table.engagement == {
        "Luck": 1,
        "It hits a weak spot": 1,
        "Enemies interfere": -1,
        "A target of higher Tier": -1,
    }
    table.play("use bold", "use friends", by="Bo")
    table.play("use web-1", by="Ann")
    table.play("engage", dice="111")
    assert (table.crew.coin, table.stress("Ann"), table.state.job.more_heat) == (0, 1, 2)


@pytest.mark.ruling("SC4")
@pytest.mark.parametrize(
    ("faces", "position"),
    [("31", "desperate"), ("41", "risky"), ("62", "controlled"), ("66", "controlled")],
)
def test_the_call_starts_from_the_engagement_roll(faces, position):
    table = JobTable().plan()
    table.submit("GM", "engagement", bold=True)
    table.play("engage", dice=faces)
    assert ("past the first obstacle" in table.story[-1]) == (faces == "66")
    table.play("act prowl", by="Ann")
    assert table.offered("GM", "call")["position"] == position
    assert position in table.prompt("GM")


def act(table, who, faces):
    table.play("act prowl", by=who)
    usual = table.offered("GM", "call")["position"]
    table.submit("GM", "call")
    table.roll(faces)
    return usual


@pytest.mark.ruling("SC4")
def test_it_holds_for_each_first_action_until_someone_makes_a_second():
    table = JobTable("Ann Bo Cy").plan()
    table.play("engage", dice="1")
    calls = [act(table, *each) for each in (("Ann", "61"), ("Bo", "6"), ("Ann", "61"), ("Cy", "6"))]
    assert calls == ["desperate", "desperate", "risky", "risky"]


@pytest.mark.ruling("SC4")
def test_a_new_scene_ends_it():
    table = JobTable().plan()
    table.play("engage", "new-scene", dice="1")
    assert act(table, "Ann", "61") == "risky"


@pytest.mark.ruling("SC7")
def test_a_table_with_no_crew_may_plan_and_still_has_its_respite():
    table = final()
    assert table.view["job"] is None
    table.play("plan-score", "target", "plan social", "go-on")
    table.play("engage", dice="6")
    assert table.view["job"]["downtime"] is False
    table.play("end-score")
    assert (table.stage, table.view["job"]) == ("respite", None)


def test_the_quick_start_sheet_has_none_of_it():
    table = Table()
    assert table.moves("GM") == ["new-scene", "end-score", "end"]
    assert "final edition" in table.refusal("Ann", "flashback")
    assert "final edition" in table.refusal("GM", "plan-score")
