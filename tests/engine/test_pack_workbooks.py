"""A workbook that holds a whole pack: the starters, and workbooks as people fill them in."""

import pytest

from backroom.engine import PackError
from backroom.engine.packs.file_check import check_file
from backroom.engine.packs.loader import pack_as_yaml, read_pack, starter, working_games
from backroom.engine.packs.pack_workbook_reader import holds_a_pack
from backroom.engine.packs.pack_workbook_writer import starter_workbook
from tests.engine.workbooks import ods, xlsx

GAMES = working_games()
KEYS = [["Game", "Violet Tangerine"], ["Extends", "leaded-gasoline"]]
PHASES = [["Name", "Act", "Actions", "Scene", "Threats"], ["Dock", "caper", 4, "Fog.", "Gull"]]
OBJECTIVES = ["Phase", "Name", "Pips", "Need"]


def read(data, files=()):
    return read_pack(GAMES["violet"], data, "my.xlsx", dict(files))


def problems(**sheets):
    return check_file(xlsx(**sheets), "my.xlsx", {}, GAMES).problems


@pytest.mark.parametrize("name", GAMES)
def test_a_starter_is_the_same_pack_as_yaml_as_a_workbook_and_back_as_yaml(name):
    game, data = GAMES[name], starter_workbook(GAMES[name])
    wanted = read_pack(game, starter(game), "my.yaml")
    assert read_pack(game, data, "my.xlsx") == wanted
    assert read_pack(game, pack_as_yaml(data, "my.xlsx"), "my.yaml") == wanted


def test_an_empty_margin_and_an_empty_sheet_are_passed_over():
    keys = [*KEYS, ["Name", "Dockside", "a note"]]
    assert read(xlsx(Pack=[[], *(["", *row] for row in keys)], Sheet2=[])).name == "Dockside"


def test_a_map_is_still_drawn_in_the_yaml():
    text = pack_as_yaml(starter_workbook(GAMES["angels"]), "my.xlsx")
    assert "map: |-\n      +-+-+-+-+-+-+-+\n      |T T . . .|. K|\n" in text


@pytest.mark.parametrize("write", [xlsx, ods])
def test_rows_of_a_nested_list_go_to_the_entry_that_they_name(write):
    pack = read(
        write(
            Objectives=[
                OBJECTIVES,
                ["dock", "Crane", "4, 5", 3],
                ["Securing a Patron", "Tea", 1, 2],
            ],
            Pack=[
                ["My heist"],
                ["Key", "Value"],
                *KEYS,
                ["Bail actions", 2, "a note"],
                ["# x", "y"],
            ],
            Phases=[*PHASES, ["Securing a Patron"]],
        )
    )
    patron = next(phase for phase in pack.phases if phase.name == "Securing a Patron")
    crane, tea = pack.phases[-1].objectives[-1], patron.objectives[-1]
    assert (pack.phases[-1].name, crane.name, crane.pips, tea.name) == (
        "Dock",
        "Crane",
        (4, 5),
        "Tea",
    )
    assert pack.bail == read(b"extends: leaded-gasoline\nbail: {actions: 2}").bail


def test_a_row_can_change_an_inherited_entry_whose_list_has_no_sheet():
    rows = [["Phase", "Name", "Need"], ["Securing a Patron", "Secure Patronage", 5]]
    text = "phases: [{name: Securing a Patron, objectives: [{name: Secure Patronage, need: 5}]}]"
    assert read(xlsx(Pack=KEYS, Objectives=rows)) == read(f"extends: leaded-gasoline\n{text}")


def test_a_yaml_file_can_extend_a_workbook():
    files = {"base.xlsx": xlsx(Pack=[*KEYS, ["Name", "Docks"]])}
    pack = read("extends: base.xlsx\npremise: Fog.", files)
    assert (pack.name, pack.premise) == ("Docks", "Fog.")


@pytest.mark.parametrize(
    ("sheets", "told"),
    [
        ({"Pack": [["Name", "X"]]}, "my.xlsx#Pack, row 1: Which game is this for?"),
        ({"Pack": [["Game", "violt"]]}, "row 1: No game 'violt'; did you mean 'violet'?"),
        (
            {"Pack": [*KEYS, ["Bail acions", 1]]},
            "row 3: No key 'bail_acions'; did you mean 'bail_a",
        ),
        (
            {"Pack": [*KEYS, ["Name", "A"], ["name", "B"]]},
            "row 4: 'name' is already given in row 3",
        ),
        ({"Pack": [*KEYS, ["Name", "A"], ["Bail actions", "many"]]}, "my.xlsx#Pack, row 4: "),
        ({"Pack": KEYS, "Phase": PHASES}, "my.xlsx#Phase, row 1: No list called 'Phase'; did you"),
        (
            {"Pack": KEYS, "Phases": PHASES, "Objectives": [OBJECTIVES, ["Dok", "Crane", 4, 3]]},
            "my.xlsx#Objectives, row 2: No phase called 'Dok'; did you mean 'Dock'?",
        ),
        (
            {"Pack": KEYS, "Phases": PHASES, "Objectives": [OBJECTIVES, ["Dock", "Crane", 9, 3]]},
            "my.xlsx#Objectives, row 2: ",
        ),
        (
            {"Pack": KEYS, "Objectives": [OBJECTIVES, [None, "Crane", 4, 3]]},
            "row 2: Which phase is this for? Fill in a column 'Phase'.",
        ),
        (
            {
                "Pack": KEYS,
                "Phases": [*PHASES, PHASES[1]],
                "Objectives": [OBJECTIVES, ["Dock", "A"]],
            },
            "2 phases are called 'Dock'. Rename one of them.",
        ),
        ({"Cards": PHASES}, "my.xlsx has no sheet called 'Pack', so it is not a whole pack."),
    ],
)
def test_a_mistake_is_reported_with_its_sheet_and_row(sheets, told):
    assert told in problems(**sheets)[0]


def test_a_sheet_with_only_its_header_and_one_of_notes_change_nothing():
    data = xlsx(Pack=KEYS, Phases=PHASES[:1], **{"# Ideas": [["More fog"]]})
    assert read(data) == read("extends: leaded-gasoline")


def test_a_workbook_of_lists_is_no_pack():
    assert holds_a_pack(xlsx(pack=KEYS), "a.xlsx")
    assert not holds_a_pack(xlsx(Phases=PHASES), "a.xlsx")
    assert not holds_a_pack(b"Name,Act", "a.csv")


def test_a_bad_cell_is_not_turned_into_yaml():
    with pytest.raises(PackError, match="row 3: The cell under 'Name' shows the error #REF!"):
        pack_as_yaml(xlsx(Pack=[*KEYS, ["Name", "#REF!"]]), "my.xlsx")
