"""Loads, declared items and armor."""

import pytest

from backroom.games.blades.rules.characters import load
from tests.games.blades.characters.table import Careers, gift, without_a_gm
from tests.games.blades.table import final


def test_everyone_chooses_at_once_and_no_answer_voids_anothers_question():
    table = Careers()
    table.ask_loads()
    question = table.match.question("p2")
    assert table.waiting == ["Ann", "Bo", "GM"]
    table.play("load light", by="Ann")
    assert table.match.question("p2") == question
    table.play("load heavy", by="Bo")
    assert (table.stage, table.career("Bo")["burden"]["limit"]) == ("floor", 6)


def test_the_gm_can_go_on_and_an_empty_seat_holds_nobody_up():
    table = Careers("Ann Bo Cy", cast=False)
    table.play("be ann", by="Ann")
    table.play("be bo", by="Bo")
    table.ask_loads()
    table.play("load light", by="Ann")
    table.play("go-on")
    assert (table.sheet("Ann").load, table.sheet("Bo").load) == ("light", "normal")
    table.ask_loads()
    table.play("load light", "load light")
    assert table.stage == "floor"


def test_items_are_declared_up_to_the_load():
    table = Careers()
    table.set_out("light")
    table.carry("Pike", "knife", "Picks")
    assert table.story[-1] == "Ann has brought: Picks (load 3 of 3)."
    refusal = table.refused_form("Ann", "carry", item="Crowbar")
    assert refusal == "Crowbar would make 4 load, and a light load allows 3."
    assert "already declared" in table.refused_form("Ann", "carry", item="Picks")
    assert "did you mean 'Saw'" in table.refused_form("Ann", "carry", item="Saws")
    assert "Saw" in table.career()["burden"]["barred"]


@pytest.mark.ruling("PC8")
def test_rigging_is_free_load_in_each_of_its_kinds():
    table = Careers()
    table.found_crew(upgrades=gift("load", amount=2, kinds=("Weapons", "Tools")))
    table.set_out("light")
    table.carry("Pike", "Saw", "Knife", "Armor")
    assert (table.career()["burden"]["weight"], table.career()["burden"]["limit"]) == (3, 3)


@pytest.mark.ruling("PC9")
def test_coin_is_load_and_what_is_found_can_encumber():
    table = Careers()
    table.set_out("light")
    table.carry("coin")
    assert "no more coin" in table.refused_form("Ann", "carry", item="coin")
    table.submit("Ann", "pick-up", name="Strongbox", load=5)
    assert not table.career()["burden"]["encumbered"]
    table.submit("Ann", "pick-up", name="Bust", load=3)
    assert table.career()["burden"]["encumbered"]
    assert "more than 9" in table.refused_form("Ann", "pick-up", name="Vase", load=1)
    table.submit("Ann", "erase", part="carried", name="Bust")
    assert table.career()["burden"]["weight"] == 6


@pytest.mark.ruling("PC7")
def test_armor_is_declared_as_it_is_marked_and_restored_with_the_next_load():
    table = Careers()
    table.set_out()
    table.inflict(kind="harm", severity="3", resist="prowess")
    assert table.label("armor").startswith("Declare Armor (2 load) and mark it")
    table.play("armor")
    assert table.label("armor").startswith("Declare Heavy armor (5 load)")
    table.play("armor")
    assert "armor" not in table.moves("Ann")
    table.play("accept")
    ann = table.sheet("Ann")
    assert ([x.name for x in ann.carried], ann.armor, ann.armor_used) == (["Heavy armor"], 2, 2)
    assert "stays declared" in table.refused_form(
        "Ann", "erase", part="carried", name="Heavy armor"
    )
    table.end_score()
    assert table.sheet("Ann").armor_used == 2
    table.set_out()
    assert (table.sheet("Ann").armor, table.sheet("Ann").armor_used) == (0, 0)


@pytest.mark.ruling("PC7")
def test_a_full_load_has_no_room_for_armor():
    table = Careers()
    table.set_out("light")
    table.carry("Pike")
    table.inflict(kind="harm", resist="prowess")
    assert "armor" not in table.moves("Ann")


@pytest.mark.ruling("PC7")
def test_with_no_armor_to_declare_the_sheets_own_boxes_stand():
    table = final()
    table.set("Bo", armor_used=2)
    table.submit("Bo", "load", load="light")
    assert (table.sheet("Bo").armor, table.sheet("Bo").armor_used) == (2, 0)
    assert "load" not in table.forms("Bo")


def test_special_armor_and_loads_are_restored_as_downtime_begins():
    table = Careers()
    table.set_out()
    table.carry("Knife")
    table.set("Ann", special_armor_used=True)
    table.end_score()
    ann = table.sheet("Ann")
    assert (ann.special_armor_used, ann.load, ann.carried) == (False, None, ())


@pytest.mark.ruling("PC11")
@pytest.mark.parametrize(
    ("ann", "bo", "dice"), [("light", "light", 1), ("light", "normal", 0), ("light", "heavy", -1)]
)
def test_without_a_gm_loads_bear_on_the_engagement(ann, bo, dice):
    for table, expected in ((without_a_gm(), dice), (Careers(), 0)):
        table.set("Ann", load=ann)
        table.set("Bo", load=bo)
        assert sum(n for _, n in load.engagement_dice(table.match)) == expected
