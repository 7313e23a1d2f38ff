"""Files as designers write them: their headings, spellings, quotes, totals and cut cards."""

import jsonschema
import pytest

from backroom import PackError, new_match
from backroom.engine import PackWarning, find_game
from backroom.engine.packs.file_check import check_file
from backroom.engine.packs.json_schema import schema
from backroom.engine.packs.loader import load_pack, read_pack
from backroom.games.angels.referee import read_position
from backroom.games.blades.content.checks import read_sheet

pytestmark = pytest.mark.filterwarnings("error")
SHUFFLE, ANGELS, BLADES, VIOLET = map(find_game, ("shuffle", "angels", "blades", "violet"))
MAP = "map: |\n  +-+-+-+\n  |. . .|\n  +-+-+-+\n"


def read(text, game=SHUFFLE, csv=""):
    files = {"list.csv": csv.encode()}
    return read_pack(game, f"extends: {game.default_pack}\n{text}", "my.yaml", files)


def added(csv, key="noir", game=SHUFFLE):
    shipped = len(getattr(load_pack(game, None), key))
    return getattr(read(f"{key}: list.csv", game, csv), key)[shipped:]


def problem(csv, key="noir", game=SHUFFLE):
    with pytest.raises(PackError) as error:
        added(csv, key, game)
    (found,) = str(error.value).splitlines()
    return found


@pytest.mark.parametrize("copies", ["Qty", "Qty.", "Quantity", "COUNT", "# of copies"])
def test_the_headings_of_card_tools_are_keys(copies):
    (card,) = added(f"Card Name,Type,{copies},Strength,Flavor text\nZig,goon,4,2,Hi")
    assert (card.name, card.kind, card.copies, card.flavour) == ("Zig", "goon", 4, "Hi")
    assert added(f"Name,Slot,{copies}\nZig,1,4", "damage", ANGELS)[0].copies == 4


@pytest.mark.parametrize("heading", ["Anzahl", "Power", "Rules text", "Type"])
def test_a_column_that_could_change_the_game_is_refused(heading):
    found = problem(f"Name,Kind,Strength,{heading}\nZig,goon,2,4")
    assert found.startswith(f"list.csv, row 1: The column {heading!r} is not a known key")
    assert added(f"Name,Kind,Strength,# {heading}\nZig,goon,2,4")[0].copies == 1


def test_a_count_of_what_has_no_copies_is_refused():
    assert "'Qty' is not a known key" in problem(
        'Name,Qty,Traits\nZig,2,"Calm,Proud,Witty"', "gallery", VIOLET
    )


@pytest.mark.parametrize(
    ("heading", "cell"),
    [("Art notes", "Blue"), ("ID", "7"), ("Power", ""), ("Status", "Draft"), ("Card #", "7")],
)
def test_a_column_that_cannot_change_it_gets_a_warning(heading, cell):
    with pytest.warns(
        PackWarning, match=f"The column {heading!r} is not a known key, so it is ignored"
    ):
        assert added(f"Name,Kind,Strength,{heading}\nZig,goon,2,{cell}")[0].strength == 2


def test_a_number_in_scientific_format_is_read_if_it_is_whole():
    assert added("Name,Kind,Copies,Strength\nZig,goon,1.20E+01,2E+00")[0].copies == 12
    assert "whole number" in problem("Name,Kind,Copies,Strength\nZig,goon,1.25E+01,2")


def test_an_error_that_a_spreadsheet_saved_is_no_name():
    assert "'Name' shows the error #REF!" in problem("Name,Kind,Strength\n#REF!,goon,2")


def test_a_card_with_no_copies_is_cut_and_later_rows_keep_their_numbers():
    csv = "Name,Kind,Copies,Strength\nZig,goon,0,2\nAn Idea,,0,\nPorter,goon,2,1\n"
    assert [(x.name, x.copies) for x in added(csv)] == [("Porter", 2)]
    assert problem(f"{csv}Zag,goon,1,99").startswith("list.csv, row 5: 'strength'")


