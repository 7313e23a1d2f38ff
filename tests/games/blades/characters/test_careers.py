"""Several scoundrels for one player, absences, retirement and death."""

import pytest

from backroom import load_match
from backroom.games.blades.content.sheets import Harm
from backroom.games.blades.rules import bookkeeping, casting
from backroom.games.blades.rules.characters import careers
from tests.games.blades.characters.table import Careers, without_a_gm


def with_two() -> Careers:
    """Ann's player has Dee in play, and Ann in reserve with 4 stress."""
    table = Careers()
    table.set("Ann", stress=4)
    table.submit("Ann", "scoundrel", name="Dee")
    return table


@pytest.mark.ruling("PC17")
def test_a_player_keeps_several_scoundrels_and_each_keeps_their_own_sheet():
    table = with_two()
    assert (table.reserve(), table.stress()) == (["Ann"], 0)
    table.submit("Ann", "switch")
    assert (table.reserve(), table.stress(), table.story[-1]) == (
        ["Dee"],
        4,
        "Ann rejoins the crew.",
    )
    assert "Go back to them" in table.refused_form("Ann", "scoundrel", name="Dee")


@pytest.mark.ruling("PC17")
def test_nobody_switches_during_a_score_a_roll_or_a_consequence():
    ways = {"switch", "scoundrel", "create", "import", "retire"}
    scoring, rolling, hurt, out = (with_two() for _ in range(4))
    assert ways <= set(out.forms("Ann"))
    scoring.set_out()
    rolling.attempt()
    hurt.inflict(kind="harm")
    out.break_down("Ann")
    assert [ways & set(x.forms("Ann")) for x in (scoring, rolling, hurt, out)] == [set()] * 4


@pytest.mark.ruling("PC17")
def test_a_player_may_send_another_scoundrel_as_loads_are_chosen_but_only_once():
    table = with_two()
    table.ask_loads()
    table.play("resume 1")
    assert (table.sheet("Ann").name, "resume 1" in table.moves("Ann")) == ("Ann", False)


def test_the_reserve_is_small_and_an_untouched_ready_made_is_not_kept():
    table = Careers()
    for name in "VWXYZ":
        table.submit("Ann", "scoundrel", name=name)
    assert table.reserve() == list("VWXY")
    assert "Part ways" in table.refused_form("Ann", "scoundrel", name="Dee")
    table.submit("Ann", "reserve", which="p1.2", change="dismiss")
    assert table.reserve() == list("VXY")


@pytest.mark.ruling("PC18")
def test_someone_lost_in_a_vice_misses_a_score_and_comes_back_healed():
    table = Careers()
    table.set("Ann", harm=(Harm("Leg", 2),))
    table.do(careers.send_away, "Ann", "vice")
    table.ask_loads()
    assert table.moves("Ann") == ["be cy"]
    table.play("be cy", "load light", "load light")
    assert table.view["characters"]["reserve"][0]["away"] == "Lost in a vice, for 1 more score"
    table.end_score()
    table.submit("Ann", "switch")
    assert (table.sheet("Ann").name, table.status(), table.harm()) == ("Ann", "active", [])


@pytest.mark.ruling("PC18")
def test_a_sentence_counts_scores_heals_nothing_and_the_gm_can_end_it():
    table = Careers()
    table.set("Ann", harm=(Harm("Leg", 2),))
    table.do(careers.send_away, "Ann", "prison", 3)
    table.end_score()
    assert table.career()["fate"] == "In prison, for 2 more scores"
    table.play("be cy", by="Ann")
    assert "switch" not in table.forms("Ann")
    table.submit("GM", "reserve", which="p1.1", change="recall")
    table.submit("Ann", "switch")
    assert table.harm() == [("Leg", 2)]


@pytest.mark.ruling("PC16")
def test_the_last_trauma_retires_a_scoundrel_whom_the_table_remembers():
    table = Careers()
    table.set("Ann", traumas=("Cold", "Haunted", "Obsessed"), stash=21)
    table.break_down("Ann")
    assert (
        table.story[-1] == "With a stash of 21, Ann retires to a modest home, with a few comforts."
    )
    table.play("be cy", by="Ann")
    assert [x["name"] for x in table.view["characters"]["former"]] == ["Ann"]
    assert (table.reserve(), table.status()) == ([], "active")


def test_the_player_of_a_dead_scoundrel_takes_another_in_the_middle_of_a_score():
    table = with_two()
    table.set_out()
    table.do(bookkeeping.mark_harm, "Ann", Harm("Shot", 3))
    table.do(bookkeeping.mark_harm, "Ann", Harm("Shot again", 3))
    table.play("resume 1")
    table.submit("Ann", "load", load="light")
    assert table.view["characters"]["former"] == [{"name": "Dee", "fate": "Dead"}]
    assert (table.sheet("Ann").name, table.sheet("Ann").load) == ("Ann", "light")


def test_without_a_gm_only_a_missing_scoundrel_is_replaced_and_the_question_can_be_saved():
    table = without_a_gm()
    table.do(careers.send_away, "Ann", "prison", None)
    table.push(*casting.replacement_steps(table.match))
    assert ("create" in table.forms("Ann"), "create" in table.forms("Bo")) == (True, False)
    assert load_match(table.match.save()).moves("p1") == ["be cy"]
