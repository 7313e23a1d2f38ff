"""A board's walls and doors, as data for drawing."""

from backroom.engine import Data, estimate_bytes
from backroom.games.angels.board import BOARDS, Board
from backroom.games.angels.content.maps import WALL


@BOARDS.cache(lambda layout, _: 2 * estimate_bytes(layout))
def board(of: Board) -> Data:
    """An edge is the two squares beside it. The rim and solid squares' walls are left out."""
    names = of.names
    return {
        "width": of.width,
        "height": of.height,
        "solid": [name for spot, name in enumerate(names) if of.solid(spot)],
        "walls": [
            (names[a], names[b]) for a, b in of.edges(WALL) if not (of.solid(a) or of.solid(b))
        ],
        "doors": [(names[a], names[b]) for a, b in of.doors],
    }
