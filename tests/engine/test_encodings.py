"""Files in the encodings that Excel and Notepad write (docs/packs.md)."""

import subprocess
import sys

import pytest

from backroom.engine import PackWarning
from backroom.engine.packs.file_check import check_file
from backroom.engine.packs.loader import read_pack, working_games
from tests.engine.toy.game import haggle

PACK = b"extends: market\nreplace: stalls\nstalls: stalls.csv\n"
WESTERN = [
    "Hélène",
    "Giosuè, Niccolò",
    "Peña",
    "Café Noir",
    "O’Malley’s Bar",
    "Señor Gato",
    "Der Würger, Straßenräuber",
    "Garçon de café, La Châtelaine",
    "João Ladrão, Irmã Conceição",
    "Søren Ærø, Åsa Lindström",
    "£100 Note",
]
OTHERS = [
    ("cp1250", "Złodziej z Pragi, Kierowca ciężarówki"),
    ("cp1250", "Zloděj kol, Řidič tramvaje"),
    ("cp1250", "Éjjeli őr, Betörő, Sofőr"),
    ("cp1251", "Ночной жулик, Водитель"),
    ("cp932", "どろぼう, トラックの運転手"),
]


def sheet(names, encoding):
    rows = "".join(f"{name};2\r\n" for name in names.split(", "))
    return f"Name;Floor\r\n{rows}".encode(encoding)


def read(data):
    return ", ".join(x.name for x in read_pack(haggle, PACK, "p", {"stalls.csv": data}).stalls)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("names", WESTERN)
def test_a_short_western_list_is_read_without_a_word(names):
    assert read(sheet(names, "cp1252")) == names


@pytest.mark.parametrize(("encoding", "names"), OTHERS)
def test_another_code_page_is_read_and_named(encoding, names):
    with pytest.warns(PackWarning, match=rf"stalls\.csv: .* as Windows-{encoding[2:]} "):
        assert read(sheet(names, encoding)) == names


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("mark", ["", "\ufeff"], ids=["plain", "marked"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"])
def test_unicode_is_read_in_every_form(encoding, mark):
    for names in ("A", *WESTERN, *(names for _, names in OTHERS), "🎲"):
        assert read(mark.encode(encoding) + sheet(names, encoding)) == names


def test_an_accent_far_into_a_file_decides_and_an_end_mark_does_not():
    for encoding in ("utf-8", "cp1252"):
        pack = f"extends: market\n{'# nothing yet' * 20_000}\nname: Café"
        assert read_pack(haggle, pack.encode(encoding), "p").name == "Café"
    assert read(b"name\r\nA\r\n\x1a") == "A"


def test_a_first_line_can_name_the_code_page():
    with pytest.warns(PackWarning, match="Windows-1250"):
        assert read(b"# coding: cp1250\r\n" + sheet("Němec", "cp1250")) == "Němec"


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("text", "encoding", "shown"),
    [
        ("extends: market\nname: Café Noir", "cp1252", "(Western European): 'Café Noir'"),
        ("extends: market\nname: Złodziej ciężarówki\nzzz: 1", "cp1250", "'Złodziej ciężarówki'"),
        ("name: Ночной жулик\nstress: 1", "cp1251", "(Cyrillic): 'Ночной жулик'"),
        ("map: x\nheroes: {name: Señor Gato}", "cp1252", "'Señor Gato'"),
    ],
    ids=["a pack", "one with problems", "a sheet", "a position"],
)
def test_a_check_names_any_encoding_but_unicode_and_shows_a_name(text, encoding, shown):
    games = working_games() | {"haggle": haggle}
    (warning,) = check_file(text.encode(encoding), "my.yaml", {}, games).warnings
    assert f"my.yaml: This file is not Unicode, so it is read as Windows-{encoding[2:]}" in warning
    assert shown in warning
    assert not check_file(text.encode("utf-16"), "my.yaml", {}, games).warnings


def test_a_shipped_pack_loads_neither_chardet_nor_calamine():
    code = (
        "import sys, backroom, backroom.cli.app\n"
        "backroom.new_match('blades')\n"
        "assert not {'chardet', 'python_calamine'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)
