"""Other scripts print, or are refused by name."""

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen

from backroom.engine import components as c
from backroom.printing import PrintError, fonts
from tests.printing.reading import made, pages


def with_text(text, **options):
    face = c.Face(text, text=(c.Text(text, text),), flavour=text)
    return made(options | {"backs": False}, decks=(c.Deck("Deck", (c.Card(face),)),))


def font_of(path, letter):
    pen = TTGlyphPen(None)
    pen.moveTo((100, 0))
    pen.lineTo((500, 700))
    pen.lineTo((900, 0))
    pen.closePath()
    builder = FontBuilder(1000)
    builder.setupGlyphOrder([".notdef", "letter"])
    builder.setupCharacterMap({ord(letter): "letter"})
    builder.setupGlyf({".notdef": TTGlyphPen(None).glyph(), "letter": pen.glyph()})
    builder.setupHorizontalMetrics({".notdef": (1000, 0), "letter": (1000, 100)})
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Trial", "styleName": "Regular", "psName": "Trial"})
    builder.setupOS2(fsType=0)
    builder.setupPost()
    builder.save(path)
    return path


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "named"),
    [
        ("探偵", r"'探' \(U\+63A2, of the Han script\), in the card '探偵'"),
        ("नमस्ते", "of the Devanagari script"),
        ("Roll 🎲", r"U\+1F3B2, “game die”"),
        ("\ud800", r"U\+D800"),
    ],
)
def test_a_character_that_no_font_has_is_refused_by_name(text, named):
    with pytest.raises(PrintError, match=f"{named}.*--font FILE"):
        with_text(text)


@pytest.mark.slow
def test_a_refusal_names_the_heading_within_a_sheet():
    sheet = c.Sheet("Script", (c.Heading("The door"), c.Text("探"), c.Heading("The hall")))
    with pytest.raises(PrintError, match="in the sheet 'Script', under 'The door'"):
        made(scenario=(sheet,))


@pytest.mark.slow
@pytest.mark.parametrize("text", ["Сыщик", "Nguyễn", "שלום", "مرحبا", "Հայ", "ქართული", "♥\ufe0f"])
def test_the_scripts_that_our_fonts_have_print_in_bold_and_italic_too(text):
    (page,) = pages(with_text(text), "cards")
    assert all(page.cards()[0].count(x) >= 4 for x in text if x.isalpha() or x == "♥")


@pytest.mark.slow
def test_a_font_of_ones_own_prints_what_ours_lack(tmp_path):
    own = font_of(tmp_path / "han.ttf", "探")
    (page,) = pages(with_text("A 探", fonts=[own]), "cards")
    assert page.cards()[0].count("探") >= 4
    with pytest.raises(PrintError, match="'偵'"):
        with_text("探偵", fonts=[own])


@pytest.mark.slow
def test_the_typesetter_itself_draws_no_empty_box(monkeypatch):
    monkeypatch.setattr(fonts.FontSet, "check", lambda self, texts: None)
    with pytest.raises(PrintError, match=r"'探'.* cannot be set in any one font"):
        with_text("探")


def test_a_file_that_is_no_font_is_refused(tmp_path):
    with pytest.raises(PrintError, match="There is no font file"):
        with_text("A", fonts=[tmp_path / "none.ttf"])
    (tmp_path / "notes.ttf").write_text("not a font at all")
    with pytest.raises(PrintError, match=r"notes\.ttf is not a TrueType or OpenType font"):
        with_text("A", fonts=[tmp_path / "notes.ttf"])
