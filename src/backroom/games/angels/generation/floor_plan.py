"""A map from a seed: rooms on a grid of cells, joined in loops, with cover inside them."""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from itertools import accumulate, pairwise, product
from random import Random
from typing import NamedTuple, TypeVar

Square = tuple[int, int]
Cell = tuple[int, int]
Edge = tuple[Square, Square]  # the upper or left one first
T = TypeVar("T")

_FEWEST_ROOMS = 5
_SMALLEST_WITH_COVER = 12  # squares


class Shape(NamedTuple):
    columns: int
    rows: int
    widths: tuple[int, ...]  # that a cell may have
    heights: tuple[int, ...]
    solid: tuple[Cell, ...] = ()
    cut_corners: int = 0  # at most
    halls: int = 0  # pairs of cells that become one room


SHAPES = (
    Shape(4, 3, (3, 3, 4), (3, 3, 4), cut_corners=2, halls=2),  # a warren
    Shape(3, 3, (4, 5), (3, 4), cut_corners=1, halls=3),  # great halls
    Shape(3, 3, (4, 5), (3, 4), solid=((1, 1),), halls=1),  # a ring
    Shape(5, 2, (3, 3, 4), (4, 5), halls=2),  # a long gallery
    Shape(3, 2, (5, 6), (5, 6)),  # a few large rooms
    Shape(4, 2, (3, 4, 5), (4, 5, 6), halls=1),
)


@dataclass(eq=False)
class Room:
    squares: list[Square]
    centre: Square = (0, 0)


class Passage(NamedTuple):
    rooms: tuple[Room, Room]
    edges: tuple[Edge, ...]


def square_name(square: Square) -> str:
    return f"{chr(ord('A') + square[0])}{square[1] + 1}"


def _beside(square: Square) -> list[Square]:
    x, y = square
    return [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)]


def _edge(a: Square, b: Square) -> Edge:
    return (a, b) if a < b else (b, a)


def steps_apart(a: Square, b: Square) -> int:
    """As the crow flies."""
    return max(abs(a[0] - b[0]), abs(a[1] - b[1]))


def _flood(start: T, neighbours: Callable[[T], Iterable[T]]) -> dict[T, int]:
    found, waiting = {start: 0}, deque([start])
    while waiting:
        for each in neighbours(at := waiting.popleft()):
            if each not in found:
                found[each] = found[at] + 1
                waiting.append(each)
    return found


