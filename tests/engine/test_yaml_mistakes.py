"""The commonest mistakes in YAML get their line and what to do, and none is misread."""

import re

import pytest
import yaml

from backroom import PackError
from backroom.engine import PackWarning, find_game
from backroom.engine.packs import yaml_reader
from backroom.engine.packs.loader import load_pack, read_pack
from backroom.games.angels.referee import read_position
from backroom.games.blades.content.checks import read_sheet

VIOLET = find_game("violet")
TEXT = """\
extends: leaded-gasoline
name: My Heist
bail:
  name: Run
  actions: 1
  threats:
    - Cops
    - Dogs
    - Fog
gallery:
  - name: Zig
    traits: [Calm, Proud, Witty]
  - name: Zag
    traits: [Calm, Proud, Witty]
  - {name: Zug, traits: [Calm, Proud, Witty]}
assumptions:
  - It rains.
  - It is night.
"""
JARGON = re.compile(r"mapping|scalar|token|block|flow|node|stream|expected|alias|anchor|<")


@pytest.fixture(params=[yaml_reader._Loader, yaml.BaseLoader], ids=["fast", "pure"], autouse=True)
def either_parser(request, monkeypatch):
    load_pack(VIOLET, None)
    monkeypatch.setattr(yaml_reader, "_Loader", request.param)


def read(line, row):
    rows = TEXT.split("\n")
    rows[line - 1] = row
    return read_pack(VIOLET, "\n".join(rows), "my.yaml")


