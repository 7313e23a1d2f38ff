"""Nothing is gained or shed through a sheet of one's own without the story saying so."""

import json

import pytest

from tests.games.blades.campaign.table import Campaign
from tests.games.blades.characters.table import Careers


def story(table, lines=1):
    return [event["text"] for event in table.match.events(None)[-lines:]]


@pytest.mark.ruling("PC20")
def test_the_story_lists_what_a_sheet_has_beyond_a_new_scoundrels():
    table = Careers(cast=False)
    sheet = {
        "name": "Max",
        "actions": {"prowl": 4, "hunt": 4},
        "abilities": ["Soft paws", {"name": "Luck", "grants": [{"gives": "dice"}]}],
        "fine_items": ["Crown"],
        "coin": 9,
        "stash": 40,
        "xp": {"playbook": 7, "insight": 1},
        "advances": ["playbook"],
        "stress_boxes": 20,
        "trauma_boxes": 8,
    }
    table.submit("Ann", "import", file=json.dumps(sheet))
    assert story(table) == [
        "Max joins the crew. Unlike a new scoundrel, they come with 8 action dots, a rating of 4, "
        "2 special abilities, their own rules for 1 ability, 1 item of their own, 9 coin, "
        "40 stash, 8 XP, 1 advance to take, a stress track of 20 and a trauma track of 8."
    ]
    table.submit("Bo", "scoundrel", name="Newt", action_prowl=2, abilities="Soft paws")
    assert story(table) == ["Newt joins the crew."]


@pytest.mark.ruling("PC20")
def test_an_older_file_of_the_same_scoundrel_sheds_stress_and_harm_only_as_a_correction():
    table = Careers()
    rested = table.sheet("Ann").file()[1]
    table.set("Ann", stress=7, traumas=("Cold",))
    table.submit("Ann", "harm", name="Cut")
    table.submit("Ann", "import", file=rested)
    assert story(table) == [
        "Ann changes Ann’s sheet: stress 7 to 0; traumas now none; harm now none."
    ]


def test_a_teammates_new_scoundrel_is_no_chance_to_edit_a_sheet_unasked():
    table = Campaign().lose()
    table.set("Bo", fate="dead")
    table.until("recast")
    assert next(x for x in table.match.forms("p1") if x.name == "edit").overrules


def test_abilities_can_be_named_on_one_line():
    table = Careers(cast=False)
    table.submit("Ann", "import", file="name: Vex\nabilities: Soft paws, Mule; Unseen")
    assert [x.name for x in table.sheet("Ann").abilities] == ["Soft paws", "Mule", "Unseen"]
