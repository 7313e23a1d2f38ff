"""An enemy's move against a brute force that reads the map's text and tries every route.

It follows rulings A6, A9, A16 and A20 to A23 as they are worded, and shares no code with the game.
"""

from fractions import Fraction
from functools import cache
from itertools import pairwise, product
from math import inf
from random import Random
from types import SimpleNamespace

import pytest

from backroom.games.angels import Board, tactics

WIDTH, HEIGHT = 5, 4
SQUARES = [(x, y) for y in range(HEIGHT) for x in range(WIDTH)]  # in reading order
NEVER = (inf, inf)


def random_map(rng):
    walls = rng.choice((0, 0.1, 0.25, 0.4))

    def sign(x, y):
        if x % 2 == y % 2:
            return "." if x % 2 else "+"
        return rng.choice("||D") if rng.random() < walls else " "

    return ["".join(sign(x, y) for x in range(2 * WIDTH + 1)) for y in range(2 * HEIGHT + 1)]


def offsets(a, b):
    return sorted((abs(a[0] - b[0]), abs(a[1] - b[1])), reverse=True)


class Slow:
    def __init__(self, rows, blocking="|D"):
        cells = product(range(1, 2 * WIDTH), range(1, 2 * HEIGHT))
        self.walls = [(x, y) for x, y in cells if rows[y][x] in blocking]  # their middles
        self.sees = cache(self._sees)

    def _sees(self, a, b):
        start, end = [(2 * x + 1, 2 * y + 1) for x, y in (a, b)]
        for wall in self.walls:
            across = wall[0] % 2  # the axis along which the line must cross it
            if min(start[across], end[across]) < wall[across] < max(start[across], end[across]):
                part = Fraction(wall[across] - start[across], end[across] - start[across])
                along = 1 - across
                if abs(start[along] + part * (end[along] - start[along]) - wall[along]) <= 1:
                    return False
        return True

    def routes(self, start, taken=()):
        """Every route of fewest steps, to each square that has one."""
        found, edge = {start: [[start]]}, [start]
        while edge:
            further = {}
            for a, b in product(edge, SQUARES):
                if offsets(a, b)[0] == 1 and b not in found and b not in taken and self.sees(a, b):
                    further.setdefault(b, []).extend([*route, b] for route in found[a])
            found |= further
            edge = list(further)
        return found

    def costs(self, start, taken=()):
        return {goal: min(map(cost, each)) for goal, each in self.routes(start, taken).items()}


def diagonals(route):
    return [offsets(a, b)[1] for a, b in pairwise(route)]


def cost(route):
    return len(route) - 1, sum(diagonals(route))


def expected(rows, at, taken, heroes, priority, steps, reach):
    """The hero, and every square on which the enemy could stop but for reading order."""
    slow = Slow(rows)
    costs = slow.costs(at, taken)

    def around(hero, within):
        return [x for x in costs if offsets(x, hero)[0] <= within and slow.sees(x, hero)]

    def unhindered(hero):
        ways = slow.costs(hero)
        return ways if at in ways else Slow(rows, "|").costs(hero)

    def rank(hero):
        if beside := around(hero, 1):
            grade, far = 0, min(costs[x] for x in beside)
        else:
            far = unhindered(hero).get(at, NEVER)
            grade = 1 + (far == NEVER)
        return grade, [-x if priority == "farthest" else x for x in far]

    ranked = heroes if priority == "last_to_act" else sorted(heroes, key=rank)
    hero = ranked[priority == "second_nearest" and len(heroes) > 1]
    if priority == "second_nearest":  # of those who are as far off, the last to act
        hero = next(x for x in heroes if rank(x) == rank(hero))
    if not (firing := around(hero, reach)):
        ways = unhindered(hero)
        merit = {
            x: (ways.get(x, NEVER), costs[x]) for x in SQUARES if costs.get(x, NEVER)[0] <= steps
        }
        best = [x for x in merit if merit[x] == min(merit.values())]
        return hero, best[0], set(best)
    merit = {x: (costs[x], offsets(x, hero)[1]) for x in SQUARES if x in firing}
    stops, routes = [], slow.routes(at, taken)
    for goal in (x for x in merit if merit[x] == min(merit.values())):
        parts = [route[: steps + 1] for route in routes[goal] if cost(route) == costs[goal]]
        ends = {x[-1] for x in parts if diagonals(x) == min(map(diagonals, parts))}
        stops += sorted(ends, key=SQUARES.index)
    return hero, stops[0], set(stops)


@pytest.mark.parametrize("seed", range(4))
def test_an_enemy_goes_where_a_brute_force_does(seed):
    rng, outcomes = Random(seed), set()
    for _ in range(100):
        rows = random_map(rng)
        at, *taken = rng.sample(SQUARES, rng.randint(4, 9))
        heroes = taken[: rng.randint(1, 3)]
        priority = rng.choice(("nearest", "second_nearest", "farthest", "last_to_act"))
        steps, reach = rng.randint(0, 3), rng.choice((1, 1, 2, 3))
        board = Board.from_text("\n".join(rows))
        plan = tactics.advance(
            board,
            board.spot(at),
            [*map(board.spot, (at, *taken))],
            [SimpleNamespace(at=board.spot(x)) for x in heroes],
            priority,
            steps,
            reach,
        )
        route = [*map(board.square, plan.route)]
        stops = {route[-1], *map(board.square, plan.tied)}
        case = "\n".join([*rows, repr((at, taken, heroes, priority, steps, reach))])
        found = board.square(plan.ranking.chosen.at), route[-1], stops
        assert found == expected(rows, at, taken, heroes, priority, steps, reach), case
        assert route in Slow(rows).routes(at, taken)[route[-1]], case
        outcomes.add(plan.outcome)
    assert outcomes == {"in_range", "arrives", "short", "blocked", "stuck"}