@pytest.mark.parametrize(
    ("game", "key"), [(SHUFFLE, "noir"), (SHUFFLE, "scene_changes"), (ANGELS, "damage")]
)
def test_an_inherited_card_can_be_cut(game, key, tmp_path):
    first, *rest = getattr(load_pack(game, None), key)
    pack = {"extends": game.default_pack, key: [{"name": first.name, "copies": 0}]}
    jsonschema.validate(pack, schema(game))
    (tmp_path / "my.yaml").write_text(repr(pack))
    assert list(getattr(new_match(game, pack=tmp_path / "my.yaml").pack, key)) == rest


@pytest.mark.parametrize(
    "row", ["Total,,5,", "TOTAL:,,5,3", ",Sum,5,", ",,5,", "Total cards,,9,", "Goons in total,,5,"]
)
def test_a_row_of_totals_is_skipped(row):
    csv = f"Name,Kind,Copies,Strength\nZig,goon,3,2\nPorter,goon,2,1\n{row}"
    assert [x.name for x in added(csv)] == ["Zig", "Porter"]


@pytest.mark.parametrize("rows", ["Zig,4,2\nSoma,4,2", "Zig,1,1\nPorter,3,1\nSoma,4,1"])
def test_an_entry_is_not_dropped_for_a_number_that_adds_up_by_chance(rows):
    assert added(f"Name,Health,Damage\n{rows}", "enemies", ANGELS)[-1].name == "Soma"


def test_an_entry_that_may_be_totals_gets_a_warning():
    with pytest.warns(PackWarning, match="row 4: This row is read as an entry"):
        found = added("Name,Copies\nZig,1\nPorter,1\nTotal Eclipse,2", "scene_changes")
    assert found[-1].name == "Total Eclipse"


def test_a_column_of_checkboxes_may_run_on_below_the_list():
    csv = "Name,Kind,Strength,Expansion\nZig,goon,2,TRUE\n,,,FALSE\n,,,FALSE"
    assert [(x.name, x.expansion) for x in added(csv)] == [("Zig", True)]


def test_totals_are_told_from_an_entry_of_that_name():
    enemies = "Name,Health\nZig,4\nPorter,3\nTotal,"
    assert len(added(f"{enemies}7", "enemies", ANGELS)) == 2
    with pytest.warns(PackWarning, match="row 4: This row is read as an entry"):
        assert added(f"{enemies}5", "enemies", ANGELS)[-1].name == "Total"
    assert added("Name,Kind,Strength\nZig,goon,2\nTotal,goon,2")[-1].name == "Total"
    assert "'name' is missing" in problem("Name,Copies,Kind,Strength\n,4,goon,1")


@pytest.mark.parametrize(
    ("cell", "name"),
    [
        ('"Lefty" Malone', '"Lefty" Malone'),
        ('"""Lefty"" Malone"', '"Lefty" Malone'),
        ('Zig "Lefty" Malone', 'Zig "Lefty" Malone'),
        ('"Zig" and "Zag"', '"Zig" and "Zag"'),
        ('"Zig, Jr" ', "Zig, Jr"),
        ('"Zig, ""Lefty"" Jr"', 'Zig, "Lefty" Jr'),
    ],
)
def test_a_name_may_begin_with_a_quoted_word(cell, name):
    assert added(f"Name,Kind,Strength\n{cell},goon,1")[0].name == name
    assert added(f"Kind;Name;Strength\ngoon;{cell};1")[0].name == name


@pytest.mark.parametrize("cell", ['"Lefty Malone', '"Zig "Lefty" Malone"', '"Stop," Al said'])
def test_a_stray_quote_shows_the_cell_and_how_to_write_it(cell):
    found = problem(f'Kind,Name,Strength\ngoon,Zag,1\ngoon,{cell},1\ngoon,"Zug",1')
    assert f"from row 3 on. The cell {cell} begins with a quote" in found
    assert added(f"Kind,Name,Strength\ngoon,{found.rpartition(': ')[2]},1")[0].name == cell


def test_a_quoted_word_does_not_split_an_entry_of_a_list():
    (zig,) = added('Name;Fine items\nZig;Rope, "Lucky" Coin, "Hat, tall"', "characters", BLADES)
    assert zig.fine_items == ("Rope", '"Lucky" Coin', "Hat, tall")


