"""Lists from `.xlsx` and `.ods` files (docs/packs.md)."""

import pytest
import python_calamine

from backroom import PackError
from backroom.engine import find_game
from backroom.engine.errors import PackWarning
from backroom.engine.packs.loader import load_pack, read_pack
from backroom.tables.services import uploads
from tests.engine import workbooks
from tests.engine.toy.game import Stall, haggle
from tests.engine.workbooks import Raw, ods, ods_cell, packed, xlsx

pytestmark = pytest.mark.filterwarnings("error")
EITHER = pytest.mark.parametrize("book", [xlsx, ods])
HEADER = ["Name", "Open", "Faces", "Floor", "Note"]
FIGS, TEA = [["Name"], ["Figs"]], [["Name"], ["Tea"]]
TEXT = 'office:value-type="string"'


def read(data, named="stalls.xlsx"):
    pack = f"extends: market\nreplace: stalls\nstalls: {named}\n"
    return read_pack(haggle, pack, "my.yaml", {"stalls.xlsx": data}).stalls


def problem(data, named="stalls.xlsx"):
    with pytest.raises(PackError) as error:
        read(data, named)
    (found,) = str(error.value).splitlines()
    return found


@EITHER
def test_cells_read_as_they_are_seen(book):
    rows = [["Stalls"], [], HEADER, ["Złota Rybka", True, "1, 6", 2.0, 0.1 + 0.2], [1984, False, 3]]
    assert read(book(Sheet1=rows)) == (
        Stall("Złota Rybka", faces=(1, 6), floor=2, note="0.3"),
        Stall("1984", open=False, faces=(3,)),
    )


@EITHER
def test_a_problem_has_the_row_that_the_spreadsheet_shows(book):
    data = book(Sheet1=[[], [None, "Name", "Floor"], [], [None, "Figs", 2.5]])
    assert problem(data).startswith("stalls.xlsx, row 4: 'floor'")


def test_a_formula_gives_its_result_and_a_format_leaves_a_number_as_it_is():
    two, nothing = Raw("<c><f>1+1</f><v>2</v></c>"), Raw('<c t="str"><f>""</f><v></v></c>')
    padded, decimals = (Raw(f'<c s="{x}"><v>3</v></c>') for x in (workbooks.PADDED, 4))
    data = xlsx(Sheet1=[HEADER, [decimals, None, padded, two, nothing]])
    assert read(data) == (Stall("3", faces=(3,), floor=2),)


def test_libreoffice_may_store_a_flag_as_a_number():
    no = ods_cell('office:value-type="float" office:value="0"', "FALSE")
    assert read(ods(Sheet1=[HEADER, ["Figs", no]])) == (Stall("Figs", open=False),)


def with_note(book, cell, /, **more):
    return book(Sheet1=[["Name", "Note"], ["Figs", Raw(cell)]], **more)


