"""Gangs and experts."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest
from msgspec.structs import replace

from backroom.games.blades.content.abilities import Ability
from backroom.games.blades.rules.crew import chores, cohorts
from tests.games.blades.crew.table import DOCTOR, THUGS, crew, gives, having


def sent(cohort=THUGS, **sheet):
    table = crew(cohorts=(cohort,), **sheet)
    table.submit("Ann", "cohort-send", goal="Clear the alley")
    return table


def dice(table):
    return [roll["dice"] for roll in table.asked["rolls"]]


def test_an_expert_is_one_person_with_a_level_more():
    shown = crew(tier=2, cohorts=(DOCTOR,)).shown["cohorts"][0]
    assert (shown["quality"], shown["scale"], shown["people"]) == (3, 0, "1 person")


def test_scale_is_added_to_gangs_of_the_named_type():
    rovers = replace(THUGS, name="Crew", types=("Rovers",))
    rooms = having(gives("cohort-scale", kinds=("thugs", "Doctor")))
    table = crew(tier=1, cohorts=(THUGS, rovers, DOCTOR), claims=rooms)
    assert [each["scale"] for each in table.shown["cohorts"]] == [2, 1, 0]


def test_elite_dice_count_only_for_their_type():
    both = replace(THUGS, types=("Rovers", "Thugs"))
    assert dice(sent(both, tier=2, upgrades=(Ability("Elite thugs"),))) == [2, 3, 0]


def test_a_grant_with_a_condition_is_offered():
    table = sent(tier=1, upgrades=having(gives("dice", to=("cohort",), when="on the water")))
    assert dice(table) == [1, 0]
    table.pick("Gift 0: +1d")
    assert dice(table) == [2, 1]
    table.pick("Roll 2d", dice="66")
    assert table.told("cohort_roll", "result") == [3]


@pytest.mark.parametrize("tier", range(5))
def test_the_odds_are_those_of_every_way_that_the_dice_can_fall(tier):
    def reading(faces):
        top = max(faces) if tier else min(faces)
        if tier and faces.count(6) > 1:
            return "Critical"
        return "6" if top == 6 else "4/5" if top > 3 else "1–3"

    ways = Counter(map(reading, product(range(1, 7), repeat=tier or 2)))
    rows = sent(tier=tier).asked["rolls"][0]["odds"]
    expected = {x["label"]: Fraction(ways[x["label"]], ways.total()) for x in rows}
    assert {x["label"]: Fraction(x["exact"]) for x in rows} == expected


def test_real_dice_are_asked_of_whoever_rolls():
    table = sent(tier=1)
    table.submit("Ann", "real_dice", on=True)
    table.play("send 1", by="Ann")
    assert "for Lads" in table.prompt("Ann")
    table.submit("Ann", "dice", faces="5")
    assert table.told("cohort_roll", "result") == [1]


def test_an_errand_can_be_called_off():
    table = sent()
    table.play("send nobody", by="GM")
    assert (table.stage, table.told("cohort_roll")) == ("floor", [])


@pytest.mark.ruling("CR14")
def test_harm_adds_up_and_so_do_its_penalties():
    table = crew(tier=2, cohorts=(THUGS,))
    for pool in (2, 1):
        table.submit("GM", "cohort-harm", levels="1")
        table.submit("GM", "cohort-send")
        assert (dice(table)[0], "Weakened" in table.asked["rolls"][0]["note"]) == (pool, True)
        table.play("send nobody")
    table.submit("GM", "cohort-harm", levels="1")
    assert "cohort-send" not in table.forms("Ann")
    table.submit("GM", "cohort-harm", levels="3")
    assert table.shown["cohorts"][0]["condition"].startswith("Destroyed")


def test_armor_takes_a_level_off_once_between_downtimes():
    table = crew(cohorts=(THUGS,))
    table.set("Ann", abilities=having(gives("cohort-armor", when="you lead them")))
    table.submit("GM", "cohort-harm", levels="2", armor=True)
    assert table.crew.cohorts[0].harm == 1
    assert "armor" in table.refused_form("GM", "cohort-harm", armor=True)
    table.do(cohorts.rest)
    table.submit("GM", "cohort-harm", armor=True)
    assert table.crew.cohorts[0].harm == 0


def test_downtime_heals_a_level_but_not_the_destroyed():
    table = crew(cohorts=tuple(replace(THUGS, name=f"No {n}", harm=n) for n in range(5)))
    table.do(cohorts.rest)
    assert [each.harm for each in table.crew.cohorts] == [0, 0, 1, 2, 4]


@pytest.mark.ruling("CR15")
def test_a_replacement_is_paid_for_with_the_first_of_two_activities():
    table = crew(tier=1, coin=4, cohorts=(replace(THUGS, harm=4),))
    table.do(chores.work, "p2", "cohort-1")
    assert (table.crew.coin, table.crew.cohorts[0].harm) == (1, 4)
    table.do(cohorts.rest)
    table.do(chores.work, "p1", "cohort-1")
    assert (table.crew.coin, table.crew.cohorts, chores.pending(table.match)) == (1, (THUGS,), [])
