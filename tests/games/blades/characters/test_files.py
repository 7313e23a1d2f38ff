"""Sheets as people type them, and as the table exports them."""

import json
from pathlib import Path

import pytest

from backroom.engine import limits
from backroom.engine.packs.file_check import check_file
from backroom.engine.packs.loader import working_games
from backroom.engine.saves.history import history
from backroom.games.blades.content import sheets
from backroom.games.blades.content.abilities import Ability
from backroom.games.blades.content.playbooks import Item
from backroom.games.blades.content.sheets import Experience, Harm, Sheet
from backroom.games.blades.rules import bookkeeping
from backroom.games.blades.rules.characters import careers
from tests.games.blades.characters.table import Careers, gift
from tests.games.blades.table import Table

TYPED = Path(__file__).with_name("typed.yaml").read_text("utf-8")


def imported(text: str, table: Table | None = None) -> Sheet:
    table = table or Careers(cast=False)
    table.submit("Ann", "import", file=text)
    return table.sheet("Ann")


@pytest.mark.ruling("PC4")
def test_an_ordinary_sheet_opens_and_unknown_names_are_kept_as_written():
    table = Careers(cast=False)
    vex = imported(TYPED, table)
    assert (vex.alias, vex.playbook, vex.heritage) == ("Needle", "Burglar", "The south")
    assert [x.name for x in vex.abilities] == ["Second-storey work", "Nine lives", "Unseen"]
    assert vex.abilities[2].text == "Spend special armor to slip past a watcher."
    assert (vex.rivals, vex.traumas) == (("Constable Orr",), ("Cold",))
    assert (vex.xp, vex.harm) == (Experience(3, prowess=2), (Harm("Twisted ankle", 2),))
    assert (vex.load, vex.stash, vex.notes) == ("light", 12, "Player: Sam\nOwes money.")
    assert table.career()["special_armor"]  # by the pack's Nine lives
    assert history(table.match).failure is None


@pytest.mark.ruling("PC4")
def test_a_sheet_survives_a_table_of_either_edition():
    vex = imported(TYPED.replace("  Hunt: 1\n", "effects: {will: 1}\n"))
    assert imported(imported(vex.file()[1], Table(cast=False)).file()[1]) == vex


@pytest.mark.slow
def test_backroom_check_takes_it_for_a_sheet():
    result = check_file(TYPED.encode(), "vex.yaml", {}, working_games())
    assert result.summary == ["vex.yaml is a good character sheet for Blades in the Dark."]


@pytest.mark.parametrize(
    ("line", "parts"),
    [
        ("XP: 3/8", {"xp": Experience(3)}),
        (
            "xp: 8\nInsight XP: 6\nxp_resolve: 1",
            {"xp": Experience(resolve=1), "advances": ("playbook", "insight")},
        ),
        ("Stress: 4 of 10", {"stress": 4, "stress_boxes": 10}),
        ("load: 5", {"load": "normal"}),
        ("load: Heavy (6)", {"load": "heavy"}),
        ("trauma: none\nharm: None\nload: none", {}),
        ("trauma: Cold, Soft", {"traumas": ("Cold", "Soft")}),
        (
            "harm: {lesser: [Cut, Sore], level 3: Shot}",
            {"harm": (Harm("Cut"), Harm("Sore"), Harm("Shot", 3))},
        ),
        ("armor: heavy", {"armor": 2}),
        ("Prowl: ●●○○\nresolve: {sway: 1}", {"actions": {"prowl": 2, "sway": 1}}),
        (
            "actions: [Prowl 2, Sway 1]\nattributes: {prowess: 1}",
            {"actions": {"prowl": 2, "sway": 1}},
        ),
        ("actions: {Insight: {Study: 1}}", {"actions": {"study": 1}}),
        ("vice: {type: Faith, purveyor: Ilsa}", {"vice": "Faith", "purveyor": "Ilsa"}),
        ("special ability: Porter", {"abilities": (Ability("Porter"),)}),
        ("abilities: {Porter: Carry more.}", {"abilities": (Ability("Porter", "Carry more."),)}),
        (
            "contacts:\n- Al: a spy\n- {name: Bea, role: a nun}",
            {"friends": ("Al, a spy", "Bea, a nun")},
        ),
        ("gear: [Rope, {name: Anvil, load: 3}]", {"items": (Item("Rope"), Item("Anvil", 3))}),
        ("friend: Al\ncontacts: [Bea]", {"friends": ("Al", "Bea")}),
        ("look: [thin, pale]", {"look": "thin, pale"}),
        (
            f"look: {'tall ' * 20}",
            {"look": f"{'tall ' * 14}tall…", "notes": f"Look:{' tall' * 20}"},
        ),
    ],
)
def test_other_ways_to_write_a_part(line, parts):
    assert imported(f"name: Dee\n{line}") == Sheet("Dee", **parts)


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("coin: 1\nxp: 9", "line 3: 'playbook' must be a whole number from 0 to 7"),
        ("coin: 1\nstash: 41", "line 3: 'stash' must be a whole number from 0 to 40"),
        ("coin: 1\ntrauma: 2", "line 3: 'trauma' names each trauma"),
        ("coin: 1\ncoins: 2", "line 3: 'coins' says what an earlier key has said"),
        ("coin: 1\nplaybok: Cat", "line 3: No key 'playbok'; did you mean 'playbook'"),
        ("actions:\n  Prowl: 1\n  Juggle: 2", "line 4: No action 'juggle'"),
    ],
)
def test_a_mistake_is_refused_with_its_line(lines, cause):
    assert cause in Careers().refused_form("Ann", "import", file=f"name: Dee\n{lines}")


