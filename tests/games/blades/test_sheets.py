"""Sheets are made, edited, exported and brought back."""

import json

import pytest

from backroom.games.blades.content.sheets import Harm, Sheet
from tests.games.blades.table import Table, final


def exported(table):
    return json.dumps(table.view["crew"][0]["sheet"], ensure_ascii=False)


def test_a_scoundrel_made_at_the_table_rolls_their_own_dots():
    table = Table()
    table.submit(
        "Ann", "scoundrel", name="Dee", action_sway=3, effect_will=2, fine_items="Fan; Mask", coin=4
    )
    assert table.sheet("Ann") == Sheet(
        "Dee", actions={"sway": 3}, effects={"will": 2}, fine_items=("Fan", "Mask"), coin=4
    )
    assert table.attempt(action="sway").pool == {"Sway": 3}


def test_a_rating_is_at_most_four():
    refusal = Table().refused_form("Ann", "scoundrel", name="Dee", action_sway=5)
    assert refusal == "Sway must be a whole number from 0 to 4."


def test_no_two_scoundrels_share_a_name():
    table = Table()
    assert "already called Bo" in table.refused_form("Ann", "edit", name="Bo")
    table.submit("Ann", "scoundrel", name="Bo")
    assert table.sheet("Ann").name == "Bo 2"


def test_an_edit_changes_only_what_is_filled_in_and_is_logged():
    table = Table()
    table.submit("GM", "edit", who="Ann", action_prowl=3, stress=4, background="-")
    assert table.story[-1] == (
        "The GM changes Ann’s sheet: Prowl 2 to 3; background now none; stress 0 to 4."
    )
    assert table.sheet("Ann").fine_items == ("Crowbar", "Helmet")


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({}, "changes nothing"),
        ({"stress": 9}, "from 0 to 8"),
        ({"traumas": "A; B; C; D"}, "4 traumas would retire Ann"),
        ({"armor_used": 1}, "more armor than they have"),
        ({"fine_items": ";".join("ABCDEFGHI")}, "8 fine items at most"),
    ],
)
def test_an_edit_that_cannot_stand_is_refused(values, cause):
    assert cause in final().refused_form("Ann", "edit", **values)


@pytest.mark.ruling("S2")
def test_the_gm_turns_a_death_into_another_lasting_loss():
    table = final().inflict(severity=4)
    table.suffer()
    table.submit("GM", "edit", who="Ann", status="active")
    table.submit("GM", "harm", who="Ann", name="One arm", level="3")
    assert (table.status(), table.harm()) == ("active", [("One arm", 3)])
    assert "is full" in table.refused_form("GM", "harm", who="Ann", name="Lame", level="3")
    table.submit("GM", "mend", which="p1.1")
    assert (table.harm(), table.story[-1]) == ([], "The GM changes Ann’s sheet: One arm erased.")


WORN = {
    "name": "Zoë “null” O'Hara: #1 🗡",
    "look": "null",
    "background": "007",
    "stress": 8,
    "traumas": ("Cold",),
    "harm": (Harm("Limp", 2, "prowess", 3), Harm("Fever")),
    "armor": 2,
    "armor_used": 1,
    "healing": 2,
    "notes": 'Owes "Bo"\n\t- 3 coin \\ {soon}',
}


@pytest.mark.parametrize("edition", ["quickstart", "srd"])
@pytest.mark.parametrize("gm", [True, False])
@pytest.mark.parametrize(
    "changes", [{}, WORN, {"actions": {}, "effects": {}, "fine_items": (), "background": None}]
)
def test_an_exported_sheet_comes_back_the_same_at_any_table(edition, gm, changes):
    first = Table()
    first.set("Ann", **changes)
    second = Table("Ann", edition=edition, gm=gm, cast=False)
    second.submit("Ann", "import", file=exported(first))
    assert second.sheet("Ann") == first.sheet("Ann")


def test_a_file_written_by_hand_may_spell_ratings_by_name():
    table = final()
    table.submit("Ann", "import", file="name: Dee\nactions: {Prowl: 3}")
    assert table.view["crew"][0]["attributes"]["prowess"] == 1
    assert table.attempt().pool == {"Prowl": 3}


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ('{"name": "Dee"', "line 1"),
        ("[1, 2]", "key: value"),
        ('{"look": "Tall"}', "'name' is missing"),
        ('{"name": "Dee", "strss": 1}', "stress"),
        ('{"name": "Dee", "actions": {"prowl": 5}}', "from 0 to 4"),
        ('{"name": "Dee", "actions": {"juggle": 1}}', "juggle"),
        ('{"name": "Dee", "stress": 9}', "9 stress, and this table 9 boxes"),
        ('{"name": "Dee", "traumas": ["A", "B", "C", "D"]}', "would retire Dee"),
        ('{"name": "Dee", "fate": "dead"}', "Dee is dead"),
        ('{"name": "Dee", "format": 2}', "Upgrade Backroom"),
        ('{"name": "Dee", "harm": [{"name": "Cut", "recovery": 4}]}', "already full"),
    ],
)
def test_a_bad_file_is_refused_with_its_cause(file, cause):
    assert cause in Table().refused_form("Ann", "import", file=file)


def test_nobody_swaps_scoundrels_in_the_middle_of_an_attempt():
    assert {"scoundrel", "import"}.isdisjoint(Table().attempt().forms("Ann"))


@pytest.mark.parametrize(("name", "file"), [("Con", "con-sheet.json"), ("Connie", "connie.json")])
def test_a_sheets_file_is_never_named_like_a_windows_device(name, file):
    assert Sheet(name).file()[0] == file


@pytest.mark.ruling("B38")
@pytest.mark.parametrize("made", [False, True])
def test_a_sheet_with_no_effect_dots_takes_them_from_its_actions_at_a_quick_start_table(made):
    table, actions = Table(), {"study": 1, "survey": 2, "prowl": 1}
    if made:
        table.submit(
            "Ann", "scoundrel", name="Dee", **{f"action_{k}": n for k, n in actions.items()}
        )
    else:
        table.submit("Ann", "import", file=json.dumps({"name": "Dee", "actions": actions}))
    assert table.sheet("Ann").effects == {"insight": 2, "maneuver": 1}
    assert "Their effect dots follow from their actions: " in table.story[-1]


@pytest.mark.ruling("B38")
@pytest.mark.parametrize(("table", "effects"), [(Table, {"will": 1}), (final, {})])
def test_no_other_sheet_is_given_effect_dots(table, effects):
    table = table()
    sheet = {"name": "Dee", "actions": {"prowl": 2}, "effects": effects}
    table.submit("Ann", "import", file=json.dumps(sheet))
    assert (table.sheet("Ann").effects, table.story[-1]) == (effects, "Dee joins the crew.")


@pytest.mark.ruling("B38")
def test_the_story_says_when_a_ready_made_scoundrel_has_no_effect_dots():
    assert any("Cy joins the crew. With no effect dots" in x for x in Table("Ann Bo Cy").story)