@pytest.mark.parametrize(
    ("line", "row", "advice"),
    [
        (2, " name: My Heist", "1 space too many"),
        (4, "   name: Run", "1 space too many"),
        (5, "   actions: 1", "1 space too many"),
        (5, " actions: 1", "1 space too few"),
        (7, "     - Cops", "1 space too many"),
        (8, "     - Dogs", "Line the two up"),
        (8, "   - Dogs", "1 space too few"),
        (12, "     traits: [Calm, Proud, Witty]", "1 space too many"),
        (12, "   traits: [Calm, Proud, Witty]", "1 space too few"),
        (13, "   - name: Zag", "1 space too many"),
        (18, "   - It is night.", "Line the two up"),
        (7, "    Cops", "a dash is missing"),
        (8, "    Dogs", "a dash is missing"),
        (8, "     Dogs", "a dash is missing"),
        (8, "      Dogs", "Begin each entry of a list with `- `"),
        (11, "    name: Zig", "a dash is missing"),
        (13, "  name: Zag", "a dash is missing"),
        (13, "    name: Zag", "put `- ` before each entry"),
        (15, "  {name: Zug, traits: [Calm, Proud, Witty]}", "a dash is missing"),
        (17, "  It rains.", "a dash is missing"),
        (13, "  – name: Zag", "a plain dash"),
        (7, "    -Cops", "a space is missing after the dash"),
        (8, "    -Dogs", "a space is missing after the dash"),
        (13, "  -name: Zag", "a space is missing after the dash"),
        (1, "extends:leaded-gasoline", "a space is missing after the colon"),
        (5, "  actions:1", "a space is missing after the colon"),
        (13, "  - name:Zag", "a space is missing after the colon"),
        (15, "  - {name:Zug}", "a space is missing after the colon"),
        (15, "  - name:Zug", "a space is missing after the colon"),
        (5, "  actions 1", "a colon is missing"),
        (5, "  actions = 1", "a plain colon"),
        (5, "\tactions: 1", "a tab"),
        (2, "name: Heist: The Sequel", 'like this: "Heist: The Sequel"'),
        (8, "    - Warning: Dogs", "Quote text that holds a colon"),
        (15, "  - {name: Zug: Jr, traits: [Calm, Proud, Witty]}", 'like this: "Zug: Jr"'),
        (2, 'name: "My Heist', "never closed"),
        (2, "name: 'Tis the Season", "never closed"),
        (2, "name: 'Twas\npremise: At the Joneses'", "not closed before line 3"),
        (15, "  - {name: 'Twas}\n  - {name: The Joneses'}", "not closed before line 16"),
        (2, 'name: "Lefty" Malone', """like this: '"Lefty" Malone'"""),
        (2, "name: 'O'Malley'", 'like this: "O\'Malley"'),
        (2, 'name: "C:\\heist"', "Write \\\\"),
        (2, "name: &Sons Ltd", 'like this: "&Sons Ltd"'),
        (2, "name: &Sons", 'like this: "&Sons"'),
        (2, "name: &Sons 2", 'like this: "&Sons 2"'),
        (8, "      dogs", "Begin each entry of a list with `- `"),
        (2, "name: & Sons", 'like this: "& Sons"'),
        (2, "name: !Bang Bang", 'like this: "!Bang Bang"'),
        (2, "name: ! Bang", 'like this: "! Bang"'),
        (2, "name: !!Bang Bang", 'like this: "!!Bang Bang"'),
        (15, "  - {name: &Co Zug, traits: [Calm, Proud, Witty]}", 'like this: "&Co Zug"'),
        (2, "name: *Star* Heist", "Quote"),
        (2, "name: @Midnight", 'like this: "@Midnight"'),
        (2, "name: [Redacted] Heist", 'like this: "[Redacted] Heist"'),
        (2, "name: My\x07Heist" + " " * 200, "invisible control character"),
    ],
)
def test_a_typo_gets_its_own_line_and_plain_advice(line, row, advice):
    with pytest.raises(PackError) as error:
        read(line, row)
    (found,) = str(error.value).splitlines()
    assert found.startswith(f"my.yaml, line {line}: ")
    assert advice in found
    assert not JARGON.search(found)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("row", "name"),
    [
        ("name: The Long\n  Goodbye", "The Long Goodbye"),
        ("name:\n  Alone", "Alone"),
        ("name:\n  The Long\n  Goodbye", "The Long Goodbye"),
        ("name:\n  -Zero-", "-Zero-"),
        ('name:\n  "Just one\n  thing: run"', "Just one thing: run"),
        ('name: "Who?\n- Nobody."', "Who? - Nobody."),
        ("name: &spare One\npremise: &used Two\nepilogue: {twist: *used}", "One"),
        ("name: 'One\n  Two'", "One Two"),
        ("name: Smith & Sons!", "Smith & Sons!"),
        ("name: -Zero-", "-Zero-"),
        ("name: !!str 007", "007"),
        ("name: &title Twice\npremise: *title", "Twice"),
        ("name: A\npremise: It was late\n  - or early -\n  and wet.", "A"),
    ],
)
def test_yaml_that_is_meant_stays_good(row, name):
    assert read(2, row).name == name


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("flow", [False, None, True])
def test_text_that_a_program_wrapped_stays_good(flow):
    texts = ["It was late - or early - and wet", "one: two " * 12 + "three"]
    pack = {"extends": "leaded-gasoline", "assumptions": texts, "bail": {"scene": texts[1]}}
    found = read_pack(VIOLET, yaml.safe_dump(pack, default_flow_style=flow, width=40), "my.yaml")
    assert (found.assumptions, found.bail.scene) == (tuple(texts), texts[1])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("rest", ["    it runs.", "   it runs.", "    - for now - it runs."])
def test_a_paragraph_wrapped_by_hand_stays_good(rest):
    found = read(18, f"  - We have a van.\n    It is old, and\n{rest}").assumptions
    assert found[1] == f"We have a van. It is old, and {rest.strip()}"


def test_a_name_in_a_list_may_be_wrapped_in_mid_phrase():
    found = read(8, "    - A pack of\n      hungry dogs").bail.threats
    assert found == ("Cops", "A pack of hungry dogs", "Fog")


def test_two_short_paragraphs_that_run_together_get_a_warning():
    with pytest.warns(PackWarning, match="line 18: this line is joined to the one above"):
        assert read(18, "    It is night.").assumptions == ("It rains. It is night.",)


def test_sheets_and_positions_get_the_same_advice():
    pack = load_pack(find_game("blades"), None)
    with pytest.raises(PackError, match="line 4: this line is joined"):
        read_sheet("name: Zig\nfine_items:\n  - Rope\n    Lamp", "The sheet", pack)
    with pytest.raises(PackError, match="line 2: text that begins with &"):
        read_position("map: x\nheroes: [{name: &Co Ada, at: A1}]")
