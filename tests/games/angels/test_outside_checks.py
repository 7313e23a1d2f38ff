"""Routes against a public benchmark, sight against Shapely, and the bag against a count."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, pairwise, product
from math import isclose, prod, sqrt
from pathlib import Path
from random import Random

import pytest
from shapely import LineString, MultiLineString, Point

from backroom import BackroomError
from backroom.games.angels import Board, odds

DATA = Path(__file__).parents[4] / "shared" / "data"


@pytest.mark.skipif(not DATA.is_dir(), reason="The Moving AI benchmark is not beside the project.")
def test_routes_hold_on_the_moving_ai_benchmark():
    """From N. Sturtevant, "Benchmarks for Grid-Based Pathfinding" (2012)."""
    rows = (DATA / "random-32-32-10.map").read_text().splitlines()[4:]
    gap = "+" + " +" * 32
    drawn = [f"|{' '.join(row.replace('@', '#'))}|" for row in rows]
    board = Board.from_text("\n".join([gap, *(line for row in drawn for line in (row, gap))]))
    cases = (DATA / "random-32-32-10.scen").read_text().splitlines()[1:]
    equal = 0
    for case in cases:
        *ends, published = case.split()[4:]
        start, goal = (int(ends[0]), int(ends[1])), (int(ends[2]), int(ends[3]))
        route, diagonals = board.route(start, goal), 0
        assert (route[0], route[-1]) == (start, goal)
        for (x, y), (to_x, to_y) in pairwise(route):
            assert max(abs(to_x - x), abs(to_y - y)) == 1
            assert rows[to_y][to_x] == rows[y][to_x] == rows[to_y][x] == "."
            diagonals += x != to_x and y != to_y
        length = len(route) - 1 + diagonals * (sqrt(2) - 1)
        assert length > float(published) - 1e-6
        assert len(route) - 1 <= steps_in(float(published))
        equal += isclose(length, float(published), abs_tol=1e-6)
    assert (len(cases), equal) == (461, 442)


def steps_in(length):
    """A length is a whole number of straight steps and of diagonals in only one way."""
    straight = ((n, length - n * sqrt(2)) for n in range(64))
    return next(n + round(rest) for n, rest in straight if abs(rest - round(rest)) < 1e-6)


def random_board(seed):
    """Its text, its squares, and each wall and door as a segment, in half squares."""
    rng = Random(seed)
    width, height, density = rng.randint(2, 8), rng.randint(2, 7), rng.choice([0.05, 0.15, 0.3])
    cells = [[" "] * (2 * width + 1) for _ in range(2 * height + 1)]
    edges = {}
    for y, x in product(range(2 * height + 1), range(2 * width + 1)):
        if x % 2 == y % 2:
            cells[y][x] = "." if x % 2 else "+"
        elif 0 < x < 2 * width and 0 < y < 2 * height and rng.random() < density:
            cells[y][x] = rng.choice("--D" if x % 2 else "||D")
            edges[x, y] = ((x - 1, y), (x + 1, y)) if x % 2 else ((x, y - 1), (x, y + 1))
    squares = list(product(range(width), range(height)))
    return "\n".join(map("".join, cells)), squares, edges


def centre(square):
    return 2 * square[0] + 1, 2 * square[1] + 1


@pytest.mark.parametrize("seed", range(25))
def test_sight_equals_shapelys_from_both_ends(seed):
    text, squares, edges = random_board(seed)
    board, walls = Board.from_text(text), MultiLineString(list(edges.values()))
    for a, b in combinations(squares, 2):
        clear = not LineString([centre(a), centre(b)]).intersects(walls)
        assert board.sees(a, b) == board.sees(b, a) == clear, (a, b)


@pytest.mark.parametrize("seed", range(8))
def test_where_corners_pass_only_a_walls_free_end_lets_sight_by(seed):
    text, squares, edges = random_board(seed)
    board, walls = Board.from_text(text, "pass"), [LineString(x) for x in edges.values()]
    ends = Counter(end for segment in edges.values() for end in segment)
    meetings = [Point(end) for end, count in ends.items() if count > 1]
    for a, b in combinations(squares, 2):
        line = LineString([centre(a), centre(b)])
        blocked = any(map(line.crosses, walls)) or any(map(line.intersects, meetings))
        assert board.sees(a, b) == board.sees(b, a) != blocked, (a, b)


@pytest.mark.parametrize("seed", range(12))
def test_a_door_is_seen_when_shapely_finds_a_clear_line_to_some_point_of_it(seed):
    text, squares, edges = random_board(seed)
    board = Board.from_text(text)
    for door in board.doors[:3]:
        (ax, ay), (bx, by) = (centre(board.square(side)) for side in door)
        middle = ((ax + bx) // 2, (ay + by) // 2)
        others = MultiLineString([each for at, each in edges.items() if at != middle])
        points = [LineString(edges[middle]).interpolate(n / 128) for n in range(1, 256, 2)]
        for square in squares:
            lines = (LineString([centre(square), point]) for point in points)
            seen = not all(line.intersects(others) for line in lines)
            assert (board.door_range(board.spot(square), door) is not None) == seen, (square, door)


def counted(colours, whites, draws):
    """Every order in which that many tokens could come out, weighted, and read like a player."""
    bag, totals = (*colours, whites), Counter()
    length = min(draws, sum(bag))
    for order in product(range(4), repeat=length):
        ways = prod(max(0, bag[kind] - order[:n].count(kind)) for n, kind in enumerate(order))
        outcome = "neither"
        for n in range(1, length + 1):
            drawn_whites = order[:n].count(3)
            if drawn_whites == 2 or any(order[:n].count(x) + drawn_whites == 3 for x in range(3)):
                outcome = "bust" if drawn_whites == 2 else "success"
                break
        totals[outcome] += ways
    return {name: Fraction(totals[name], totals.total()) for name in ("success", "bust", "neither")}


@pytest.mark.parametrize(
    ("colours", "whites"),
    [
        ((10, 10, 10), 6),
        ((3, 1, 7), 2),
        ((2, 2, 2), 0),
        ((1, 0, 0), 4),
        ((0, 0, 0), 0),
        ((2, 0, 0), 1),
    ],
)
def test_the_bags_odds_equal_a_count_of_every_order(colours, whites):
    for draws in range(8):
        assert odds.bag(colours, whites, draws) == counted(colours, whites, draws)
    assert odds.bag(colours, whites, 1_000) == odds.bag(colours, whites, 7)


def test_tokens_kept_from_before_count_towards_a_set_and_not_towards_a_bust():
    assert odds.bag((1, 1, 0), 2, 1, kept=(1, 0, 0, 1))["success"] == Fraction(3, 4)
    assert odds.bag((1, 1, 0), 2, 1, kept=(1, 0, 0, 1), drawn_whites=1)["bust"] == Fraction(1, 2)


@pytest.mark.parametrize("dice", range(5))
def test_the_dices_odds_equal_a_count_of_every_roll(dice):
    totals = Counter(map(sum, product((1, 2, 0, 0, 1, 1), repeat=dice)))
    assert odds.bonus(dice) == {total: Fraction(n, 6**dice) for total, n in totals.items()}
    assert odds.at_least(dice, 2) == sum(p for total, p in odds.bonus(dice).items() if total >= 2)


@pytest.mark.parametrize(
    "question", [((1, 2), 1, 1), ((1, 2, -3), 1, 1), ((1, 2, 3), 1, 2.5), (5, 1, 1)]
)
def test_a_bag_that_cannot_be_is_refused(question):
    with pytest.raises(BackroomError):
        odds.bag(*question)
