"""A map's geometry: sight, range and steps, in exact integers (rulings A5 to A15).

Callers outside the rules name a square `(x, y)`. The rules use its *spot*, its number in reading
order, and name a door by the spots on its two sides, the lower first.
"""

from collections.abc import Iterable, Iterator
from fractions import Fraction
from functools import cached_property
from itertools import pairwise
from typing import Literal, Self

from backroom.engine import BackroomError, CacheBudget
from backroom.games.angels import routes, sight
from backroom.games.angels.content.maps import DOOR, OPEN, WALL, Drawing, read_map
from backroom.games.angels.squares import Square, read_square, square_name

Corners = Literal["block", "pass"]
Door = tuple[int, int]

BOARDS = CacheBudget(32_000_000)  # for caches that keep a board alive. A board is charged when made
SPOT_BYTES = 64  # in a set
_STEPS_BYTES, _COPY_BYTES = 500, 16  # for each square of a board that is read, or opened
_LONGEST_RAYS = 12  # that are kept, since their size grows with the cube of the reach
_rays = BOARDS.cache(lambda rays, stride, reach: len(rays) * (100 + stride * reach))(sight.rays)


class Board:
    """Walls and closed doors. It never changes: `opened` gives another."""

    def __init__(self, drawing: Drawing, corners: Corners = "block") -> None:
        self.drawing, self.corners = drawing, corners
        self.width, self.height, self._grid, self.marks = drawing
        self._stride = 2 * self.width + 1
        BOARDS.charge(_COPY_BYTES * self.width * self.height)

    @classmethod
    def from_text(cls, text: str, corners: Corners = "block") -> Self:
        """With `corners="pass"`, sight may graze the free end of a wall (A6)."""
        if corners not in ("block", "pass"):
            raise BackroomError(f"`corners` is 'block' or 'pass', not {corners!r}.")
        board = cls(read_map(text), corners)
        BOARDS.charge(_STEPS_BYTES * board.width * board.height)
        return board

    # By square

    def sees(self, a: Square, b: Square) -> bool:
        """Whether the line between the two centres is clear. It is the same from both ends."""
        return self.clear(self.spot(a), self.spot(b))

    def route(self, a: Square, b: Square) -> list[Square] | None:
        """The squares from `a` to `b`, both included, by fewest steps and then fewest diagonals."""
        start, goal = self.spot(a), self.spot(b)
        costs = self.distances(start)
        if costs[goal] == routes.FAR or self.solid(start):
            return None
        return [self.square(spot) for spot in routes.trace(self.steps, costs, start, goal)[0]]

    def range(self, a: Square, b: Square) -> int | None:
        """With sight, the larger offset. Without, the steps around the walls, if any (A12)."""
        return self.range_between(self.spot(a), self.spot(b))

    # Names

    def spot(self, square: Square) -> int:
        x, y = square
        if not (type(x) is type(y) is int and 0 <= x < self.width and 0 <= y < self.height):
            raise BackroomError(f"{square} is not on this board of {self.width} by {self.height}.")
        return y * self.width + x

    def square(self, spot: int) -> Square:
        return spot % self.width, spot // self.width

    @cached_property
    def names(self) -> list[str]:
        return [square_name(self.square(spot)) for spot in range(self.width * self.height)]

    @BOARDS.cache(lambda spots, _: 60 * len(spots))
    def spots(self) -> dict[str, int]:
        """By name."""
        return {name: spot for spot, name in enumerate(self.names)}

    def find(self, where: str) -> tuple[int, ...]:
        """The spots that bear a mark, or the one of that name. None, if there is no such place."""
        if where in self.marks:
            return self.marks[where]
        x, y = read_square(where) or (self.width, 0)
        return (y * self.width + x,) if x < self.width and y < self.height else ()

    def text(self) -> str:
        """The form that `from_text` reads."""
        signs = {spot: mark for mark, spots in self.marks.items() for spot in spots}
        rows = []
        for y in range(2 * self.height + 1):
            row = ""
            for x, cell in enumerate(self._grid[y * self._stride : (y + 1) * self._stride]):
                if x % 2 == y % 2:
                    square = "#" if cell else signs.get(y // 2 * self.width + x // 2, ".")
                    row += square if x % 2 else "+"
                else:
                    row += " -D"[cell] if x % 2 else " |D"[cell]
            rows.append(row)
        return "\n".join(rows)

    # Walls and doors

    def _centre(self, spot: int) -> int:
        y, x = divmod(spot, self.width)
        return (2 * y + 1) * self._stride + 2 * x + 1

    def solid(self, spot: int) -> bool:
        return self._grid[self._centre(spot)] == WALL

    def edge(self, a: int, b: int) -> int:
        """What lies between two squares that share a side."""
        return self._grid[(self._centre(a) + self._centre(b)) // 2]

    def edges(self, kind: int) -> Iterator[Door]:
        """The inner edges of a kind, in reading order."""
        width, size = self.width, self.width * self.height
        for spot in range(size):
            if (spot + 1) % width and self.edge(spot, spot + 1) == kind:
                yield spot, spot + 1
            if spot + width < size and self.edge(spot, spot + width) == kind:
                yield spot, spot + width

    @cached_property
    def doors(self) -> tuple[Door, ...]:
        return tuple(self.edges(DOOR))

    def opened(self, doors: Iterable[Door]) -> "Board":
        """This board with these doors gone."""
        grid, changed = bytearray(self._grid), []
        for a, b in doors:
            grid[(self._centre(a) + self._centre(b)) // 2] = OPEN
            changed += [a + dy * self.width + dx for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
            changed += [b + dy * self.width + dx for dy in (-1, 0, 1) for dx in (-1, 0, 1)]
        if not changed:
            return self
        other = Board(self.drawing._replace(grid=bytes(grid)), self.corners)
        other.names, other.steps = self.names, self.steps.copy()
        for spot in set(changed).intersection(range(len(self.steps))):
            other.steps[spot] = other._steps_from(spot)
        return other

    @cached_property
    def without_doors(self) -> "Board":
        return self.opened(self.doors)

    # Steps

    @cached_property
    def steps(self) -> routes.Neighbours:
        return [self._steps_from(spot) for spot in range(self.width * self.height)]

    def _steps_from(self, spot: int) -> tuple[tuple[int, ...], tuple[int, ...]]:
        """No diagonal passes a corner that any wall or closed door touches (A9)."""
        grid, at, stride, width = self._grid, self._centre(spot), self._stride, self.width
        straight, diagonal = [], []
        for dy in (-1, 1):
            if not grid[at + dy * stride]:
                straight.append(spot + dy * width)
                for dx in (-1, 1):
                    corner = at + dy * stride + dx
                    if not (grid[at + dx] or grid[corner + dx] or grid[corner + dy * stride]):
                        diagonal.append(spot + dy * width + dx)
            if not grid[at + dy]:
                straight.append(spot + dy)
        return tuple(straight), tuple(diagonal)

    @BOARDS.cache(lambda found, *_: 120 * len(found))
    def neighbours(self) -> list[tuple[int, ...]]:
        """For each spot, where any one step leads."""
        return [straight + diagonal for straight, diagonal in self.steps]

    @BOARDS.cache(lambda spots, _: SPOT_BYTES * len(spots))
    def everywhere(self) -> frozenset[int]:
        return frozenset(range(self.width * self.height))

    @BOARDS.cache(lambda costs, *_: 40 * len(costs))
    def distances(self, spot: int) -> list[int]:
        """The cost of the way to every spot, with no figures on the board."""
        return routes.flood(self.steps, spot, ())[0]

    # Sight and range

    def clear(self, a: int, b: int) -> bool:
        (ay, ax), (by, bx) = divmod(a, self.width), divmod(b, self.width)
        return self._ray(self._centre(a), bx - ax, by - ay, abs(bx - ax), abs(by - ay))

    def _ray(self, at: int, dx: int, dy: int, columns: int, rows: int) -> bool:
        """From a centre along (dx, dy), across this many upright and level grid lines."""
        obstacles, cells = self._obstacles, sight.crossed(self._stride, dx, dy, columns, rows)
        return not any(obstacles >> (at + cell) & 1 for cell in cells)

    @cached_property
    def _obstacles(self) -> int:
        return sight.obstacles(self._grid, self._stride, grazing=self.corners == "pass")

    def offsets(self, a: int, b: int) -> tuple[int, int]:
        """The larger and the smaller."""
        width = self.width
        dx, dy = abs(a % width - b % width), abs(a // width - b // width)
        return (dx, dy) if dx > dy else (dy, dx)

    def range_between(self, a: int, b: int) -> int | None:
        if self.clear(a, b):
            return self.offsets(a, b)[0]
        cost = self.distances(a)[b]
        return None if cost == routes.FAR else cost // routes.STEP

    @BOARDS.cache(lambda spots, *_: SPOT_BYTES * len(spots))
    def within(self, spot: int, reach: int) -> frozenset[int]:
        """The spots in range and in sight of this one, itself included."""
        if reach <= _LONGEST_RAYS:
            view = self._obstacles << sight.margin(self._stride, reach) >> self._centre(spot)
            rays = _rays(self._stride, reach)
            return frozenset([spot + offset for offset, cells in rays if not view & cells])
        (y, x), width = divmod(spot, self.width), self.width
        columns = range(max(0, x - reach), min(width, x + reach + 1))
        rows = range(max(0, y - reach), min(self.height, y + reach + 1))
        box = (row * width + column for row in rows for column in columns)
        return frozenset(other for other in box if self.clear(spot, other))

    @BOARDS.cache(lambda *_: 0)
    def door_range(self, spot: int, door: Door) -> int | None:
        """Range to the square beyond a door, as if it were open. None with no sight of it (A14)."""
        near, beyond = sorted(door, key=lambda side: sum(self.offsets(spot, side)))
        if not self._sees_door(spot, near, beyond):
            return None
        return 1 if spot == near else self.opened([door]).range_between(spot, beyond)

    def _sees_door(self, spot: int, near: int, beyond: int) -> bool:
        """Corners cut the door into stretches, each wholly seen or hidden: try their middles."""
        (x, y), (nx, ny), (bx, by) = map(self.square, (spot, near, beyond))
        columns, rows, upright = abs(nx - x), abs(ny - y), ny == by
        depth, side = (columns, rows) if upright else (rows, columns)  # in squares, to `near`
        low, high, far = 2 * side - 1, 2 * side + 1, 2 * depth + 1  # in half squares, to the door
        cuts = {
            Fraction(across * far, along)
            for along in range(1, far, 2)
            for across in range(-1, high + 1, 2)
            if low * along < across * far < high * along
        }
        ends = sorted({Fraction(low), *cuts, Fraction(high)})
        for middle in ((a + b) / 2 for a, b in pairwise(ends)):
            along, across = far * middle.denominator, abs(middle.numerator)
            dx, dy = (along, across) if upright else (across, along)
            if self._ray(
                self._centre(spot), dx if bx > x else -dx, dy if by > y else -dy, columns, rows
            ):
                return True
        return False


@BOARDS.cache(lambda _, text, corners="", opened=(): len(text) + 100 * len(opened))
def board_for(text: str, corners: Corners = "block", opened: tuple[Door, ...] = ()) -> Board:
    """Boards are shared, so that what one match has worked out serves the next."""
    return board_for(text, corners).opened(opened) if opened else Board.from_text(text, corners)
