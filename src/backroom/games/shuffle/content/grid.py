"""The city's three columns and three levels, and the ways in which a scene can move."""

from typing import Literal

Column = Literal["who", "what", "where"]
Level = Literal["uptown", "midtown", "downtown"]
Direction = Literal["up", "down"]
COLUMNS: tuple[Column, ...] = ("who", "what", "where")
LEVELS: tuple[Level, ...] = ("uptown", "midtown", "downtown")
UPTOWN, MIDTOWN, DOWNTOWN = range(3)
# Of an attempt: its column, the level that it starts from, and its direction unless at a title.
Way = tuple[int, int, Direction | None]
SCENE_MOVES: tuple[tuple[int, Direction], ...] = (
    (UPTOWN, "down"),
    (MIDTOWN, "up"),
    (MIDTOWN, "down"),
    (DOWNTOWN, "up"),
)
WAYS: tuple[Way, ...] = tuple((n, *x) for n in range(3) for x in (*SCENE_MOVES, (MIDTOWN, None)))
