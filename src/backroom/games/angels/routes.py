"""Shortest paths across a board. A cost counts steps first and diagonals second (A15)."""

from collections.abc import Collection, Iterable, Sequence, Set

# For each spot, where a straight step leads, and where a diagonal one does.
Neighbours = list[tuple[tuple[int, ...], tuple[int, ...]]]

STEP = 1 << 13  # more than any route's diagonals, each of which adds 1
FAR = 1 << 28  # no way there
TAKEN = -1
_NOWHERE: frozenset[int] = frozenset()


def flood(
    neighbours: Neighbours,
    start: int,
    taken: Iterable[int],
    steps: int = STEP,
    until: Sequence[frozenset[int]] = (),
) -> tuple[list[int], list[int]]:
    """The cost of every spot within `steps`, and those spots, the nearest first.

    Only the square entered must be free (A10), and nobody passes a figure or an object (A11).
    Once it has come to each area of `until`, it stops: only the costs up to there are sure.
    """
    costs = [FAR] * len(neighbours)
    for spot in taken:
        costs[spot] = TAKEN
    costs[start], reached, limit = 0, [start], steps * STEP
    sought = _NOWHERE.union(*until)
    for spot in reached:  # it grows as it is read
        cost = costs[spot]
        if cost >= limit:
            break
        if spot in sought:
            if not (until := _without(until, spot)):
                break
            sought = _NOWHERE.union(*until)
        straight, diagonal = neighbours[spot]
        cost += STEP
        for ahead in straight:
            if cost < costs[ahead]:
                if costs[ahead] == FAR:
                    reached.append(ahead)
                costs[ahead] = cost
        cost += 1
        for ahead in diagonal:
            if cost < costs[ahead]:
                if costs[ahead] == FAR:
                    reached.append(ahead)
                costs[ahead] = cost
    return costs, reached


class Reach:
    """The spots that a figure can walk to, found as far as they are asked for."""

    def __init__(
        self, neighbours: list[tuple[int, ...]], start: int, taken: Collection[int]
    ) -> None:
        self._neighbours, self._taken = neighbours, taken
        self._edge = {start}
        self._within = [{start}]

    def within(self, steps: int) -> Set[int]:
        """Its own spot included."""
        within = self._within
        while len(within) <= steps:
            edge: set[int] = set().union(*map(self._neighbours.__getitem__, self._edge))
            self._edge = edge = edge - within[-1]
            edge.difference_update(self._taken)
            within.append(within[-1] | edge)
        return within[steps]


def _without(areas: Sequence[frozenset[int]], spot: int) -> list[frozenset[int]]:
    return [area for area in areas if spot not in area]


def trace(
    neighbours: Neighbours, costs: list[int], start: int, goal: int, steps: int = STEP
) -> tuple[list[int], list[int]]:
    """The first `steps` of the best route to `goal`, and every spot where one as good would stop.

    Of routes that cost the same, the best takes its straight steps first (A22). What is still tied
    goes by reading order.
    """
    if steps and STEP <= costs[goal] < 2 * STEP:
        return [start, goal], [goal]
    on_the_way, useful = [goal], {goal}
    for spot in on_the_way:
        if (cost := costs[spot] - STEP) < STEP:  # only the start is left
            break
        for kind in neighbours[spot]:
            for before in kind:
                if costs[before] == cost and before not in useful:
                    useful.add(before)
                    on_the_way.append(before)
            cost -= 1
    ways = {start: [start]}
    for _ in range(min(steps, costs[goal] // STEP)):
        for diagonal in (0, 1):
            further: dict[int, list[int]] = {}
            for spot in sorted(ways) if len(ways) > 1 else ways:
                cost = costs[spot] + STEP + diagonal
                for ahead in neighbours[spot][diagonal]:
                    if costs[ahead] == cost and ahead in useful and ahead not in further:
                        further[ahead] = [*ways[spot], ahead]
            if further:
                break
        ways = further
    stops = sorted(ways)
    return ways[stops[0]], stops
