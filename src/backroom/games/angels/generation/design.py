"""A mission as it is designed, before the dial has set its enemies and its turns."""

from dataclasses import dataclass, field
from random import Random

from backroom.engine import Data
from backroom.games.angels.generation.floor_plan import FloorPlan, Room, Square, square_name
from backroom.games.angels.generation.forces import Force, Kind
from backroom.games.angels.generation.sites import Site

_NEAREST_POST, _NEAREST_ARRIVAL = 5, 4  # steps from where the heroes are expected, and were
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
    came_from: list[Square] = field(default_factory=list)  # where `team` last was
    leftovers: list[str] = field(default_factory=list)  # that the next stage takes away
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
        self.came_from, self.team = self.team, list(squares)
        return max(sum(each[x] for each in steps) // len(steps) for x in squares)

    def put(self, room: Room) -> Square:
        if (square := self.plan.place(room, self.rng)) is None:
            raise NoRoom
        return square

    def add_place(self, name: str, sign: str, room: Room, size: int) -> Square:
        self.plan.mark(room, sign, room.centre, size)
        self.places.append({"name": name, "at": sign})
        return room.centre

    def add_hazard(self, **keys: object) -> None:
        """Patches of it lie in front of passages, so that the short way has a price."""
        rng, plan, hazard = self.rng, self.plan, self.site.hazard
        passages = [x for x in plan.passages if self.home not in x.rooms]
        for passage in rng.sample(passages, min(len(passages), rng.choice((2, 3)))):
            at = rng.choice(rng.choice(passage.edges))
            plan.mark(plan.room_at[at], "~", at, rng.choice((3, 4)), sparing_centre=True)
        rule = {"on": "enters", "who": "anyone", "effects": hazard.effects}
        self.places.append({"name": hazard.name, "at": "~", **keys, "rules": [rule]})

    def guards(self, share: float, near: list[Room], **happening: object) -> Group:
        """For a stage's start. They are posted by turns in these rooms and anywhere."""
        if self.leftovers:
            happening["remove"], self.leftovers = self.leftovers, []
        return self._group(share, near, self.force.kinds, self._posts(), happening)

    def arrivals(self, share: float, near: list[Room], **happening: object) -> Group:
        """For the middle of a stage, when the team may be at either end of its walk."""
        steps = self._steps(self.came_from)
        posts = [x for x in self._posts() if all(each[x] >= _NEAREST_ARRIVAL for each in steps)]
        return self._group(share, near, self.force.mobile, posts, happening)

    def _posts(self) -> list[Square]:
        """Never on top of the team."""
        steps, rooms = self._steps(self.team), self.open_rooms()
        squares = [x for room in rooms for x in self.plan.spare(room) if x != room.centre]
        return [x for x in squares if all(each[x] >= _NEAREST_POST for each in steps)]

    def _group(
        self,
        share: float,
        near: list[Room],
        kinds: tuple[Kind, ...],
        anywhere: list[Square],
        happening: Data,
    ) -> Group:
        rng, group = self.rng, Group(share, happening=happening)
        close = [x for x in anywhere if self.plan.room_at[x] in near]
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
