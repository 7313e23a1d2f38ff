"""Crew XP, advances and upgrades."""

import pytest
from msgspec.structs import replace

from backroom.games.blades.rules import abilities
from backroom.games.blades.rules.characters import careers
from backroom.games.blades.rules.crew import advances, claims
from backroom.games.blades.state.job import Job
from tests.games.blades.crew.table import THUGS, CrewTable, crew


def advancing(**sheet):
    table = crew(advances=1, **sheet)
    table.submit("Ann", "crew-advance")
    return table


@pytest.mark.ruling("CR11")
def test_ten_xp_are_an_advance_and_profits_and_the_rest_carries_over():
    table = crew(xp=7, tier=1)
    careers.keep(table.match, "p1", (replace(table.sheet("Ann"), name="Di", stash=39),))
    table.do(advances.session_steps)
    table.play("crew-xp 2", "crew-xp 0", "crew-xp 1")
    assert table.crew.xp == 7
    table.play("crew-xp 2")
    assert (table.crew.xp, table.stage) == (2, "crew_advance")
    assert (table.sheet("Ann").stash, table.sheet("Bo").stash) == (3, 3)
    assert careers.reserve(table.match, "p1")[0].stash == 40


@pytest.mark.ruling("CR12")
@pytest.mark.parametrize(
    ("job", "answers"),
    [
        (Job(won=True), [1, 0, 1, 1]),
        (Job(won=True, tier=1, quiet=True), [1, 1, 0, 1]),
        (Job(won=True, tier=5, high_profile=True), [1, 2, 2, 1]),
        (Job(won=False, tier=1), [0, 1, 0, 1]),
    ],
)
def test_without_a_gm_what_happened_answers_the_questions(job, answers):
    table = CrewTable(gm=False).give()
    table.do(advances.note_score, job)
    for _ in range(2):
        table.do(advances.session_steps)
    assert [list(x) for x in table.told("crew_review", "answers")] == [answers, [0, 0, 0, 0]]
    assert table.crew.xp == sum(answers)


def test_with_a_gm_what_happened_is_only_a_suggestion():
    table = crew(reputation="Daring")
    table.do(advances.note_score, Job(won=True))
    table.do(claims.seize, "Alley")
    table.do(advances.session_steps)
    review = table.asked["review"]
    assert [x["counted"] for x in review] == [1, 0, 1, 2]
    assert (review[0]["text"], "Daring" in review[2]["text"]) == ("You stole something.", True)
    assert table.match.view("p1")["suggested"] == "crew-xp 1"
    table.play("crew-xp 2", "crew-skip")
    assert (table.crew.xp, table.crew.deeds, table.stage) == (2, (0, 0, 0, 0), "floor")


def test_with_no_crew_there_is_nothing_to_ask():
    table = CrewTable()
    table.do(advances.mark, 2, "payback")
    assert advances.session_steps(table.match) == advances.development_steps(table.match) == []


def test_an_ability_is_taken_once():
    table = crew(advances=2)
    table.submit("Ann", "crew-advance")
    table.pick("Quiet")
    assert "Quiet" not in table.labels()
    assert table.refused_form("GM", "crew-write", name="quiet") == "The crew has Quiet already."
    table.submit("GM", "crew-write", name="Owls’ eyes", text="You see at night.")
    assert table.shown["abilities"][1] == {"name": "Owls’ eyes", "text": "You see at night."}
    assert (table.crew.advances, table.stage) == (0, "floor")


def test_what_a_player_writes_needs_the_tables_agreement():
    m = advancing().match
    written = {x: next(f for f in m.forms(x) if f.name == "crew-write") for x in ("gm", "p1")}
    assert (written["gm"].overrules, written["p1"].overrules) == (False, True)


@pytest.mark.ruling("CR3")
def test_boxes_can_be_kept_and_an_upgrade_works_once_it_is_paid_for():
    table = advancing()
    table.pick("Two upgrade", "Mastery (box 1 of 4)", "Keep the rest")
    assert (table.crew.boxes, table.shown["upgrades"][0]["marked"]) == (1, 1)
    table.give(advances=1).submit("Bo", "crew-advance")
    table.pick("Two upgrade", "Mastery (box 2", "Mastery (box 3")
    assert not abilities.amount(table.match, None, "mastery")
    table.pick("Mastery (box 4")
    assert (abilities.amount(table.match, None, "mastery"), table.crew.part_paid) == (1, ())


def test_writing_a_listed_upgrade_does_not_make_it_cheaper():
    table = advancing()
    table.pick("Two upgrade")
    table.submit("GM", "crew-write", name="Mastery", boxes=1)
    assert (table.names("upgrades"), table.crew.boxes) == ([], 1)


def test_a_second_type_costs_two_boxes_and_is_the_last():
    table = advancing(cohorts=(THUGS,), boxes=2)
    table.pick("Two upgrade", "Lads: a second type")
    assert "Thugs" not in table.labels()
    table.pick("Rovers")
    assert (table.crew.cohorts[0].types, table.crew.boxes) == (("Thugs", "Rovers"), 2)
    assert "crew-train 1" not in table.moves()


def test_an_advance_that_is_put_off_is_kept():
    table = advancing()
    table.pick("Decide later")
    assert (table.stage, table.shown["notices"]) == ("floor", ["1 advance to take."])


def test_an_upgrade_of_the_tables_own_is_taken_again_by_its_name():
    table = advancing()
    table.pick("Two upgrade")
    table.submit("GM", "crew-write", name="Packs", gives="load")
    table.submit("GM", "crew-write", name="packs")
    assert table.shown["upgrades"][0]["times"] == abilities.amount(table.match, "p1", "load") == 2
