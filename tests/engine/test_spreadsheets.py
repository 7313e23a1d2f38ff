"""Lists from CSV files, as spreadsheets save them (docs/packs.md)."""

import pytest
from msgspec.structs import replace

from backroom import PackError, load_match, new_match
from backroom.engine import find_game
from backroom.engine.errors import PackWarning
from backroom.engine.packs.loader import load_pack, read_pack
from tests.engine.toy.game import Stall, haggle

PACK = "extends: market\nreplace: stalls\nstalls: stalls.csv\n"
CSV = 'name,open,faces,floor,note\nCafé,yes,"1, 6",2,"Hot, sweet; strong"\nNo,no,,,007\n'
STALLS = (
    Stall("Café", faces=(1, 6), floor=2, note="Hot, sweet; strong"),
    Stall("No", open=False, note="007"),
)
SEMICOLONS = 'name;open;faces;floor;note\nCafé;yes;1, 6;2;"Hot, sweet; strong"\nNo;no;;;007\n'
TABS = "name\topen\tfaces\tfloor\tnote\nCafé\tyes\t1; 6\t2\tHot, sweet; strong\nNo\tno\t\t\t007\n"


def read(csv, pack=PACK, game=haggle):
    data = csv.encode() if isinstance(csv, str) else csv
    return read_pack(game, pack.encode(), "my.yaml", {"stalls.csv": data})


SAME = {
    "plain": CSV,
    "semicolons": SEMICOLONS,
    "Excel's hint": f"sep=;\n{SEMICOLONS}",
    "tabs in UTF-16": TABS.encode("utf-16"),
    "byte-order mark": CSV.encode("utf-8-sig"),
    "Windows": CSV.replace("\n", "\r\n").encode("cp1252"),
    "a title": f"Stalls, by name\n;;;;\n{SEMICOLONS}",
    "empty rows": CSV.replace("\n", "\n\n,,,,\n"),
    "an empty first column": "".join(f",{row}\n" for row in CSV.splitlines()),
    "other case": CSV.replace("name,open", "NAME, Open?").replace("yes", "TRUE"),
    "trailing spaces": CSV.replace("\n", "  \n"),
    "decimals": CSV.replace(",2,", ",2.0,"),
    "full-width digits": CSV.replace(",2,", ",\uff12,"),
    "brackets": CSV.replace("1, 6", "[1, 6]"),
    "numbered columns": CSV.replace("faces", "Face 1,Face 2")
    .replace('"1, 6"', "1,6")
    .replace("no,,", "no,,,"),
    "notes": CSV.replace("note\n", "note,# Art\n# Food\n").replace("007", "007,Kim"),
}


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("form", SAME)
def test_a_list_is_read_however_it_was_saved(form):
    assert read(SAME[form]).stalls == STALLS


def test_rows_merge_like_any_entries():
    lanterns, _ = load_pack(haggle, None).stalls
    pack = "extends: market\nstalls: [Stalls.CSV, {name: Tea}]"
    found = read("name,floor,mood,remove\nlanterns,2,,\nNoodles,,,yes\n東京,,,\n", pack).stalls
    assert found == (replace(lanterns, floor=2), Stall("東京"), Stall("Tea"))


def test_a_column_that_is_no_key_is_ignored_aloud():
    with pytest.warns(PackWarning, match=r"stalls\.csv, row 1: The column 'Artist'"):
        assert read("name,Artist\nFigs,Kim").stalls == (Stall("Figs"),)


@pytest.mark.parametrize(
    ("csv", "start"),
    [
        ('Title\n\nname,note,floor\nA,"x\ny",1\n\nB,,3', "stalls.csv, row 6: 'floor'"),
        ("name,flor\nA,1\nB,2", "stalls.csv, row 1: No column 'flor'; did you mean 'floor'?"),
        ("name,floor,Floor\nA,1,2", "stalls.csv, row 1: Two columns give 'floor'"),
        ("name,note\nA,Hot, sweet", "stalls.csv, row 2: The cell 'sweet' has no heading"),
        ("name,faces\nA,[1", "stalls.csv, row 2: The cell under 'faces' cannot be read"),
        ('name,faces\nA,"[&a 1, *a]"', "stalls.csv, row 2: The cell under 'faces' cannot be read"),
        ("name,floor\n,1", "stalls.csv, row 2: 'name' is missing"),
        ("name\nA\nA", "stalls.csv, row 3: There is already a stall"),
        ('name\nA\n"B\nC', "my.yaml, line 3: stalls.csv cannot be read from row 3 on"),
        ("A,1\nB,2", "my.yaml, line 3: stalls.csv has no header"),
        ("floor\n1\n2", "my.yaml, line 3: stalls.csv needs a column called 'name'"),
        ("name,floor", "my.yaml, line 3: stalls.csv has no rows"),
        ("PK\x03\x04", "my.yaml, line 3: stalls.csv is a workbook"),
    ],
)
def test_a_typo_is_one_problem_with_the_file_and_its_row(csv, start):
    with pytest.raises(PackError) as error:
        read(csv)
    (found,) = str(error.value).splitlines()
    assert found.startswith(start)


@pytest.mark.parametrize(
    ("name", "key", "csv", "entry"),
    [
        (
            "shuffle",
            "noir",
            "Name,Kind,Against,Effects\n"
            'Zig,Reaction,"loot, patrol","do: cancel; do: draw, count: 2"',
            "kind: reaction, against: [loot, patrol], effects: [do: cancel, {do: draw, count: 2}]",
        ),
        (
            "shuffle",
            "scenes",
            "name;column;up;down;After success\nZig;who;2;-1;do: draw",
            "column: who, up: 2, down: -1, after_success: {do: draw}",
        ),
        (
            "angels",
            "cards",
            "name;kind;parts;Boost colour;boost.dice\nZig;move;do: move, amount: 3;red;1",
            "kind: move, parts: {do: move, amount: 3}, boost: {colour: red, dice: 1}",
        ),
        ("angels", "enemies", "name,health,range\nZig,4,2", "health: 4, range: 2"),
        (
            "violet",
            "gallery",
            "Name,Trait 1,Trait 2,Trait 3\nZig,Calm,Proud,Witty",
            "traits: [Calm, Proud, Witty]",
        ),
    ],
)
def test_a_row_gives_what_the_same_entry_in_yaml_does(name, key, csv, entry):
    game = find_game(name)
    start = f"extends: {game.default_pack}\n{key}:"
    from_csv = read(csv, f"{start} stalls.csv", game)
    assert getattr(from_csv, key)[-1].name == "Zig"
    assert from_csv == read("", f"{start} {{name: Zig, {entry}}}", game)


def test_a_save_needs_neither_file_again(tmp_path):
    (tmp_path / "my.yaml").write_text(PACK)
    (tmp_path / "stalls.csv").write_text(CSV, "utf-8")
    saved = new_match(haggle, pack=tmp_path / "my.yaml").save()
    (tmp_path / "stalls.csv").rename(tmp_path / "stall.csv")
    assert load_match(saved, haggle).pack.stalls == STALLS
    with pytest.raises(PackError, match=r"line 3: There is no file .*did you mean 'stall\.csv'"):
        load_pack(haggle, tmp_path / "my.yaml")
