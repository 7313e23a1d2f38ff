"""The rules' own figures for factions and clocks."""

import pytest

from backroom.games.blades.rules.crew import standing
from backroom.games.blades.state.crew import Crew
from tests.games.blades.desk.table import GULLS_GOAL, Desk


@pytest.mark.ruling("GM1")
def test_a_weak_crew_at_war_is_a_tier_lower_until_the_war_is_over():
    table = Desk(crew=Crew("Eels", tier=2, hold="weak"))
    table.change("The Gulls", status=-3)
    assert standing.tier(table.match) == 1
    assert table.story[-1] == (
        "The crew is at war with The Gulls. While it lasts, each score brings 1 more heat, each "
        "scoundrel has one downtime activity fewer, and the crew counts as Tier I."
    )
    assert table.view["desk"]["war"] == table.story[-1]
    table.change("The Gulls", status=-1)
    assert standing.tier(table.match) == 2
    assert table.story[-1].startswith("The war with The Gulls is over. The crew is Tier II")
    assert table.view["desk"]["war"] is None


@pytest.mark.ruling("GM3")
def test_a_strong_hold_drops_to_weak_and_a_weak_one_costs_a_tier_and_stays_weak():
    table, ranks = Desk(), []
    for _ in range(4):
        table.change("The Gulls", shift="lose")
        ranks.append(table.rank("The Gulls"))
    assert ranks == [(2, "weak"), (1, "weak"), (0, "weak"), (0, "weak")]
    assert table.story[-1] == "The Gulls can sink no lower: Tier 0, weak hold."


@pytest.mark.ruling("GM6")
@pytest.mark.parametrize(
    ("faces", "ticks"), [("31", 1), ("41", 2), ("52", 2), ("61", 3), ("66", 5)]
)
def test_a_factions_roll_of_its_tier_ticks_one_two_three_or_five(faces, ticks):
    table = Desk()
    table.submit("GM", "clock", name="Raid", segments="12", group="The Gulls")
    table.faction_turns()
    table.play("faction-roll c3", dice=faces)
    table.submit("GM", "hidden-roll", clock=GULLS_GOAL, faces=faces)
    assert table.ticks("Raid") == table.ticks(GULLS_GOAL) == ticks


@pytest.mark.ruling("GM4")
def test_a_tug_of_war_clock_fills_and_empties():
    table = Desk()
    table.submit("GM", "clock", name="Revolt", segments="10")
    for ticks in (4, 2, 10):
        table.submit("GM", "tick", clock="c3", ticks=ticks)
        assert table.ticks("Revolt") == ticks
    assert table.story[-1] == "Revolt: 10 of 10. The clock is full."
