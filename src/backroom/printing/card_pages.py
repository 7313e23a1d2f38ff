"""Lays decks out eight to a page, each page of faces followed by its backs."""

from collections.abc import Iterator, Sequence
from typing import Any

from backroom.engine.hooks.components import Deck
from backroom.printing.card_sides import CardSides
from backroom.printing.texts import plain

# Nine to a page would leave a quarter inch of Letter, and no room for cut marks.
COLUMNS, ROWS = 4, 2
PER_PAGE = COLUMNS * ROWS


def count_cards(decks: Sequence[Deck], *, backs: bool) -> int:
    """Without backs, each side of a two-sided card is a card."""
    cards = (card for deck in decks for card in deck.cards)
    return sum(card.copies * (2 if card.reverse and not backs else 1) for card in cards)


def card_pages(decks: Sequence[Deck], sides: CardSides, *, backs: bool) -> Iterator[dict[str, Any]]:
    cards: list[tuple[str, int, int]] = []
    for number, deck in enumerate(decks):
        for card in deck.cards:
            back = sides.face(card.reverse) if card.reverse else sides.back(number)
            own = [(deck.name, sides.face(card.face), back)]
            own += [(deck.name, back, back)] * bool(card.reverse and not backs)
            cards += own * card.copies
    seen: set[str] = set()
    for start in range(0, len(cards), PER_PAGE):
        held = cards[start : start + PER_PAGE]
        names = dict.fromkeys(name for name, _, _ in held)
        new = ", ".join(name for name in names if name not in seen)
        seen.update(names)
        yield _page([face for _, face, _ in held], f"Cards, sheet {start // PER_PAGE + 1}", new)
        if backs:
            yield _page([back for _, _, back in held], "Backs", "", front=False)


def _page(held: list[int], caption: str, bookmark: str, *, front: bool = True) -> dict[str, Any]:
    """Turned over its short edge, a sheet swaps left and right."""
    sides = [*held, *[None] * (PER_PAGE - len(held))]
    if not front:
        sides = [x for row in range(ROWS) for x in sides[row * COLUMNS :][:COLUMNS][::-1]]
    page = {"kind": "cards", "part": "cards", "front": front, "sides": sides, "caption": caption}
    return page | {"bookmark": plain(bookmark) or None}