def test_a_sheet_with_no_new_part_is_exported_as_it_always_was():
    assert [*json.loads(Sheet("Dee").file()[1])][-3:] == ["fate", "notes", "format"]


def test_whatever_play_has_put_on_a_sheet_comes_back():
    table = Careers()
    table.found_crew(abilities=gift("action-dot"))
    table.submit("Ann", "advance", take="granted-dot sway")
    table.submit("Ann", "edit", alias="null", vice="None", friends="no", heritage="a: b", notes="0")
    table.submit("Ann", "ability", name="1", text="x: [y]\n\n# z", gives="dice", when="true")
    table.submit("Ann", "xp", track="playbook", xp=8)
    table.set_out()
    table.carry("Armor", "coin", "Picks")
    assert imported(table.sheet("Ann").file()[1]) == table.sheet("Ann")


def test_the_file_of_someone_who_is_away_brings_them_back():
    table = Careers()
    table.do(careers.send_away, "Ann", "prison", 2)
    assert imported(table.sheet("Ann").file()[1]).active


@pytest.mark.slow
def test_a_sheet_cannot_be_written_past_what_an_import_takes():
    table, wordy = Careers(), "語" * 600
    for number in range(19):
        table.submit("Ann", "ability", name=f"Ability {number}", text=wordy)
    assert "Shorten or erase" in table.refused_form("Ann", "ability", name="More", text=wordy)
    assert imported(table.sheet("Ann").file()[1]) == table.sheet("Ann")
    assert sheets.MOST_IMPORTED_BYTES == limits.FORM_FILE_BYTES


@pytest.mark.ruling("PC4")
def test_a_name_that_is_written_as_a_key_keeps_its_spelling():
    dee = imported(
        "name: Dee\nabilities:\n- Second-Storey Work: Climb.\n- {Name: Mule, Text: Carry.}\n"
        "Friends: {Jean-Luc McRae: a spy}\nrival: {Name: Bea, Role: a nun}"
    )
    assert dee.abilities == (Ability("Second-Storey Work", "Climb."), Ability("Mule", "Carry."))
    assert (dee.friends, dee.rivals) == (("Jean-Luc McRae, a spy",), ("Bea, a nun",))


@pytest.mark.ruling("PC5")
def test_a_sheet_that_has_marked_its_crews_extra_boxes_imports_at_a_table_without_them():
    home, away = Careers(), Careers(cast=False)
    lungs = Ability(
        "Hardy", grants=(*gift("stress-boxes")[0].grants, *gift("trauma-boxes")[0].grants)
    )
    home.found_crew(abilities=(lungs,))
    home.submit("GM", "edit", who="Ann", stress=9, traumas="Cold; Soft; Haunted; Reckless")
    assert imported(home.sheet("Ann").file()[1], away) == home.sheet("Ann")
    assert bookkeeping.stress_boxes(away.match, "p1") == 10
    away.submit("Ann", "edit", stress=0)
    assert bookkeeping.stress_boxes(away.match, "p1") == 9
