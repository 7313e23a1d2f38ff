"""The export for Tabletop Simulator, against what its manual and real saved objects show."""

import json
from io import BytesIO

import pytest
from PIL import Image

from backroom.engine import components as c
from backroom.printing import tabletop, tabletop_files
from tests.printing.reading import game_of

pytestmark = pytest.mark.slow


def exported(*decks):
    files = tabletop_files(game_of(decks=decks), object(), images_at="https://example.org/x")
    return json.loads(files.pop("trial.json"))["ObjectStates"], files


def image_at(url, files):
    return Image.open(BytesIO(files[url.removeprefix("https://example.org/x/")]))


def test_a_large_deck_takes_two_sheets_and_each_id_names_its_own_picture(monkeypatch):
    monkeypatch.setattr(tabletop, "PIXELS_AN_INCH", 20)
    blue = {0, 13, 69, 71}
    faces = [c.Face(f"Card {n}", colour="blue" if n in blue else "red") for n in range(72)]
    (deck,), files = exported(
        c.Deck("Big", tuple(c.Card(x, 1 + n % 2) for n, x in enumerate(faces)))
    )
    sheets = deck["CustomDeck"]
    assert deck["Name"] == "DeckCustom"
    assert [(x["NumWidth"], x["NumHeight"]) for x in sheets.values()] == [(10, 7), (2, 2)]
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]]
    assert len(deck["DeckIDs"]) == 108
    for card in deck["ContainedObjects"]:
        number, place = divmod(card["CardID"], 100)
        sheet = sheets[str(number)]
        assert sheet["BackIsHidden"]  # or else the sheet's last card would stand for hidden ones
        assert not sheet["UniqueBack"]
        row, column = divmod(place, sheet["NumWidth"])
        red, _, bluish = image_at(sheet["FaceURL"], files).getpixel(
            (column * 50 + 25, row * 70 + 4)
        )
        assert (bluish > red) == (int(card["Nickname"].split()[1]) in blue)


def test_images_are_rgb_and_a_full_sheet_is_within_the_advised_size():
    two_sided = c.Deck("Coins", (c.Card(c.Face("Heads"), 2, c.Face("Tails")),))
    alone = c.Deck("../Ünë", (c.Card(c.Face("[b]Solo[/b]", text=(c.Text("Move [3]. [ff0000]"),))),))
    (deck, card), files = exported(two_sided, alone)
    (sheet,) = deck["CustomDeck"].values()
    faces, backs = image_at(sheet["FaceURL"], files), image_at(sheet["BackURL"], files)
    assert sheet["UniqueBack"]
    assert faces.mode == backs.mode == "RGB"
    assert faces.size == backs.size == (800, 1120)
    assert max(faces.width / 2 * 10, faces.height / 2 * 7) <= 4096
    assert image_at(card["CustomDeck"]["2"]["BackURL"], files).size == (400, 560)
    assert (card["Name"], card["Nickname"]) == ("Card", "(b)Solo(/b)")
    assert card["Description"] == "Move [3]. (ff0000)"
    assert all(name.isascii() and "/" not in name for name in files)
