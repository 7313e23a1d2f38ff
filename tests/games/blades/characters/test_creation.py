"""Creating a scoundrel step by step, and changing the new parts of a sheet by hand."""

import pytest

from backroom.games.blades.content.abilities import Ability
from backroom.games.blades.content.sheets import Experience
from tests.games.blades.characters.table import Careers, book
from tests.games.blades.table import Table, final

CHOICES = {
    "playbook": "cat",
    "heritage": "Islander: pearl divers",
    "heritage_dot": "Survey",
    "background": "Trade",
    "background_dot": "sway",
    "third_dot": "Finesse",
    "fourth_dot": "Sway",
    "friend": "Soot",
    "rival": "Orr",
    "vice": "Gambling",
    "purveyor": "The rat pit",
    "name": "Dee",
    "alias": "Needle",
}


@pytest.mark.ruling("PC2")
def test_a_new_scoundrel_has_seven_dots_and_by_default_the_first_ability():
    table = Careers(cast=False)
    table.submit("Ann", "create", **CHOICES)
    dee = table.sheet("Ann")
    assert dee.actions == {"prowl": 2, "finesse": 2, "survey": 1, "sway": 2}
    assert (dee.playbook, dee.abilities) == ("Cat", (Ability("Soft paws"),))
    assert (dee.friends, dee.rivals, dee.fine_items) == (("Soot",), ("Orr",), ("Picks",))
    assert (dee.alias, dee.vice, dee.purveyor) == ("Needle", "Gambling", "The rat pit")
    assert (dee.coin, dee.stash, dee.stress) == (0, 0, 0)


@pytest.mark.ruling("PC2")
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"third_dot": "Prowl"}, "Prowl would have 3 dots"),
        ({"third_dot": "Sway"}, "Sway would have 3 dots"),
        ({"third_dot": "Prowel"}, "did you mean 'Prowl'"),
        ({"ability": "Broad back"}, "one of these: Soft paws or Nine lives"),
        ({"rival": "soot"}, "both your close friend and your rival"),
        ({"primary": "Hunt"}, "brings its own three dots"),
        ({"playbook": "Burglar"}, "Name its main action"),
        ({"playbook": "Burglar", "primary": "Hunt", "secondary": "Study"}, "Name your first"),
        ({"vice": ""}, "Vice is missing"),
        ({"name": "Bo"}, "already called Bo"),
    ],
)
def test_a_broken_step_is_refused_by_name(change, cause):
    assert cause in Careers().refused_form("Ann", "create", **CHOICES | change)


@pytest.mark.ruling("PC3")
def test_a_playbook_from_the_groups_own_book_needs_no_pack():
    table = final(cast=False)
    own = {
        "playbook": "Burglar",
        "primary": "Prowl",
        "secondary": "Wreck",
        "ability": "Second-storey work",
    }
    table.submit("Ann", "create", **CHOICES | own)
    dee = table.sheet("Ann")
    assert dee.actions == {"prowl": 2, "wreck": 1, "finesse": 1, "survey": 1, "sway": 2}
    assert (dee.playbook, dee.abilities) == ("Burglar", (Ability("Second-storey work"),))


@pytest.mark.ruling("PC1")
@pytest.mark.parametrize(
    ("options", "playbook"),
    [({}, None), ({"edition": "srd", "gm": False}, None), ({"edition": "srd"}, "Cat")],
)
def test_only_a_lasting_table_in_the_final_edition_has_whole_sheets(options, playbook):
    table = Table(pack=book(), **options)
    assert table.sheet("Ann").playbook == playbook
    assert (table.view["characters"] is None) == (playbook is None)
    edit = next(form for form in table.match.forms("p1") if form.name == "edit")
    assert ("stash" in [field.name for field in edit.fields]) == bool(playbook)


def test_the_free_form_takes_every_part():
    table = Careers(cast=False)
    parts = {"playbook": "Schemer", "abilities": "Long view; Nine lives", "friends": "Al; Bea"}
    table.submit("Ann", "scoundrel", name="Dee", stash=11, **parts)
    dee = table.sheet("Ann")
    assert ([x.name for x in dee.abilities], dee.stash) == (["Long view", "Nine lives"], 11)
    assert (dee.friends, table.career()["special_armor"]) == (("Al", "Bea"), True)


def test_each_new_part_can_be_edited_and_the_story_says_how():
    table = Careers()
    changes = {"xp_insight": 3, "stash": 9, "playbook": "-", "stress_boxes": 11, "load": "light"}
    table.submit("GM", "edit", who="Ann", special_armor_used=True, **changes)
    assert table.story[-1] == (
        "The GM changes Ann’s sheet: Insight XP 0 to 3; playbook now none; "
        "special armor used: yes; stash 0 to 9; stress boxes now 11; load now light."
    )
    table.submit("Ann", "edit", stress=10)
    assert "10 stress, and this table 9" in table.refused_form("Ann", "edit", stress_boxes=0)
    assert table.sheet("Ann").xp == Experience(insight=3)


def test_an_ability_is_written_rewritten_and_erased():
    table = Careers()
    table.submit("Ann", "ability", name="Luck", text="Things fall on your enemies.")
    table.submit("GM", "ability", who="Ann", name="luck", gives="stress-boxes")
    assert [x.name for x in table.sheet("Ann").abilities] == ["Soft paws", "luck"]
    assert (table.career()["stress_boxes"], len(table.career()["written"])) == (10, 1)
    assert "did you mean 'luck'" in table.refused_form("Ann", "erase", name="lucky")
    table.submit("Ann", "erase", name="Luck")
    assert table.story[-1] == "Ann changes Ann’s sheet: luck erased."
    assert table.career()["stress_boxes"] == 9


def test_a_player_writes_only_on_their_own_sheet():
    assert "Scoundrel" in Careers().refused_form("Bo", "ability", who="Ann", name="Clumsy")
