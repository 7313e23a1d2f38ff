"""Reading a map from text (docs/games/angels-packs.md).

A map is held as its text is laid out: a grid of 2W+1 by 2H+1 cells, in which squares lie at odd
coordinates, corners at even ones, and the edges between them.
"""

from contextlib import suppress
from textwrap import dedent
from typing import NamedTuple

from backroom.engine import BackroomError
from backroom.games.angels.squares import LARGEST_SIDE

OPEN, WALL, DOOR = 0, 1, 2
_EDGES = {" ": OPEN, "|": WALL, "-": WALL, "D": DOOR, "d": DOOR}
_LOOKALIKES = str.maketrans("\xa0–—−─│┌┬┐├┼┤└┴┘", " ----|+++++++++")


class MapError(BackroomError):
    """A map's text cannot be read."""


class Drawing(NamedTuple):
    width: int
    height: int
    grid: bytes  # a solid square is a WALL too
    marks: dict[str, tuple[int, ...]]  # the spots that bear each of the legend's marks


def read_map(text: str) -> Drawing:
    """The text may be indented, and have blank lines around it, unless those are its rim."""
    rows = _rows(text)
    try:
        return _read(dedent("\n".join(row.rstrip() for row in rows)).strip("\n").split("\n"))
    except MapError:
        with suppress(MapError):
            return _read(rows)
        raise


def _read(rows: list[str]) -> Drawing:
    stride = max(map(len, rows)) | 1
    width, height = stride // 2, len(rows) // 2
    if max(width, height) > LARGEST_SIDE:
        limit = f"{LARGEST_SIDE} by {LARGEST_SIDE}"
        raise MapError(f"The map is {width} by {height} squares, and the limit is {limit}.")
    if len(rows) % 2 == 0 or not height:
        raise MapError(
            f"A map has an odd number of lines, at least 3: edges, then squares, and edges last. "
            f"This one has {len(rows)}."
        )
    if not width:
        raise MapError("The map has no squares. A row of two looks like |. .|")
    grid = bytearray(stride * len(rows))
    marks: dict[str, tuple[int, ...]] = {}
    for y, row in enumerate(rows):
        for x, sign in enumerate(row.ljust(stride)):
            at, rim = y * stride + x, x in (0, stride - 1) or y in (0, len(rows) - 1)
            if x % 2 != y % 2:
                if sign not in _EDGES:
                    raise _misplaced(x, y, sign, "an edge, which is |, -, D or a space")
                grid[at] = WALL if rim else grid[at] or _EDGES[sign]
            elif x % 2 == 0:
                if sign not in "+ -|":
                    raise _misplaced(x, y, sign, "a corner, which is + or a space")
            elif sign == "#":
                for cell in (at, at - 1, at + 1, at - stride, at + stride):
                    grid[cell] = WALL
            elif sign in "+-|":
                raise _misplaced(x, y, sign, "a square. Is the line shifted by one?")
            elif sign not in ". ":
                marks[sign] = (*marks.get(sign, ()), y // 2 * width + x // 2)
    return Drawing(width, height, bytes(grid), marks)


def _rows(text: str) -> list[str]:
    if not isinstance(text, str) or not text.strip():
        raise MapError("The map is empty.")
    if len(text) > 40 * LARGEST_SIDE**2:
        raise MapError(f"The map is larger than the limit of {LARGEST_SIDE} by {LARGEST_SIDE}.")
    rows = text.removeprefix("\ufeff").translate(_LOOKALIKES).splitlines()
    for y, row in enumerate(rows):
        if "\t" in row.strip():
            raise MapError(f"Line {y + 1} of the map holds a tab. Use spaces.")
    return rows


def _misplaced(x: int, y: int, sign: str, what: str) -> MapError:
    end = "" if what.endswith("?") else "."
    return MapError(
        f"Line {y + 1} of the map has {sign!r} in column {x + 1}, the place of {what}{end}"
    )
