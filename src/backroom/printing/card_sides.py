"""Each different side of a card, once, with the scale at which its text fits."""

from base64 import b64decode
from collections.abc import Iterable, Iterator, Sequence
from io import BytesIO
from typing import Any

from msgspec.structs import replace

from backroom.engine.hooks.components import Block, Deck, Face, Heading, Sheet, Text
from backroom.printing.errors import PrintError
from backroom.printing.texts import plain
from backroom.printing.typesetter import Typesetter

LONG_CARDS = "Long cards"
_NEVER_FITS = 1_200  # characters, which are not worth measuring
_OPENINGS = (800, 560, 380, 200, 0)  # characters of a long card's text that are tried on the card


class CardSides:
    """A face that is too long keeps its opening, and says that the whole is `elsewhere`."""

    def __init__(self, decks: Sequence[Deck], setter: Typesetter, elsewhere: str) -> None:
        cards = [card for deck in decks for card in deck.cards]
        faces = [*dict.fromkeys(x for card in cards for x in (card.face, card.reverse) if x)]
        fitted = _fitted(faces, setter)
        self.continued = [face for face in faces if face not in fitted]
        note = Text(elsewhere, style="aside")
        for room in _OPENINGS:
            shorter = {x: _shortened(x, room, note) for x in self.continued if x not in fitted}
            fits = _fitted(shorter.values(), setter)
            fitted |= {face: fits[x] for face, x in shorter.items() if x in fits}
        if face := next((x for x in self.continued if x not in fitted), None):
            raise PrintError(f"The card {face.title[:80]!r} is too long to fit. Shorten it.")
        self._faces = {face: number for number, face in enumerate(fitted)}
        self._first_back = len(fitted)
        backs = [plain({"name": deck.name, "colour": deck.colour}) for deck in decks]
        self.data = [*fitted.values(), *backs]

    def face(self, face: Face) -> int:
        return self._faces[face]

    def back(self, deck_number: int) -> int:
        return self._first_back + deck_number

    def long_cards(self) -> Sheet:
        blocks: list[Block] = []
        for face in self.continued:
            blocks += [Heading(face.title), *face.text]
            blocks += [Text(face.flavour, style="story")] * bool(face.flavour)
        return Sheet(LONG_CARDS, tuple(blocks), "Read each when its card comes up.")


def _fitted(faces: Iterable[Face], setter: Typesetter) -> dict[Face, dict[str, Any]]:
    data = {x: plain(x) | {"aspect": _aspect(x)} for x in faces if _length(x) < _NEVER_FITS}
    if not data:
        return {}
    (scales,) = setter.query("measure", {"sides": [*data.values()]}, "scales")
    return {x: data[x] | {"scale": scale} for x, scale in zip(data, scales, strict=True) if scale}


def _aspect(face: Face) -> float:
    """The width of its picture over the height."""
    if not face.picture:
        return 1
    from PIL import Image

    with Image.open(BytesIO(b64decode(face.picture.partition(",")[2]))) as image:
        return image.width / image.height


def _length(face: Face) -> int:
    return len(face.flavour) + sum(len(line.text) for line in face.text)


def _shortened(face: Face, room: int, note: Text) -> Face:
    """The rules are kept before the flavour."""
    return replace(face, flavour="", text=(*_opening(face.text if room else (), room), note))


def _opening(lines: Iterable[Text], room: int) -> Iterator[Text]:
    for line in lines:
        if len(line.text) > room:
            yield replace(line, text=f"{line.text[: max(room, 0)].rpartition(' ')[0]} …")
            return
        yield line
        room -= len(line.label) + len(line.text) + 15  # a new line costs about that
