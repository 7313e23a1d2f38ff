"""Incarceration."""

import pytest

from backroom.games.blades.content.abilities import Ability
from backroom.games.blades.content.sheets import Harm
from backroom.games.blades.rules.crew import prison
from tests.games.blades.crew.table import CrewTable, crew, gives, having


def convicted(**sheet):
    table = crew(**{"wanted": 2, "heat": 5, "tier": 2} | sheet)
    table.submit("Ann", "crew-fall")
    return table


@pytest.mark.ruling("CR17")
@pytest.mark.parametrize(("wanted", "missed"), [(0, 1), (1, 2), (2, 3), (3, 6), (4, None)])
def test_the_sentence_goes_by_the_wanted_level_before_it_falls(wanted, missed):
    table = convicted(wanted=wanted)
    table.play("serve", dice="41")
    assert (table.crew.heat, table.crew.wanted) == (0, max(0, wanted - 1))
    assert table.told("away", "scores") == [missed]
    assert (table.sheet("Ann").active, table.sheet("Ann").traumas) == (False, ())


@pytest.mark.ruling("CR16")
def test_someone_else_serves_with_no_roll():
    table = crew(wanted=3, heat=4)
    assert "choice" in table.refused_form("Ann", "crew-fall", who="Bo")
    table.match.submit("gm", "crew-fall", {"who": "none", "name": "Old Tom"})
    assert (table.stage, table.crew.heat, table.crew.wanted) == ("floor", 0, 2)
    assert table.story[-1].startswith("Old Tom takes the fall, and faces a year or two.")


def test_a_bad_roll_is_a_trauma():
    table = convicted()
    table.play("serve", dice="31")
    table.play(table.moves("Ann")[0], by="Ann")
    assert (len(table.sheet("Ann").traumas), table.sheet("Ann").fate) == (1, "away")


def test_a_cell_block_keeps_trauma_away():
    table = convicted(prison_claims=(Ability("Block"),))
    assert "trauma" not in table.asked["rolls"][0]["odds"][-1]["text"]
    table.play("serve", dice="31")
    assert (table.stage, table.sheet("Ann").traumas) == ("floor", ())


@pytest.mark.parametrize(("faces", "rep"), [("61", 0), ("66", 3)])
def test_a_good_roll_wins_a_claim_on_a_path_and_a_factions_favor(faces, rep):
    table = convicted()
    table.play("serve", dice=faces)
    assert table.labels() == ["Guards", "Ally"]
    table.pick("Guards", "Cult")
    assert (table.crew.rep, table.names("prison_claims")) == (rep, ["Guards"])
    assert table.statuses == {"cult": 1}


def test_an_allied_claim_is_another_types_and_not_turf():
    table = convicted()
    table.play("serve", dice="61")
    table.pick("Ally")
    assert table.labels() == ["Pit"]
    assert "turf" in table.refused_form("GM", "crew-write", name="Yard")
    table.pick("Pit")
    assert table.names("claims") == ["Pit"]


def test_the_pool_names_each_source_and_has_its_odds():
    (roll,) = convicted(tier=1, prison_claims=(Ability("Guards"),)).asked["rolls"]
    assert roll["pool"] == [["Tier", 1], ["Guards", 1]]
    assert [row["exact"] for row in roll["odds"]] == ["1/36", "5/18", "4/9", "1/4"]


def test_at_wanted_level_0_the_gm_may_choose_a_beating():
    assert convicted().refusal("GM", "beating") == "That is for wanted level 0."
    table = convicted(wanted=0)
    assert table.refusal("Ann", "beating") == "That is the GM’s choice."
    table.play("beating", by="GM")
    assert (table.harm("Ann"), table.status("Ann")) == ([("Beaten by the law", 3)], "active")
    assert (table.stage, table.crew.heat) == ("floor", 0)


def test_a_beating_that_would_kill_says_so():
    table = convicted(wanted=0)
    table.set("Ann", harm=(Harm("Shot", 3),))
    assert "fatal" in table.match.label("gm", "beating")


def test_someone_who_must_retire_can_take_the_fall():
    table = crew(wanted=2, tier=1)
    table.set("Ann", fate="retired")
    table.submit("Ann", "crew-fall")
    table.play("serve", dice="2")
    assert (table.stage, table.crew.wanted, table.sheet("Ann").fate) == ("floor", 1, "retired")
    assert "crew-fall" not in table.forms("Ann")


def test_without_a_gm_no_die_is_had_for_the_saying():
    gift = having(gives("dice", to=("incarceration",), when="you know the warden"))
    table = CrewTable(gm=False).give(wanted=1, upgrades=gift)
    table.do(prison.steps, "p1")
    assert (table.waiting, table.moves()) == (["Ann"], ["serve"])
    assert "bonus gift_0-1" in convicted(upgrades=gift).moves("Ann")
