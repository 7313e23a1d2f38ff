"""What a crew decides together, and what it is offered, where no GM judges."""

import pytest

from backroom import new_match
from backroom.games.blades import game
from backroom.games.blades.rules.crew import upgrades
from tests.games.blades.campaign.table import Campaign
from tests.games.blades.crew.table import city

IDLE = {"boat_house", "hidden_lair", "quality_supplies", "workshop", "a_wardrobe"}


@pytest.mark.ruling("CR3")
@pytest.mark.parametrize(
    ("gm", "starting", "offered"),
    [(False, ["Insight training"], set()), (True, ["Insight training", "Quality supplies"], IDLE)],
)
def test_only_a_gm_makes_some_upgrades_worth_having(gm, starting, offered):
    m = new_match(game, players=1, seed=0, options={"campaign": True, "edition": "srd", "gm": gm})
    while "crew-type mummers" not in m.moves("p1"):
        m.play("p1", m.moves("p1")[0])
    m.play("p1", "crew-type mummers")
    assert [each.name for each in m.state.crew_sheet.upgrades] == starting
    assert IDLE & set(upgrades.catalog(m)) == offered
    assert {"vault", "no_stage_fright"} <= set(upgrades.catalog(m))


def test_a_form_that_decides_for_the_crew_needs_agreement_as_its_move_does():
    table = Campaign(pack=city())
    for stage, name in (("crew_type", "crew-words"), ("job_plan", "plan")):
        m = table.until(stage).match
        assert m.game.binds_team(m.moves("p1")[0])
        assert [form.needs_agreement for form in m.forms("p1") if form.name == name] == [True]
