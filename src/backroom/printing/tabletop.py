"""Decks for Tabletop Simulator: sheets of cards as images, and a saved object that lists them."""

import json
import re
from collections.abc import Iterator, Sequence
from hashlib import sha256
from io import BytesIO
from math import ceil
from typing import Any, NamedTuple

from msgspec.structs import replace

from backroom.engine import AnyGame
from backroom.engine.hooks.components import Card, Deck, Face
from backroom.printing.card_sides import CardSides
from backroom.printing.limits import check_size
from backroom.printing.selection import components_of, only
from backroom.printing.typesetter import Fonts, typesetter

MOST_COLUMNS, MOST_ROWS = 10, 7
LEAST_SIDE = 2  # of a sheet, in cards
PIXELS_AN_INCH = 160  # a full sheet is then 4,000 by 3,920, within the advised 4,096
_SPACING = 3.0  # between decks on the table


class _Sheet(NamedTuple):
    deck: int
    cards: Sequence[Card]

    @property
    def columns(self) -> int:
        return max(LEAST_SIDE, min(MOST_COLUMNS, ceil(len(self.cards) / LEAST_SIDE)))

    @property
    def rows(self) -> int:
        return max(LEAST_SIDE, ceil(len(self.cards) / self.columns))

    @property
    def two_sided(self) -> bool:
        return any(card.reverse for card in self.cards)


def tabletop_files(
    game: str | AnyGame, pack: Any = None, *, images_at: str = "", fonts: Fonts = ()
) -> dict[str, bytes]:
    """The files by name, with the saved object last. It looks for its images at `images_at`."""
    components = only(components_of(game, pack), ["cards"])
    components = replace(components, premise="")
    check_size(components, backs=True)
    decks = components.decks
    sheets = [sheet for number, deck in enumerate(decks) for sheet in _sheets(number, deck)]
    files: dict[str, bytes] = {}
    with typesetter(components, fonts) as setter:
        sides = CardSides(decks, setter, "The rest is in this card’s description.")
        pages = [page for sheet in sheets for page in _pages(sheet, sides)]
        images = setter.images("card_sheets", {"sides": sides.data, "pages": pages}, PIXELS_AN_INCH)
    prefix = images_at + "/" * bool(images_at and not images_at.endswith(("/", "\\")))
    cards: list[list[dict[str, Any]]] = [[] for _ in decks]
    for number, sheet in enumerate(sheets, 1):
        urls = {}
        for key, side in (("FaceURL", "faces"), ("BackURL", "back")):
            image = _without_alpha(images.pop(0))
            # The program caches an image by its address, so a changed one needs a new name.
            name = f"{_stem(decks[sheet.deck].name)}-{side}-{sha256(image).hexdigest()[:8]}.png"
            files[name], urls[key] = image, prefix + name
        size = {"NumWidth": sheet.columns, "NumHeight": sheet.rows}
        custom = {str(number): urls | size | {"BackIsHidden": True, "UniqueBack": sheet.two_sided}}
        for place, card in enumerate(sheet.cards):
            cards[sheet.deck] += [_card(card, 100 * number + place, custom)] * card.copies
    objects = [
        _deck(x, cards[n], (n - (len(decks) - 1) / 2) * _SPACING) for n, x in enumerate(decks)
    ]
    saved = {"SaveName": _literal(components.title), "ObjectStates": objects}
    return files | {f"{_stem(components.title)}.json": json.dumps(saved, indent=2).encode()}


def _sheets(number: int, deck: Deck) -> Iterator[_Sheet]:
    cards, room = [card for card in deck.cards if card.copies], MOST_COLUMNS * MOST_ROWS
    return (_Sheet(number, cards[at : at + room]) for at in range(0, len(cards), room))


def _pages(sheet: _Sheet, sides: CardSides) -> Iterator[dict[str, Any]]:
    """Its faces, and then one back or a sheet of them."""
    size, back = {"columns": sheet.columns, "rows": sheet.rows}, sides.back(sheet.deck)
    yield size | {"sides": [sides.face(card.face) for card in sheet.cards]}
    if sheet.two_sided:
        yield size | {"sides": [sides.face(x.reverse) if x.reverse else back for x in sheet.cards]}
    else:
        yield {"columns": 1, "rows": 1, "sides": [back]}


def _without_alpha(png: bytes) -> bytes:
    """The program's manual asks for RGB."""
    from PIL import Image

    out = BytesIO()
    Image.open(BytesIO(png)).convert("RGB").save(out, "png", compress_level=3)
    return out.getvalue()


def _stem(name: str) -> str:
    stem = "-".join(re.findall(r"[a-z0-9]+", name.lower()))[:40]
    return "cards" if re.fullmatch(r"|con|prn|aux|nul|(com|lpt)\d", stem) else stem


def _literal(text: str) -> str:
    """A tooltip reads `[b]` and `[ff0000]` as formatting, so those get round brackets."""
    return re.sub(r"(?i)\[(/?(?:[biusc]|su[bp]|url[^\]]*)|-|(?:[0-9a-f]{2}){1,4})\]", r"(\1)", text)


def _description(face: Face) -> Iterator[str]:
    yield from (f"{stat.label}: {stat.value}" for stat in face.stats)
    yield from (f"{line.label}: {line.text}" if line.label else line.text for line in face.text)
    yield face.flavour


def _placed(x: float = 0.0) -> dict[str, Any]:
    """Face down."""
    position = {"posX": x, "posY": 1.0, "posZ": 0.0, "rotX": 0.0, "rotY": 180.0, "rotZ": 180.0}
    return {"Transform": position | {"scaleX": 1.0, "scaleY": 1.0, "scaleZ": 1.0}}


def _card(card: Card, number: int, custom: dict[str, Any]) -> dict[str, Any]:
    lines = [*_description(card.face)]
    if card.reverse:
        lines += [card.reverse.kind, *_description(card.reverse)]
    return _placed() | {
        "Name": "Card",
        "Nickname": _literal(card.face.title),
        "Description": _literal("\n".join(filter(None, lines))),
        "CardID": number,
        "CustomDeck": custom,
        "Hands": True,
        "HideWhenFaceDown": card.reverse is None,
    }


def _deck(deck: Deck, cards: list[dict[str, Any]], x: float) -> dict[str, Any]:
    if len(cards) == 1:  # a deck has at least two
        return cards[0] | _placed(x)
    return _placed(x) | {
        "Name": "DeckCustom",
        "Nickname": _literal(deck.name),
        "DeckIDs": [card["CardID"] for card in cards],
        "CustomDeck": {key: sheet for card in cards for key, sheet in card["CustomDeck"].items()},
        "ContainedObjects": cards,
    }
