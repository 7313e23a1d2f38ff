"""A mission as it is designed, before the dial has set its enemies and its turns."""

from dataclasses import dataclass, field
from random import Random

from backroom.engine import Data
from backroom.games.angels.generation.floor_plan import FloorPlan, Room, Square, square_name
from backroom.games.angels.generation.forces import Force, Kind
from backroom.games.angels.generation.sites import Site

_NEAREST_POST = 5  # steps from where the heroes are expected
_MOST_GUARDS = 9  # in one group


class NoRoom(Exception):
    """The map has no place for what the plot needs."""


@dataclass
class Named:
    """An enemy that is there at every step of the dial, which sets its health."""

    kind: Kind
    name: str
    at: Square
    colour: str = "orange"


@dataclass
class Group:
    """Enemies that arrive together. The dial says how many of `guards` do, from the first on."""

    share: float = 0  # of the dial's threat
    guards: list[tuple[Kind, Square]] = field(default_factory=list)
    named: list[Named] = field(default_factory=list)
    happening: Data = field(default_factory=dict)
    after: float = 0  # this share of the turns that the stage needs. At 0, as it starts


@dataclass
class StageDesign:
    """`walk` is in steps for each hero, and `work` in turns for the team."""

    name: str
    goal: Data
    brief: str
    walk: int
    work: float
    groups: list[Group]
    timed: bool = True  # whether fewer turns make it harder


@dataclass
class Design:
    """`team` is where the heroes are expected to be, once the stages so far are won."""

    rng: Random
    plan: FloorPlan
    site: Site
    force: Force
    home: Room
    team: list[Square]
    lair: Room | None = None  # sealed until a stage opens it
    stages: list[StageDesign] = field(default_factory=list)
    doors: list[Data] = field(default_factory=list)
    places: list[Data] = field(default_factory=list)
    warning: str = ""  # of a hazard, for the brief
    used: list[Room] = field(default_factory=list)

    def _steps(self, starts: list[Square]) -> list[dict[Square, int]]:
        return [self.plan.distances(x, self.lair) for x in starts]

    def open_rooms(self) -> list[Room]:
        return [room for room in self.plan.rooms if room is not self.lair]

    def far_rooms(self, count: int = 1, *, from_home: bool = False) -> list[Room]:
        """Rooms that have no part yet, far from the team and from each other."""
        found: list[Room] = []
        for _ in range(count):
            steps = self._steps(self.team + [x.centre for x in found + [self.home] * from_home])
            rooms = [x for x in self.open_rooms() if x not in self.used]
            if not rooms:
                raise NoRoom
            rooms.sort(key=lambda room: -min(each[room.centre] for each in steps))
            found.append(self.rng.choice(rooms[:2]))
            self.used.append(found[-1])
        return found

    def go_to(self, *squares: Square) -> int:
        """The steps to the farthest of these, where the team is then expected."""
        steps = self._steps(self.team)
        self.team = list(squares)
        return max(sum(each[x] for each in steps) // len(steps) for x in squares)

    def put(self, room: Room) -> Square:
        if (square := self.plan.place(room, self.rng)) is None:
            raise NoRoom
        return square

    def add_place(self, name: str, sign: str, room: Room, size: int) -> Square:
        self.plan.mark(room, sign, room.centre, size)
        self.places.append({"name": name, "at": sign})
        return room.centre

    def guards(self, share: float, near: list[Room], **happening: object) -> Group:
        """Posted by turns in these rooms and anywhere, but never on top of the team."""
        rng, steps = self.rng, self._steps(self.team)

        def posts(rooms: list[Room]) -> list[Square]:
            squares = [x for room in rooms for x in self.plan.spare(room) if x != room.centre]
            return [x for x in squares if min(each[x] for each in steps) >= _NEAREST_POST]

        anywhere, close, kinds = posts(self.open_rooms()), posts(near), self.force.kinds
        group = Group(share, happening=dict(happening))
        first = rng.randrange(len(kinds)) if self.stages else 0
        for n in range(_MOST_GUARDS):
            taken = [square for _, square in group.guards]
            choices = [x for x in (close if n % 3 != 1 else []) if x not in taken]
            if choices := choices or [x for x in anywhere if x not in taken]:
                group.guards.append((kinds[(first + n) % len(kinds)], rng.choice(choices)))
        if len(group.guards) < _MOST_GUARDS // 2:
            raise NoRoom
        return group


def object_at(kind: str, name: str, square: Square, **more: object) -> Data:
    return {"kind": kind, "name": name, "at": square_name(square), **more}
