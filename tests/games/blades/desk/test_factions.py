"""Factions: their Tier, hold and status, wars, and the GM's changes to the city."""

import pytest

from backroom.games.blades.content.abilities import Ability, Grant
from backroom.games.blades.rules.desk import clocks, factions
from backroom.games.blades.state.crew import Crew
from tests.games.blades.desk.table import GULLS_GOAL, Desk
from tests.games.blades.table import Table, final


def names(table):
    return [each.name for each in factions.known(table.match).values()]


def test_the_view_holds_only_the_factions_that_have_changed():
    table = Desk()
    assert [x["start"]["name"] for x in table.match.guide()["desk"]["factions"]] == names(table)
    assert table.view["desk"]["factions"] == []
    table.change("the gulls", status=2)
    assert [(x["name"], x["status"]) for x in table.view["desk"]["factions"]] == [("The Gulls", 2)]
    assert table.story[-1] == "The crew’s status with The Gulls is now +2 (friendly)."


@pytest.mark.ruling("GM1")
def test_a_second_war_costs_no_more_and_the_last_peace_ends_the_cost():
    table = Desk(crew=Crew("Eels"))
    table.change("The Gulls", status=-3)
    assert table.story[-1].endswith("the crew’s hold is weak.")
    table.change("The Rats", status=-3)
    assert table.story[-1].endswith("One more war costs no more than the first.")
    table.change("The Gulls", status=0)
    assert table.story[-1] == "The war with The Gulls is over. Another goes on."
    table.change("The Rats", remove=True)
    assert not factions.at_war(table.match)
    assert table.story[-1].endswith("has its full downtime again.")


@pytest.mark.parametrize(
    ("crew", "ending"),
    [
        (None, "at war with The Gulls."),
        (Crew("Eels", hold="weak"), "the lair is under threat."),
        (Crew("Eels", abilities=(Ability("Hard", grants=(Grant("war-ready"),)),)), "1 more heat."),
    ],
)
def test_a_war_names_only_what_it_costs_this_crew(crew, ending):
    table = Desk(crew=crew)
    table.change("The Gulls", status=-3)
    assert table.told("war")
    assert table.view["desk"]["war"].endswith(ending)


@pytest.mark.ruling("GM2")
def test_a_faction_in_any_number_of_wars_has_one_hold_less_while_they_last():
    table = Desk()
    table.change("The Gulls", feuding=True)
    assert table.rank("The Gulls") == (2, "weak")
    table.change("The Gulls", status=-3)
    assert table.rank("The Gulls") == (2, "weak")
    table.change("The Gulls", shift="lose")
    assert table.rank("The Gulls") == (1, "weak")
    table.change("The Gulls", status=0, feuding=False)
    assert table.rank("The Gulls") == (2, "weak")


@pytest.mark.ruling("GM3")
def test_a_faction_rises_as_a_crew_does_up_to_tier_six():
    table = Desk()
    table.change("The Gulls", shift="gain")
    assert table.rank("The Gulls") == (3, "weak")
    table.change("The Gulls", shift="gain")
    table.change("The Crown", shift="gain")
    assert (table.rank("The Gulls"), table.rank("The Crown")) == ((3, "strong"), (6, "strong"))


def test_a_table_whose_pack_has_no_city_writes_its_own():
    table = final()
    assert "faction" not in table.forms("GM")
    table.submit("GM", "new-faction", name="Les Anguilles", tier=3, hold="weak", status=-2)
    (added,) = table.view["desk"]["factions"]
    assert (added["name"], added["tier"], added["status"]) == ("Les Anguilles", 3, -2)
    assert "already" in table.refused_form("GM", "new-faction", name="les anguilles")
    table.submit("GM", "faction", faction="Les Anguilles", remove=True)
    assert table.state.desk == final().state.desk


def test_a_removed_faction_takes_its_goal_along_and_its_name_can_be_used_again():
    table = Desk()
    table.change("The Gulls", remove=True)
    assert GULLS_GOAL not in table.shown_to("GM")
    table.submit("GM", "new-faction", name="The Gulls", tier=0)
    assert table.rank("The Gulls") == (0, "strong")
    assert GULLS_GOAL not in table.shown_to("GM")


def test_a_renamed_faction_keeps_its_clocks_and_frees_its_name():
    table = Desk()
    table.submit("GM", "clock", name="Raid", group="the gulls")
    table.submit("GM", "hidden-clock", name="Plot", group="The Gulls")
    table.change("The Gulls", name="The Terns")
    owned = clocks.of_factions(table.match, table.state.clocks | clocks.hidden(table.match))
    assert [*owned.values()].count("the_gulls") == 3
    table.submit("GM", "new-faction", name="The Gulls")
    assert names(table) == ["The Terns", "The Rats", "The Crown", "The Gulls"]


@pytest.mark.parametrize(
    ("values", "reason"),
    [
        ({"faction": "The Guls", "tier": 1}, "did you mean 'The Gulls'"),
        ({"faction": "The Gulls", "tier": 2}, "changes nothing"),
        ({"faction": "The Gulls", "tier": 7}, "from 0 to 6"),
        ({"faction": "The Gulls", "status": -4}, "from -3 to 3"),
        ({"faction": "The Gulls", "name": "the rats"}, "already"),
    ],
)
def test_a_bad_change_is_refused_with_its_cause(values, reason):
    assert reason in Desk().refused_form("GM", "faction", **values)


def test_only_the_gm_changes_the_city_and_the_quick_start_sheet_has_no_desk():
    assert not {"faction", "new-faction", "rumor", "secret-note"} & set(Desk().forms("Ann"))
    quick, alone = Table(), final(gm=False)
    assert not {"new-faction", "note"} & {*quick.forms("GM"), *alone.forms("Ann")}
    assert quick.view["desk"] is alone.view["desk"] is None
