"""Cuts a map into tiles that each fit a page, at one inch a square."""

from itertools import pairwise
from math import ceil
from typing import Any

from backroom.engine.hooks.components import Map
from backroom.printing.texts import plain

SHORT, LONG = 7, 9  # the squares that fit across and down both A4 and Letter, with their labels


def _grid(drawn: Map) -> tuple[int, int, bool]:
    """Tiles across and down, and whether they lie on their side. That is whichever takes fewer."""
    upright = ceil(drawn.width / SHORT), ceil(drawn.height / LONG), False
    sideways = ceil(drawn.width / LONG), ceil(drawn.height / SHORT), True
    return min(upright, sideways, key=lambda x: x[0] * x[1])


def count_tiles(drawn: Map) -> int:
    across, down, _ = _grid(drawn)
    return across * down


def tiled(drawn: Map) -> dict[str, Any]:
    across, down, landscape = _grid(drawn)
    xs = [ceil(n * drawn.width / across) for n in range(across + 1)]
    ys = [ceil(n * drawn.height / down) for n in range(down + 1)]
    data, tiles = plain(drawn), []
    for row, (top, bottom) in enumerate(pairwise(ys)):
        for column, (left, right) in enumerate(pairwise(xs)):
            number = row * across + column + 1
            beside = (
                ("top", number - across, row > 0),
                ("bottom", number + across, row < down - 1),
                ("left", number - 1, column > 0),
                ("right", number + 1, column < across - 1),
            )
            neighbours = {side: other for side, other, there in beside if there}
            tiles.append(_area(data, left, top, right, bottom) | {"neighbours": neighbours})
    whole = _area(data, 0, 0, drawn.width, drawn.height)
    named = {"name": data["name"], "legend": data["legend"]}
    return named | {"landscape": landscape, "whole": whole, "tiles": tiles}


def _area(data: dict[str, Any], left: int, top: int, right: int, bottom: int) -> dict[str, Any]:
    """An edge on the seam is on both tiles."""

    def holds(x: int, y: int, side: str = "") -> bool:
        return left <= x < right + (side == "left") and top <= y < bottom + (side == "top")

    return {
        "x": left,
        "y": top,
        "width": right - left,
        "height": bottom - top,
        "solid": [each for each in data["solid"] if holds(*each)],
        "marks": [each for each in data["marks"] if holds(each["x"], each["y"])],
        "edges": [each for each in data["edges"] if holds(each["x"], each["y"], each["side"])],
    }
