"""The campaign's name, its sessions and their recaps."""

import pytest

from backroom import SetupError
from backroom.games.blades.rules.desk import recaps
from backroom.games.blades.state.crew import Crew
from backroom.games.blades.view.story import LINES
from tests.games.blades.desk.table import Desk


def test_the_campaigns_name_is_the_title_of_the_match():
    table = Desk()
    table.submit("GM", "campaign-name", name="Eels Rising")
    assert table.match.game.match_title(table.match) == table.view["desk"]["name"] == "Eels Rising"
    assert "campaign-name" not in table.forms("Ann")


@pytest.mark.ruling("GM9")
@pytest.mark.parametrize("crew", [None, Crew("Eels")])
def test_the_gm_ends_a_session_between_attempts_and_the_next_opens_with_a_recap(crew):
    table = Desk(crew=crew)
    assert "end-session" not in table.forms("Ann")
    table.submit("GM", "tick", clock="c1", ticks=6)
    table.attempt()
    assert "end-session" not in table.forms("GM")
    table.roll("62")
    table.submit("GM", "hidden-clock", name="The traitor", segments="2")
    table.submit("GM", "hidden-tick", clock="h1", ticks=2)
    table.end_session()
    assert (table.stage, table.view["desk"]["session"]) == ("floor", 2)
    assert table.story[-1].startswith("Session 2 begins. Last time: ")
    assert table.story[-1].endswith("The clock “Vault” fills.")
    assert table.session(1)["lines"] == table.told("session", "recap")[0]
    assert "traitor" not in repr(table.session(1, story=True))


def test_a_session_can_end_amid_downtime_which_then_goes_on():
    table = Desk(crew=Crew("Eels"))
    table.faction_turns()
    table.submit("GM", "end-session")
    assert "end-session" not in table.forms("GM")
    while table.state.desk.session == 1:
        table.play(table.moves("GM")[-1], by="GM")
    assert table.stage == "faction_turns"


def test_each_past_session_keeps_its_own_recap_story_and_added_words():
    table = Desk()
    for text in ("First", "Second", "Third"):
        table.submit("GM", "rumor", text=text)
        table.end_session()
    table.submit("GM", "recap", session=2, text="It rained.")
    second = table.session(2, story=True)
    assert (second["lines"], second["words"]) == (["Word on the street: Second."], "It rained.")
    assert second["story"][:2] == ["Session 2 begins.", "Word on the street: Second."]
    assert (table.session(3)["words"], table.session(4)["over"]) == ("", False)
    assert "meanwhile" in table.refused_form("GM", "recap", session=2, text="No", version="none")
    assert "not begun" in table.refused_form("GM", "recap", session=9, text="Soon")
    with pytest.raises(SetupError, match="Session 5 has not begun"):
        table.session(5)
    assert table.notes("GM") == []


@pytest.mark.ruling("GM9")
def test_a_crowded_recap_keeps_the_weightiest_events_in_their_order():
    table = Desk()
    table.change("The Gulls", status=-3)
    for number in range(30):
        table.submit("GM", "rumor", text=f"Number {number}")
    lines = table.session(1)["lines"]
    assert len(lines) == recaps.MOST_LINES
    assert (lines[0], lines[-1]) == (
        "The crew goes to war with The Gulls.",
        "Word on the street: Number 29.",
    )


def test_every_kind_of_event_that_a_recap_looks_for_is_one_that_is_told():
    assert set(recaps.WEIGHTS) <= set(LINES)
