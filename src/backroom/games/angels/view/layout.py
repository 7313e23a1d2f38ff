"""A board's walls and doors, as data for drawing."""

from msgspec import Struct

from backroom.engine import estimate_bytes
from backroom.games.angels.board import BOARDS, Board
from backroom.games.angels.content.maps import WALL


class Layout(Struct, frozen=True):
    """An edge is the two squares beside it, the upper or left one first."""

    width: int
    height: int
    solid: list[str]
    walls: list[tuple[str, str]]  # but for the rim, and those of solid squares
    doors: list[tuple[str, str]]


@BOARDS.cache(lambda layout, _: 2 * estimate_bytes(layout))
def board(of: Board) -> Layout:
    names = of.names
    solid = [name for spot, name in enumerate(names) if of.solid(spot)]
    walls = [(names[a], names[b]) for a, b in of.edges(WALL) if not (of.solid(a) or of.solid(b))]
    return Layout(of.width, of.height, solid, walls, [(names[a], names[b]) for a, b in of.doors])