@pytest.mark.parametrize(
    ("name", "typed"),
    [("O’Hara’s", "O'Hara's"), ("O'Hara's", "o’hara’s"), ("The “Ritz” – 2", 'The "Ritz" - 2')],
)
def test_a_reference_matches_whatever_its_quotes(name, typed):
    pack = read(
        f"scenes: {{name: {name}, column: where, up: 2, down: 3}}\n"
        f"agendas: {{name: Zig, who: The Widow, what: The Confession, where: {typed}}}"
    )
    assert pack.scene[pack.wants["zig"][2]].name == name
    position = read_position(f"{MAP}heroes: {{name: {name}, at: A1}}\nacted: {typed}")
    assert position.acted == (name,)


def test_two_names_that_differ_only_in_their_quotes_stay_two():
    pack = read("characters: [{name: O'Hara}, {name: O’Hara}]")
    assert [x.name for x in pack.characters[-2:]] == ["O'Hara", "O’Hara"]


def test_an_inherited_entry_is_found_whatever_its_quotes():
    pack = """extends: an-island-for-sale\nclocks: {name: "Thrale's doubt"}"""
    assert read_pack(BLADES, pack, "my.yaml") == load_pack(BLADES, "an-island-for-sale")


def test_a_sheets_fine_item_matches_the_scores():
    door = load_pack(BLADES, None).obstacles[0]
    way = f"{{name: '{door.approaches[0].name}', item: Thief’s Kit}}"
    pack = read(f"obstacles: {{name: '{door.name}', approaches: {way}}}", BLADES)
    assert read_sheet("name: Zig\nfine_items: Thief's Kit", "s", pack).fine_items == (
        "Thief’s Kit",
    )


def test_american_and_british_spellings_are_one_key():
    british = f"{MAP}enemies: [{{colour: red, initiative: 1, at: C1}}]"
    assert read_position(british.replace("colour", "Color")) == read_position(british)
    sheet = read_sheet("name: Zig\narmour: 2\nArmour used: 1", "s", load_pack(BLADES, None))
    assert (sheet.armor, sheet.armor_used) == (2, 1)
    assert read("characters: {name: Zig, flavor: Hi}").characters[-1].flavour == "Hi"
    assert (
        not read("characters: {name: The Vigilante, without: flavor}")
        .lasting["the_vigilante"]
        .flavour
    )
    assert read("behaviors: {name: Zig, red: {do: move}}", ANGELS).behaviours[-1].name == "Zig"
    csv = "Name,Kind,Parts,Boost color,Boost dice\nZig,move,do: move,red,1"
    assert added(csv, "cards", ANGELS)[0].boost.colour == "red"
    with pytest.raises(PackError, match="line 2: 'flavor' and 'flavour' are the same key"):
        read("characters: {name: Zig, flavor: Hi, flavour: Ho}")


def test_a_check_lists_what_was_changed_cut_and_skipped():
    pack = b"extends: rain-city\ncharacters:\n- {name: The Vigilante, influence: 1}\n"
    pack += b"- name: Zig\nnoir: a.csv"
    files = {"a.csv": b"Name,Kind,Qty,Strength\nZag,goon,0,1\nPorter,goon,2,1\nTotal,,2"}
    cut, total, changed = check_file(pack, "my.yaml", files, {"shuffle": SHUFFLE}).summary[3:]
    assert cut == "a.csv, row 2: 'Zag' has 0 copies, so it is left out."
    assert total == "a.csv, row 4: This row holds totals, so it is skipped."
    assert changed.startswith("my.yaml, line 3: 'The Vigilante' is not added but changed")
    inherited = changed.partition("It inherits ")[2]
    assert [x.partition(":")[0] for x in inherited.split("; ")] == [
        *("expansion", "flavour", "bonuses", "ability", "after_success")
    ]


def test_an_entry_can_take_a_name_and_inherit_nothing():
    entries = "{name: The Vigilante, remove: true}, {name: The Vigilante, new: true}"
    assert not read(f"characters: [{entries}]").lasting["the_vigilante"].ability