@dataclass
class FloorPlan:
    """Whatever is placed on it leaves every free square of its room reachable from every other."""

    width: int
    height: int
    rooms: list[Room]
    passages: list[Passage] = field(default_factory=list)
    doors: list[Edge] = field(default_factory=list)
    screens: set[Edge] = field(default_factory=set)  # short walls inside a room
    pillars: set[Square] = field(default_factory=set)
    objects: set[Square] = field(default_factory=set)
    marks: dict[Square, str] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.room_at = {square: room for room in self.rooms for square in room.squares}

    def _openings(self) -> set[Edge]:
        return {edge for each in self.passages for edge in each.edges}

    def _is_open(self, edge: Edge, openings: set[Edge]) -> bool:
        a, b = map(self.room_at.get, edge)
        return edge in openings or (a is b and a is not None and edge not in self.screens)

    def distances(self, start: Square, avoiding: Room | None = None) -> dict[Square, int]:
        """Steps, with the doors open. A diagonal one passes no corner (A9)."""
        openings = self._openings()

        def can(a: Square, b: Square) -> bool:
            return b not in self.pillars and self._is_open(_edge(a, b), openings)

        def steps(at: Square) -> list[Square]:
            straight = [x for x in _beside(at) if can(at, x)]
            corners = [
                (a, b, (a[0], b[1]))
                for a, b in product(straight, repeat=2)
                if a[0] != at[0] == b[0]
            ]
            found = straight + [x for a, b, x in corners if can(a, x) and can(b, x)]
            return [x for x in found if self.room_at[x] is not avoiding]

        return _flood(start, steps)

    def floor(self, room: Room) -> list[Square]:
        return [x for x in room.squares if x not in self.pillars and x not in self.objects]

    def spare(self, room: Room) -> list[Square]:
        """The floor that has no mark, and is not in front of a passage."""
        thresholds = {square for edge in self._openings() for square in edge}
        return [x for x in self.floor(room) if x not in thresholds and x not in self.marks]

    def has_cover(self, room: Room) -> bool:
        return any(self.room_at[x] is room for x in [*self.pillars, *(a for a, _ in self.screens)])

    def is_whole(self, room: Room) -> bool:
        floor = self.floor(room)

        def steps(at: Square) -> list[Square]:
            return [x for x in _beside(at) if x in floor and _edge(at, x) not in self.screens]

        return len(_flood(floor[0], steps)) == len(floor)

    def can_close(self, room: Room) -> bool:
        """Whether the other rooms can still be reached from each other without it."""
        start = next(each for each in self.rooms if each is not room)
        reached = self.distances(start.centre, avoiding=room)
        return all(each.centre in reached for each in self.rooms if each is not room)

    def place(self, room: Room, rng: Random) -> Square | None:
        """A square for an object, apart from the others. None if the room is full."""
        squares = self.spare(room)
        for square in rng.sample(squares, len(squares)):
            if square != room.centre and all(steps_apart(square, x) > 1 for x in self.objects):
                self.objects.add(square)
                if self.is_whole(room):
                    return square
                self.objects.remove(square)
        return None

    def mark(
        self, room: Room, sign: str, around: Square, size: int, *, sparing_centre: bool = False
    ) -> None:
        """Mark the free squares of the room that are nearest to one."""
        spared = [room.centre] * sparing_centre
        free = [x for x in self.floor(room) if x not in self.marks and x not in spared]
        steps = self.distances(around)
        free.sort(key=lambda x: (steps[x], (x[0] - around[0]) ** 2 + (x[1] - around[1]) ** 2))
        self.marks |= dict.fromkeys(free[:size], sign)

    def close(self, room: Room) -> list[Edge]:
        """Narrow each way into the room to one door."""
        doors = []
        for n, each in enumerate(self.passages):
            if room in each.rooms:
                self.passages[n] = each._replace(edges=each.edges[:1])
                doors.append(each.edges[0])
        self.doors += [x for x in doors if x not in self.doors]
        return doors

    def text(self) -> str:
        """As a pack draws a map."""
        openings = self._openings()

        def between(a: Square, b: Square, wall: str) -> str:
            if (a, b) in self.doors:
                return "D"
            inside = all(0 <= x < self.width and 0 <= y < self.height for x, y in (a, b))
            in_rock = inside and a not in self.room_at and b not in self.room_at
            return " " if in_rock or self._is_open((a, b), openings) else wall

        def sign(square: Square) -> str:
            solid = square in self.pillars or square not in self.room_at
            return "#" if solid else self.marks.get(square, ".")

        lines, across = [], range(self.width)
        for y in range(self.height + 1):
            lines.append("".join("+" + between((x, y - 1), (x, y), "-") for x in across) + "+")
            row = (between((x - 1, y), (x, y), "|") + sign((x, y)) for x in across)
            lines += ["".join(row) + "|"] * (y < self.height)
        return "\n".join(lines) + "\n"


def floor_plan(rng: Random) -> FloorPlan:
    """Most rooms have cover, and between any two there are two ways that share no passage."""
    shape, density = rng.choice(SHAPES), rng.choice((7, 9, 12))
    while (plan := _rooms(shape, rng)) is None or not _cover(plan, density, rng):
        pass
    for room in plan.rooms:
        xs, ys = zip(*room.squares, strict=True)
        size, middle = len(xs), (sum(xs), sum(ys))
        room.centre = min(
            plan.floor(room),
            key=lambda x: (size * x[0] - middle[0]) ** 2 + (size * x[1] - middle[1]) ** 2,
        )
    return plan