ODS_ERROR = f'table:formula="of:=1/0" {TEXT} office:string-value="" calcext:value-type="error"'
STALE = '<calcPr fullCalcOnLoad="1"/>'


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (with_note(xlsx, f'<c s="{workbooks.DATE}"><v>45355</v></c>'), "a date or a time, 2024-03"),
        (with_note(ods, ods_cell('office:date-value="2024-03-04"', "3/4")), "a date or a time"),
        (with_note(xlsx, f'<c s="{workbooks.PERCENT}"><v>0.5</v></c>'), "0.5, which its format"),
        (with_note(xlsx, f'<c s="{workbooks.PADDED}"><v>7</v></c>'), "7, which its format"),
        (with_note(ods, ods_cell('office:value="7"', "007")), "7, which its format"),
        (with_note(xlsx, '<c t="e"><f>1/0</f><v>#DIV/0!</v></c>'), "shows the error #DIV/0!"),
        (with_note(ods, ods_cell(ODS_ERROR, "#DIV/0!")), "shows the error #DIV/0!"),
        (with_note(xlsx, "<c><f>1+1</f><v/></c>"), "no saved result"),
        (with_note(xlsx, "<c><f>1+1</f><v>0</v></c>", book=STALE), "no saved result"),
        (with_note(ods, ods_cell('table:formula="of:=1+1"')), "no saved result"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_cell_that_would_not_read_as_it_is_seen_is_named(data, cause):
    found = problem(data)
    assert found.startswith("stalls.xlsx, row 2: The cell under 'Note' ")
    assert cause in found


def test_a_column_of_notes_may_hold_anything():
    date = Raw(f'<c s="{workbooks.DATE}"><v>45355</v></c>')
    assert read(xlsx(Sheet1=[["Name", "# Due"], ["Figs", date]])) == (Stall("Figs"),)


def test_a_cell_merged_over_rows_counts_for_each():
    both = Stall("Figs", floor=2), Stall("Tea", floor=2)
    merge = '<mergeCells><mergeCell ref="B2:B3"/></mergeCells>'
    assert read(xlsx(Sheet1=[["Name", "Floor"], ["Figs", 2], ["Tea"]], after=merge)) == both
    two = ods_cell('office:value="2" table:number-rows-spanned="2"', "2")
    assert read(ods(Sheet1=[["Name", "Floor"], ["Figs", two], ["Tea"]])) == both


def test_a_hidden_row_is_read_aloud():
    hidden = '<row hidden="1"><c t="str"><v>Tea</v></c></row>'
    with pytest.warns(PackWarning, match="row 3: This row is hidden"):
        assert read(xlsx(Sheet1=[*FIGS, hidden])) == (Stall("Figs"), Stall("Tea"))


@EITHER
def test_a_sheet_is_chosen_by_name_and_never_guessed(book):
    data = book(Fruit=FIGS, Drinks=TEA, Empty=[])
    assert "has the sheets 'Fruit' and 'Drinks'" in problem(data)
    assert "did you mean 'Drinks'?" in problem(data, "stalls.xlsx#Drnks")
    assert read(data, "[stalls.xlsx#drinks, stalls.xlsx#Fruit]") == (Stall("Tea"), Stall("Figs"))
    bad = book(Fruit=[["Name", "Floor"], ["Figs", 9]], Drinks=TEA)
    assert problem(bad, "stalls.xlsx#Fruit").startswith("stalls.xlsx#Fruit, row 2")


@EITHER
@pytest.mark.parametrize(("name", "other"), [("Stalls", TEA), ("Sheet2", [["Read me"]])])
def test_a_sheet_that_is_passed_over_gets_a_warning(book, name, other):
    with pytest.warns(PackWarning, match="The sheet 'Other' of stalls.xlsx is not read"):
        assert read(book(Other=other, **{name: FIGS})) == (Stall("Figs"),)


def test_hidden_sheets_and_sheets_of_notes_are_passed_over_quietly():
    assert read(xlsx(Old=TEA, **{"# Ideas": TEA}, New=FIGS, hidden=["Old"])) == (Stall("Figs"),)


def test_one_workbook_fills_several_lists_on_disk_and_in_an_upload(tmp_path):
    game, pack = find_game("shuffle"), b"extends: rain-city\nnoir: a.ods\nscene_changes: a.ods"
    noir = [["Card", "Type", "Qty", "Strength"], ["Zig", "goon", 4, 1]]
    files = {"my.yaml": pack, "a.ods": ods(Noir=noir, **{"Scene Changes": TEA})}
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    found = load_pack(game, tmp_path / "my.yaml")
    assert (found.noir[-1].copies, found.scene_changes[-1].name) == (4, "Tea")
    assert uploads.playable(files, {"shuffle": game}, "shuffle")[1] == found


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\xd0\xcf\x11\xe0" + bytes(600), "an old kind of Excel file, or has a password"),
        (xlsx(Sheet1=FIGS)[:300], "cannot be read"),
        (packed({"Index/Document.iwa": "x"}), "cannot be read"),
        (xlsx(Sheet1=["<row><c>"]), "cannot be read"),
        (xlsx(Sheet1=[[Raw('<c t="s"><v>7</v></c>')]]), "cannot be read"),
        (xlsx(Sheet1=[]), "has no sheet to read"),
        (xlsx(Sheet1=[["Name"], *([f"N{n}"] for n in range(1001))]), "more than 1,000 rows"),
        (xlsx(Sheet1=[["Name"], ["x"] * 201]), "more than 200 columns"),
        (xlsx(Sheet1=[["Name", "Note"], *[["A", "x" * 30_000]] * 40]), "limit of 1 MB"),
    ],
    ids=lambda each: each if isinstance(each, str) else "",
)
def test_a_workbook_that_cannot_be_used_says_why(data, cause):
    assert cause in problem(data)


def repeated(rows, cells):
    return f'<table:table-row table:number-rows-repeated="{rows}">{cells}</table:table-row>'


def blanks(count):
    return ods_cell(f'table:number-columns-repeated="{count}"')


def test_the_empty_rest_of_a_sheet_costs_nothing():
    assert read(ods(Sheet1=[*FIGS, repeated(1_048_574, blanks(16_384))])) == (Stall("Figs"),)
    styled = '<row r="1048576"><c r="XFD1048576" s="1"/></row>'
    assert read(xlsx(Sheet1=[*FIGS, styled])) == (Stall("Figs"),)


WIDE = ods_cell(f'{TEXT} table:number-columns-repeated="16000"', "x")
LONG = f"<sst><si><t>{'x' * 100_000}</t></si></sst>"
TOO_MUCH = {
    "a far cell": lambda: xlsx(S=[*FIGS, '<row><c r="XFD1048576"><v>1</v></c></row>']),
    "repeated rows": lambda: ods(S=[*FIGS, repeated(1_000_000, ods_cell(TEXT, "x"))]),
    "repeated columns": lambda: ods(S=[*FIGS, repeated(100, WIDE)]),
    "repeated blanks": lambda: ods(S=[*FIGS, *[[blanks(16_000), blanks(1)]] * 500]),
    "repeated spaces": lambda: ods(S=[[ods_cell(TEXT, '<text:s text:c="2000000000"/>')]]),
    "one text many times": lambda: xlsx(S=[[Raw('<c t="s"><v>0</v></c>')] * 200], strings=LONG),
    "a false count": lambda: xlsx(S=FIGS, strings='<sst uniqueCount="4000000000"/>'),
    "packed tight": lambda: xlsx(S=FIGS, after=" " * 11_000_000),
}


@pytest.mark.parametrize("case", TOO_MUCH)
def test_a_small_file_that_unpacks_to_a_huge_one_never_reaches_calamine(case, monkeypatch):
    class Unused:
        def from_filelike(self, file):
            pytest.fail("calamine was given the file")

    monkeypatch.setattr(python_calamine, "CalamineWorkbook", Unused())
    data = TOO_MUCH[case]()
    assert len(data) < 20_000
    assert any(words in problem(data) for words in ("more than", "too many"))


def test_the_limit_is_for_all_of_a_packs_workbooks_together():
    far = xlsx(S=[*FIGS, '<row r="1000"><c r="GR1000" t="str"><v> </v></c></row>'])
    with pytest.raises(PackError, match=r"With b\.xlsx, this pack’s workbooks unpack to more"):
        read_pack(haggle, "stalls: [a.xlsx, b.xlsx]", "my.yaml", {"a.xlsx": far, "b.xlsx": far})
