"""Shortest paths to a goal from every square, through the closed doors that are worth opening."""

from collections import defaultdict
from collections.abc import Sized

from msgspec import Struct

from backroom.games.angels.board import BOARDS, SPOT_BYTES, Board, Door
from backroom.games.angels.routes import STEP

DOOR_STEPS = 8  # what a hero could walk in the time that a door takes
NO_WAY = 999


class Way(Struct, frozen=True, eq=False):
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
    This is Dijkstra's search, with a bucket of spots for each length. Ties go by reading order.
    """
    neighbours, size, delay = board.neighbours(), len(board.steps), dict(crowd)
    way = Way(goal, [NO_WAY] * size, [0] * size, [None] * size)
    length, walk, first_door = way.length, way.walk, way.door
    buckets = defaultdict(list, {0: [*goal - objects]})
    for spot in goal | objects:  # so that nothing is a shorter way to an object either
        length[spot] = 0
    across: dict[int, list[tuple[int, Door]]] = {}
    for each in doors:
        for side, other in (each, each[::-1]):
            across.setdefault(side, []).append((other, each))
    while buckets:
        here = min(buckets)
        for spot in sorted(buckets.pop(here)):
            if length[spot] < here:
                continue
            if spot in delay:
                far, onward = here + 1 + delay[spot], 0
            else:
                far, onward = here + 1, walk[spot] + 1
            for other in neighbours[spot]:
                if far < length[other]:
                    length[other], walk[other], first_door[other] = far, onward, first_door[spot]
                    buckets[far].append(other)
            if spot in across:
                far += DOOR_STEPS
                for other, door in across[spot]:
                    if far < length[other]:
                        length[other], walk[other], first_door[other] = far, 0, door
                        buckets[far].append(other)
    for spot in objects:
        length[spot] = NO_WAY
    return way


@BOARDS.cache(lambda spots, *_: 40 * len(spots))
def near(board: Board, spot: int, steps: int) -> list[int]:
    """The spots within these steps, with no figures on the board."""
    limit = (steps + 1) * STEP
    return [other for other, cost in enumerate(board.distances(spot)) if cost < limit]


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