def _rooms(shape: Shape, rng: Random) -> FloorPlan | None:
    xs = [0, *accumulate(rng.choice(shape.widths) for _ in range(shape.columns))]
    ys = [0, *accumulate(rng.choice(shape.heights) for _ in range(shape.rows))]
    corners = list(product((0, shape.columns - 1), (0, shape.rows - 1)))
    solid = [*shape.solid, *rng.sample(corners, rng.randint(0, shape.cut_corners))]
    cells = {
        (column, row): list(product(range(*across), range(*down)))
        for column, across in enumerate(pairwise(xs))
        for row, down in enumerate(pairwise(ys))
        if (column, row) not in solid
    }
    links = [(a, b) for a in cells for b in _beside(a)[:2] if b in cells]
    rng.shuffle(links)
    groups = {cell: [cell] for cell in cells}
    for a, b in links[: shape.halls]:
        merged = sorted({*groups[a], *groups[b]})
        groups |= dict.fromkeys(merged, merged)
    rooms = {
        group[0]: Room([x for cell in group for x in cells[cell]]) for group in groups.values()
    }
    room_of = {cell: rooms[group[0]] for cell, group in groups.items()}
    links = [(a, b) for a, b in links if room_of[a] is not room_of[b]]

    def has_loops(kept: list[tuple[Cell, Cell]]) -> bool:
        pairs = [(room_of[a], room_of[b]) for a, b in kept]
        return all(_joined(pairs[:n] + pairs[n + 1 :]) == len(rooms) for n in range(len(pairs)))

    if len(rooms) < _FEWEST_ROOMS or not has_loops(links):
        return None
    for link in links[::2]:
        if has_loops(fewer := [x for x in links if x != link]):
            links = fewer
    plan, doors = FloorPlan(xs[-1], ys[-1], list(rooms.values())), rng.choice((0, 1, 2, 3))
    for n, (a, b) in enumerate(links):
        border = [(x, y) for x in cells[a] for y in _beside(x)[:2] if y in cells[b]]
        size = 1 if n < doors else min(rng.choice((1, 2, 2, 3)), len(border) - 1)
        first = rng.randint(0, len(border) - size)
        plan.passages.append(Passage((room_of[a], room_of[b]), tuple(border[first : first + size])))
        plan.doors += border[first : first + 1] * (n < doors)
    return plan


def _joined(pairs: list[tuple[Room, Room]]) -> int:
    """How many rooms these passages join to the first."""
    return len(_flood(pairs[0][0], lambda at: [x for pair in pairs if at in pair for x in pair]))


def _cover(plan: FloorPlan, density: int, rng: Random) -> bool:
    """Add a piece for every `density` squares of a room. False if too many rooms are left bare."""
    for room in plan.rooms:
        if len(room.squares) >= _SMALLEST_WITH_COVER:
            for _ in range(len(room.squares) // density):
                _add_cover(plan, room, rng)
    return 2 * sum(map(plan.has_cover, plan.rooms)) > len(plan.rooms)


def _add_cover(plan: FloorPlan, room: Room, rng: Random) -> None:
    """A pillar, or a screen two squares long. Either stands clear of the walls and of the rest."""
    taken = [*plan.pillars, *(square for edge in plan.screens for square in edge)]
    inner = [
        at
        for at in plan.spare(room)
        if all(plan.room_at.get(x) is room for x in _beside(at))
        and all(steps_apart(at, x) > 1 for x in taken)
    ]
    if not inner:
        return
    at = rng.choice(inner)
    facing = rng.randrange(4)
    ends = at, _beside(at)[(facing + 1) % 4]
    screen = {_edge(x, _beside(x)[facing]) for x in ends}
    if rng.random() < 0.4 and all(plan.room_at.get(x) is room for edge in screen for x in edge):
        plan.screens |= screen
        if not plan.is_whole(room):
            plan.screens -= screen
    else:
        plan.pillars.add(at)
        if not plan.is_whole(room):
            plan.pillars.remove(at)
