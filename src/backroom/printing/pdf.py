"""Makes the PDF: puts a pack's parts in order, and hands them to the typesetter."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

import msgspec

from backroom.engine import AnyGame, did_you_mean
from backroom.printing.card_pages import card_pages, count_cards
from backroom.printing.card_sides import LONG_CARDS, CardSides
from backroom.printing.errors import PrintError
from backroom.printing.limits import check_size
from backroom.printing.map_tiles import tiled
from backroom.printing.selection import PAPERS, by_part, components_of, game_of, only
from backroom.printing.texts import plain
from backroom.printing.typesetter import Fonts, typesetter

_STEPS = 3  # the checks, fitting the cards, and typesetting
_ADVICE = {
    "rules": "For everyone.",
    "scenario": "For everyone.",
    "secrets": "Only for whoever runs the game. Print them one-sided, and keep them apart.",
    "sheets": "To write on. Print them again as you need them.",
    "boards": "One-sided.",
    "maps": "One-sided. Trim the tiles, and tape them together as each overview shows.",
    "tokens": "One-sided, on card if you have it.",
    "long cards": "The whole text of each card that had no room for it.",
}
_TWO_SIDED = (
    "Two-sided, flipped on the short edge, on thick paper. Cut from the face, by the marks."
)
_ONE_SIDED = "One-sided. Cut by the marks, and sleeve each in front of a playing card."


class Section(msgspec.Struct, frozen=True):
    part: str
    first: int  # page, counted from 1
    last: int
    advice: str  # on how to print it


class Printed(msgspec.Struct, frozen=True):
    pdf: bytes
    title: str
    paper: str
    pages: int
    cards: int
    sections: tuple[Section, ...]
    continued: tuple[str, ...]  # the cards whose text goes on, on a page of its own

    def as_json(self) -> dict[str, Any]:
        """All but the file itself."""
        rest = {x: getattr(self, x) for x in self.__struct_fields__ if x != "pdf"}
        return dict(msgspec.json.decode(msgspec.json.encode(rest)))


def print_pack(
    game: str | AnyGame,
    pack: Any = None,
    *,
    paper: str = "a4",
    parts: Iterable[str] | None = None,
    backs: bool = True,
    fonts: Fonts = (),
    progress: Callable[[int, int], None] | None = None,
) -> Printed:
    """Typeset a pack. `progress` is told the steps done, and how many there are."""
    tell = progress or (lambda done, steps: None)
    if (paper := paper.lower()) not in PAPERS:
        raise PrintError(did_you_mean("paper", paper, PAPERS))
    components = only(components_of(game, pack), parts)
    check_size(components, backs=backs)
    held = by_part(components)
    decks = held.pop("cards", ())
    advice = _ADVICE | {"cards": _TWO_SIDED if backs else _ONE_SIDED}
    with typesetter(components, fonts) as setter:
        tell(1, _STEPS)
        sides = CardSides(decks, setter, f"The rest is on the page “{LONG_CARDS}”.")
        tell(2, _STEPS)
        if sides.continued:
            held["long cards"] = (sides.long_cards(),)
        pages = [page for part, each in held.items() for page in _pages(part, each)]
        pages += [{"kind": "new-sheet"}] * bool(decks and backs)
        pages += card_pages(decks, sides, backs=backs)
        order = [*held, *["cards"] * bool(decks)]
        cover = {x: getattr(components, x) for x in ("premise", "needs", "credit")}
        data = plain(cover) | {
            "game": game_of(game).title,
            "paper": PAPERS[paper],
            "contents": [{"part": x, "advice": advice[x]} for x in order],
            "sides": sides.data,
            "pages": pages,
        }
        pdf, (contents,) = setter.pdf("book", data, "contents")
    tell(_STEPS, _STEPS)
    total, sections = contents["pages"], tuple(Section(**x) for x in contents["sections"])
    cards, continued = count_cards(decks, backs=backs), tuple(x.title for x in sides.continued)
    return Printed(pdf, components.title, paper, total, cards, sections, continued)


def _pages(part: str, held: tuple[Any, ...]) -> Iterator[dict[str, Any]]:
    if part == "tokens":
        yield {"kind": "tokens", "part": part, "sets": plain(held)}
    elif part == "maps":
        yield from (tiled(each) | {"kind": "map", "part": part} for each in held)
    else:
        kind = "board" if part == "boards" else "sheet"
        for each in held:
            yield from [plain(each) | {"kind": kind, "part": part}] * each.copies
