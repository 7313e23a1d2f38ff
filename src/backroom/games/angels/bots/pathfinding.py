"""Shortest paths to a goal from every square, through the closed doors that are worth opening."""

from collections.abc import Sized
from heapq import heappop, heappush
from typing import NamedTuple

from backroom.games.angels.board import BOARDS, SPOT_BYTES, Board, Door

DOOR_STEPS = 8  # what a hero could walk in the time that a door takes
NO_WAY = 999


class Way(NamedTuple):
    """The spots of a goal, and what lies between it and each spot of the board."""

    goal: frozenset[int]
    length: list[int]  # in steps, with each door counted as DOOR_STEPS more
    walk: list[int]  # the steps before the first closed door or figure, or else the goal
    door: list[Door | None]  # the first closed door


def _way_bytes(way: Way, board: Board, *sets: Sized) -> int:
    return 32 * len(board.steps) + SPOT_BYTES * sum(map(len, sets))


@BOARDS.cache(_way_bytes)
def way_to(
    board: Board,
    goal: frozenset[int],
    objects: frozenset[int],
    doors: tuple[Door, ...],
    crowd: tuple[tuple[int, int], ...] = (),
) -> Way:
    """Paths avoid `objects`. Of the board's closed doors, only `doors` can be opened.

    The `crowd` is spots with figures on them, each with the steps that waiting for it is worth.
    """
    size, delay = len(board.steps), dict(crowd)
    way = Way(goal, [NO_WAY] * size, [0] * size, [None] * size)
    _, length, walk, first_door = way
    queue = [(0, spot) for spot in sorted(goal - objects)]
    for _, spot in queue:
        length[spot] = 0
    across: dict[int, list[tuple[int, Door]]] = {}
    for door in doors:
        for side, other in (door, door[::-1]):
            across.setdefault(side, []).append((other, door))
    while queue:
        far, spot = heappop(queue)
        if far > length[spot]:
            continue
        far += 1 + delay.get(spot, 0)
        onward = 0 if spot in delay else walk[spot] + 1
        straight, diagonal = board.steps[spot]
        for other in straight + diagonal:
            if far < length[other] and other not in objects:
                length[other], walk[other], first_door[other] = far, onward, first_door[spot]
                heappush(queue, (far, other))
        for other, door in across.get(spot, ()):
            if far + DOOR_STEPS < length[other] and other not in objects:
                length[other], walk[other], first_door[other] = far + DOOR_STEPS, 0, door
                heappush(queue, (length[other], other))
    return way


@BOARDS.cache(lambda spots, _: SPOT_BYTES * len(spots))
def doorways(board: Board) -> frozenset[int]:
    """The spots on either side of a gap one square wide, where one figure stops all others."""
    steps, found = board.without_doors.steps, set()
    for spot, (straight, diagonal) in enumerate(steps):
        for other in straight:
            if not set(diagonal) & set(steps[other][0]):
                found.add(spot)
    return frozenset(found)


@BOARDS.cache(lambda spots, *_: SPOT_BYTES * len(spots))
def facing(board: Board, door: Door, reach: int) -> frozenset[int]:
    """The spots from which a door can be worked on."""
    if reach == 1:
        return frozenset(door)
    near = board.within(door[0], reach - 1) | board.within(door[1], reach - 1)
    return frozenset(x for x in near if (board.door_range(x, door) or NO_WAY) <= reach)
