"""A card's picture, in the PDF and on Tabletop Simulator's sheets."""

from io import BytesIO

import pytest
from PIL import Image

from backroom.engine import components as c
from backroom.engine import picture_url
from backroom.printing import print_pack, tabletop, tabletop_files
from tests.engine.test_pictures import near, plain, with_picture
from tests.printing.reading import game_of, pages

pytestmark = pytest.mark.slow
PINK = (250, 30, 220)


def share_of_pink(image):
    pixels = image.convert("RGB").resize((120, 120), Image.Resampling.NEAREST)
    return sum(n for n, colour in pixels.getcolors(120 * 120) if near(colour, PINK)) / 120**2


def test_it_is_printed_with_all_of_the_cards_text(monkeypatch):
    monkeypatch.setattr(tabletop, "PIXELS_AN_INCH", 40)
    url = picture_url(with_picture(plain(PINK, (90, 60))).characters[0].picture)
    face = c.Face("Pink", text=(c.Text("Draw a card. " * 14 + "The end."),), picture=url)
    game = game_of(decks=(c.Deck("Deck", (c.Card(face),)),))
    page = pages(print_pack(game, object()), "cards")[0]
    assert "Drawacard." * 14 + "Theend." in page.cards()[0]
    assert share_of_pink(page.page.render(scale=0.5).to_pil()) > 0.015
    files = tabletop_files(game, object(), images_at="https://example.org/x")
    sheets = [Image.open(BytesIO(data)) for name, data in files.items() if "json" not in name]
    assert max(map(share_of_pink, sheets)) > 0.04
