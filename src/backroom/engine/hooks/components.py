"""The printing hook: a pack's physical components, as data that knows nothing of paper.

The PDF, the Tabletop Simulator export and the designer's page all draw from it. Every string is
plain text. A `colour` never carries a rule alone: the words beside it say the same.
"""

from typing import Literal

from msgspec import Struct

__all__ = [
    "Blanks",
    "Block",
    "Board",
    "Card",
    "Colour",
    "Components",
    "Deck",
    "Edge",
    "Face",
    "Heading",
    "Items",
    "Look",
    "Map",
    "Mark",
    "Sheet",
    "Space",
    "Stat",
    "Stats",
    "Table",
    "Text",
    "Token",
    "TokenSet",
    "Track",
    "Tracks",
]

Colour = Literal["red", "orange", "yellow", "green", "blue", "purple", "white", "grey"]


class Stat(Struct, frozen=True):
    """A number or a word that is read at a glance, under a small label."""

    label: str
    value: str


class Text(Struct, frozen=True, tag="text"):
    """A paragraph, after a `label` in bold. A `story` is read aloud, and an `aside` is small."""

    text: str
    label: str = ""
    style: Literal["plain", "story", "aside"] = "plain"
    colour: Colour | None = None


class Heading(Struct, frozen=True, tag="heading"):
    text: str


class Items(Struct, frozen=True, tag="items"):
    """A list. `boxes` puts a box to tick before each item."""

    items: tuple[Text, ...]
    marker: Literal["bullets", "numbers", "boxes"] = "bullets"


class Stats(Struct, frozen=True, tag="stats"):
    stats: tuple[Stat, ...]


class Table(Struct, frozen=True, tag="table"):
    """An empty cell is room to write in."""

    header: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


class Track(Struct, frozen=True):
    """`size` places to mark, of which `filled` start marked. `marks` are written in the first."""

    label: str
    size: int
    filled: int = 0
    marks: tuple[str, ...] = ()
    note: str = ""


class Tracks(Struct, frozen=True, tag="tracks"):
    """Side by side: boxes to tick, dots to fill, clocks, or `spaces` that each hold a token."""

    tracks: tuple[Track, ...]
    shape: Literal["boxes", "dots", "clock", "spaces"] = "boxes"


class Blanks(Struct, frozen=True, tag="blanks"):
    """A line to write on for each label, side by side."""

    labels: tuple[str, ...]


Block = Text | Heading | Items | Stats | Table | Tracks | Blanks


class Face(Struct, frozen=True):
    """One side of a poker-sized card."""

    title: str
    kind: str = ""  # the line above the title
    stats: tuple[Stat, ...] = ()
    text: tuple[Text, ...] = ()
    flavour: str = ""
    footer: str = ""
    colour: Colour | None = None
    picture: str = ""  # from `picture_url`


class Card(Struct, frozen=True):
    face: Face
    copies: int = 1
    reverse: Face | None = None  # of a two-sided card, in place of its deck's back


class Deck(Struct, frozen=True):
    """Cards with one back, which shows only the deck's name and colour."""

    name: str
    cards: tuple[Card, ...]
    colour: Colour | None = None


class Edge(Struct, frozen=True):
    """The top or the left side of the square at `x`, `y`, which may lie just off the map."""

    x: int
    y: int
    side: Literal["top", "left"]
    kind: Literal["wall", "door"] = "wall"
    label: str = ""  # a character or two


class Mark(Struct, frozen=True):
    x: int
    y: int
    label: str
    colour: Colour | None = None


class Map(Struct, frozen=True):
    """A grid of one-inch squares, counted from 0 at the top left, where the square is A1."""

    name: str
    width: int
    height: int
    solid: tuple[tuple[int, int], ...] = ()
    edges: tuple[Edge, ...] = ()
    marks: tuple[Mark, ...] = ()
    legend: tuple[Text, ...] = ()


class Space(Struct, frozen=True):
    label: str
    text: str = ""


class Board(Struct, frozen=True):
    """One row of up to four places for cards, with a few lines of reference under it."""

    name: str
    spaces: tuple[Space, ...]
    blocks: tuple[Block, ...] = ()
    copies: int = 1
    picture: str = ""  # from `picture_url`


class Token(Struct, frozen=True):
    """A piece that fits a square of a map."""

    label: str
    value: str = ""  # a character or two, in large type
    copies: int = 1
    colour: Colour | None = None


class TokenSet(Struct, frozen=True):
    name: str
    tokens: tuple[Token, ...]
    note: str = ""
    small: bool = False  # to fit the `spaces` of a track


class Sheet(Struct, frozen=True):
    """A page, or as many as it takes. A `secret` one is only for whoever runs the game."""

    title: str
    blocks: tuple[Block, ...]
    subtitle: str = ""
    copies: int = 1
    secret: bool = False
    columns: int = 1


class Look(Struct, frozen=True):
    """A game's style. Both colours, as `#rrggbb`, are dark enough to read on white."""

    ink: str = "#1b1b1b"
    accent: str = "#3b4a6b"
    lettering: Literal["serif", "sans", "mono"] = "serif"
    pattern: Literal["rain", "diamonds", "grid", "rings"] = "diamonds"


class Components(Struct, frozen=True, kw_only=True):
    """All that it takes to play one pack at a real table."""

    title: str
    premise: str = ""
    look: Look = Look()
    needs: tuple[str, ...] = ()  # what the players bring: dice, pencils, a bag
    credit: str = ""
    rules: tuple[Sheet, ...] = ()
    scenario: tuple[Sheet, ...] = ()
    sheets: tuple[Sheet, ...] = ()  # to write on
    boards: tuple[Board, ...] = ()
    maps: tuple[Map, ...] = ()
    tokens: tuple[TokenSet, ...] = ()
    decks: tuple[Deck, ...] = ()
