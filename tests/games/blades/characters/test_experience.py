"""XP, the questions that end a session, and advances."""

import pytest

from backroom.games.blades.content.abilities import Ability
from backroom.games.blades.content.sheets import Experience
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.rules.characters import experience
from tests.games.blades.characters.table import Careers, gift, without_a_gm
from tests.games.blades.table import SIX, final


@pytest.mark.ruling("PC12")
@pytest.mark.parametrize(("track", "boxes"), [("playbook", 8), ("resolve", 6)])
def test_a_full_track_earns_an_advance_and_the_rest_carries_over(track, boxes):
    table = Careers()
    table.do(experience.mark, "Ann", track, boxes - 1, "")
    assert table.sheet("Ann").advances == ()
    table.do(experience.mark, "Ann", track, 2, "")
    ann = table.sheet("Ann")
    assert (ann.xp, ann.advances) == (Experience(**{track: 1}), (track,))


@pytest.mark.ruling("PC1")
def test_with_no_playbooks_xp_begins_with_a_playbook_on_the_sheet():
    table = final()
    table.attempt("desperate").roll(SIX)
    assert table.told("xp") == []
    table.submit("Ann", "edit", playbook="Burglar")
    table.attempt("desperate").roll(SIX)
    assert table.sheet("Ann").xp == Experience(prowess=1)


@pytest.mark.ruling("PC15")
def test_an_advance_earned_in_a_roll_waits_for_a_quiet_moment():
    table = Careers()
    table.set("Ann", xp=Experience(prowess=5))
    table.attempt("desperate").roll("41")
    assert (table.career()["advances"], "advance" in table.forms("Ann")) == (1, False)
    table.play("accept")
    assert table.stage == "floor"
    table.submit("Ann", "advance", take="dot prowl")
    assert (table.sheet("Ann").actions["prowl"], table.sheet("Ann").advances) == (3, ())


@pytest.mark.ruling("PC15")
def test_dots_stop_at_three_until_the_crew_has_mastery():
    table = Careers()
    table.set("Ann", actions={"prowl": 3}, advances=("prowess",))
    table.push(*experience.advance_steps(table.match))
    assert table.moves("Ann") == ["dot finesse", "dot wreck", "later"]
    assert "until the crew has mastery" in table.refusal("Ann", "dot prowl")
    assert "advance in Resolve" in table.refusal("Ann", "dot sway")
    table.found_crew(upgrades=gift("mastery"))
    table.play("dot prowl")
    assert (table.sheet("Ann").actions, table.stage) == ({"prowl": 4}, "floor")


@pytest.mark.ruling("PC15")
def test_an_ability_comes_from_any_playbook_or_is_written_at_the_table():
    table = Careers()
    table.set("Ann", advances=("playbook", "playbook"))
    table.push(*experience.advance_steps(table.match))
    assert table.moves("Ann") == ["learn nine_lives", "learn broad_back", "learn grudge", "later"]
    table.play("learn broad_back")
    assert "already has" in table.refused_form("Ann", "ability", name="Soft paws", advance=True)
    table.submit("Ann", "ability", name="Luck", text="Things fall.", advance=True)
    assert [x.name for x in table.sheet("Ann").abilities] == ["Soft paws", "Broad back", "Luck"]
    assert (table.sheet("Ann").advances, table.stage) == ((), "floor")


def test_a_granted_dot_is_placed_once_by_each_scoundrel_and_never_past_three():
    table = Careers()
    table.set("Ann", actions={"prowl": 3}, advances=("resolve",))
    table.found_crew(abilities=gift("action-dot", actions=("Prowl", "Sway")))
    table.push(*experience.granted_dot_steps(table.match))
    assert "granted-dot prowl" not in table.moves("Ann")
    table.play("granted-dot sway", by="Ann")
    table.play("granted-dot prowl", by="Bo")
    table.push(*experience.granted_dot_steps(table.match))
    assert (table.stage, table.sheet("Bo").actions["prowl"]) == ("floor", 2)
    assert table.sheet("Ann").advances == ("resolve",)


@pytest.mark.ruling("PC13")
def test_everyone_answers_at_once_and_an_ability_adds_a_question():
    table = Careers()
    table.set("Ann", abilities=(Ability("Grudge"),))
    table.end_session()
    ann, bo = (each["questions"] for each in table.view["characters"]["asked"])
    assert (ann[0], ann[3], len(bo)) == ("You crept.", "You got even.", 3)
    question = table.match.question("p2")
    assert "0, 1 or 2" in table.refusal("Ann", "answer 3")
    table.play("answer 1", "answer 0", "answer 0", "answer 2", by="Ann")
    table.play("xp resolve 1", "xp playbook 2", by="Ann")
    assert table.sheet("Ann").xp == Experience(playbook=2, resolve=1)
    assert (table.waiting, table.match.question("p2")) == (["Bo", "GM"], question)


@pytest.mark.ruling("PC13")
def test_when_the_gm_goes_on_what_was_answered_goes_on_the_playbook_track():
    table = Careers()
    table.end_session()
    table.play("answer 2", by="Ann")
    table.play("go-on")
    assert (table.sheet("Ann").xp, table.sheet("Bo").xp) == (Experience(playbook=2), Experience())
    assert table.stage == "floor"


@pytest.mark.ruling("PC14")
def test_without_a_gm_the_answers_follow_from_what_happened():
    table = without_a_gm()
    for action in ("prowl", "finesse", "prowl", "sway"):
        table.do(experience.rolled, "Ann", action, "risky")
    table.do(bookkeeping.mark_stress, "Ann", 1, "help")
    table.end_session()
    assert table.story[-2:] == [
        "Ann earns 2 XP for their playbook’s work and 1 XP for standing by the crew.",
        "Bo earns no XP this session.",
    ]
    assert (table.waiting, table.moves()[0]) == (["Ann"], "xp playbook 3")
    table.play("xp insight 3")
    table.end_session()
    assert (table.stage, table.sheet("Ann").xp) == ("turn", Experience(insight=3))


def test_xp_is_marked_by_hand_in_the_open():
    table = Careers()
    table.submit("GM", "xp", who="Bo", track="insight", xp=2)
    assert table.story[-1] == "Bo marks 2 XP in Insight from the GM: 2 of 6."
    assert next(x for x in without_a_gm().match.forms("p1") if x.name == "xp").overrules
