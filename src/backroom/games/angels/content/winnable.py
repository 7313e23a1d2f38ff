"""Whether a mission's goals can be met, if every decision, trigger and roll goes the team's way."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from backroom.engine import Place, Problem, as_key, grammar
from backroom.games.angels.board import Board, Door
from backroom.games.angels.content.campaign import Campaign, Goal, Mission, NamedDoor
from backroom.games.angels.content.cards import MOST_HEROES
from backroom.games.angels.content.effects import HURTING, Ally, Effect, Happening, Rule
from backroom.games.angels.content.entries import every

_CUT_OFF = (
    "is behind a wall, or a sealed door that nothing opens in time. "
    "Draw a gap or a D in the wall, or `open` the door in a happening."
)


def sides(board: Board, door: NamedDoor) -> Door | None:
    """The door of the map that lies between these two squares, if there is one."""
    a, b = map(board.find, door.between)
    found = (min(*a, *b), max(*a, *b)) if len(a) == len(b) == 1 else None
    return found if found in board.doors else None


def _rooms(board: Board) -> list[int]:
    """For each spot, the lowest spot that can be walked to from it (its connected component)."""
    rooms = [-1] * len(board.steps)
    for first in range(len(rooms)):
        frontier = [first]
        while frontier:
            if rooms[spot := frontier.pop()] < 0:
                rooms[spot] = first
                frontier += board.steps[spot][0]
    return rooms


def _effects(holders: Iterable[Happening | Rule]) -> list[Effect]:
    lists = (x.effects if isinstance(x, Rule) else x.every_effect for x in holders)
    return [effect for each in lists for effect in grammar.every_effect(each)]


class Walkthrough:
    """A mission played stage by stage. Unknown names are reported by another check."""

    def __init__(self, pack: Campaign, mission: Mission, board: Board) -> None:
        self.mission, self.board = mission, board
        self.doors = [(as_key(x.name), x, at) for x in mission.doors if (at := sides(board, x))]
        sealed = {at for _, door, at in self.doors if door.sealed}
        self.room = _rooms(board.opened(each for each in board.doors if each not in sealed))
        self.starts = [self.room[spot] for spot in board.marks[mission.team]]
        self.verbs = {part.do for parts in pack.parts.values() for part in parts}
        self.enemies: dict[str, set[int]] = defaultdict(set)  # the rooms that each name is in
        self.objects: dict[str, set[int]] = defaultdict(set)
        self.names: dict[str, str] = {}
        self.gone: set[str] = set()  # removed or opened by a happening
        self.waiting: list[tuple[set[int], list[Effect]]] = []  # what objects and places will do
        self.allies: dict[str, Ally] = {}
        self.kinds, self.bombarded = pack.enemy, False
        self.waiting += [(self._in(x.at), _effects(x.rules)) for x in mission.places]
        carried = every(Effect, *pack.cards, *pack.heroes, *pack.statuses)
        self._happen([*_effects(mission.rules), *(x for x in carried if x.do not in HURTING)])
        if any(each.do == "interact" for each in carried):
            self.verbs.add("interact")
        if any(each.do in HURTING for each in carried):
            self.verbs.add("attack")

    def problems(self, at: Place, pieces: set[str]) -> Iterator[Problem]:
        """`pieces` is the key of every enemy and object that the mission ever places."""
        for n, stage in enumerate(self.mission.stages):
            answers = stage.decision.answers if stage.decision else ()
            script = (*stage.start, *(x for a in answers for x in a.then), *stage.triggers)
            self._happen(_effects((*script, *stage.rules)))
            self._open_what_is_in_reach()
            for problem in dict.fromkeys(
                x for way in stage.goal.ways for x in self._unmet(way, pieces)
            ):
                yield (*at, "stages", n, "goal"), problem

    def _in(self, where: str) -> set[int]:
        place = self.mission.place.get(as_key(where))
        spots = self.board.find(place.at if place and not self.board.find(where) else where)
        return {self.room[x] for x in spots if not self.board.solid(x)}

    def _happen(self, effects: Iterable[Effect]) -> None:
        for each in effects:
            if each.do == "remove":
                self.gone.add(as_key(each.named or ""))
            self.bombarded |= each.do in HURTING and each.to == "enemies" and not each.within
            for placed in each.objects:
                self._place(self.objects, placed.name or placed.kind, placed.at)
                self.waiting.append((self._in(placed.at), _effects((*placed.then, *placed.rules))))
            for ally in each.allies:
                self.allies[as_key(ally.name)] = ally
                self.waiting.append((self._in(ally.at), _effects(ally.rules)))
            spawns = [(x.name or x.kind, x.kind, x.at) for x in each.enemies]
            if each.do == "summon" and each.named:
                spawns.append((each.named, each.named, each.at or ""))
            for name, key, where in spawns:
                known, kind = as_key(name) in self.names, self.kinds.get(as_key(key))
                self._place(self.enemies, name, where)
                if kind and not known:
                    self.waiting.append((self._in(where), every(Effect, kind)))

    def _place(self, among: dict[str, set[int]], name: str, where: str) -> None:
        among[as_key(name)] |= self._in(where)
        self.names[as_key(name)] = name

    def _reached(self, starts: Iterable[int]) -> set[int]:
        ways = [{self.room[a], self.room[b]} for key, _, (a, b) in self.doors if key in self.gone]
        rooms = set(starts)
        while more := [way for way in ways if way & rooms and way - rooms]:
            rooms.update(*more)
        return rooms

    def _open_what_is_in_reach(self) -> None:
        while True:
            rooms = self._reached(self.starts)
            due = [x for where, then in self.waiting if where & rooms for x in then]
            self.waiting = [(where, then) for where, then in self.waiting if not where & rooms]
            if not due:
                return
            self._happen(due)

    def _unmet(self, goal: Goal, pieces: set[str]) -> Iterator[str]:
        rooms = self._reached(self.starts)
        for name in (*goal.defeat, *goal.open):
            if as_key(name) in pieces and as_key(name) not in self.names:
                cause = f"{name!r} is not on the map yet, so it counts as done."
                yield f"{cause} Place it in this stage’s `start`."
        foes = list(self.enemies) if goal.clear else map(as_key, goal.defeat)
        for key in foes if not self.bombarded else ():
            if key in self.enemies and key not in self.gone:
                yield from self._get_at(self.names[key], self.enemies[key] <= rooms, "attack")
        for key in (key for key in map(as_key, goal.open) if key not in self.gone):
            if key in self.objects:
                reached = self.objects[key] <= rooms
                yield from self._get_at(self.names[key], reached, "interact", "attack")
            for door, (a, _) in ((door, at) for each, door, at in self.doors if each == key):
                if door.sealed:
                    cause = f"{door.name!r} is sealed, and nothing opens it in time."
                    yield f"{cause} Remove `sealed`, or `open` it in a happening."
                else:
                    yield from self._get_at(door.name, self.room[a] in rooms, "interact")
        for name in goal.escort:
            yield from self._escort(name, rooms)
        if goal.reach:
            yield from self._arrive(goal.reach, MOST_HEROES if goal.everyone else 1)

    def _escort(self, name: str, rooms: set[int]) -> Iterator[str]:
        if (ally := self.allies.get(as_key(name))) is None:
            if any(as_key(x.name) == as_key(name) for x in every(Ally, self.mission)):
                yield f"{name!r} is not on the map yet. Place the ally in this stage’s `start`."
        elif (start := self._in(ally.at)) and not start <= rooms:
            yield f"{name!r} {_CUT_OFF}"
        elif start and (end := self._in(ally.goes_to or "")) and not end & self._reached(start):
            yield f"{ally.goes_to!r} {_CUT_OFF}"

    def _get_at(self, name: str, reached: bool, *verbs: str) -> Iterator[str]:
        if not reached:
            yield f"{name!r} {_CUT_OFF}"
        if self.verbs.isdisjoint(verbs):
            yield f"No card can deal with {name!r}. Give one a part with `do: {verbs[0]}`."

    def _arrive(self, name: str, heroes: int) -> Iterator[str]:
        place = next((x for x in self.mission.places if as_key(x.name) == as_key(name)), None)
        if place is None or not self._in(place.at):
            return
        spots = self.board.find(place.at)
        if len(spots) < heroes:
            yield f"{name!r} needs {heroes} squares, for everyone to reach it. Mark more."
        rooms, beyond = self._reached(self.starts), self._reached(self._in(place.at))
        if sum(self.room[spot] in rooms for spot in spots) < min(heroes, len(spots)):
            yield f"{name!r} {_CUT_OFF}"
        elif sum(start in beyond for start in self.starts) < min(heroes, len(self.starts)):
            yield f"Some start squares are walled off from {name!r}. Move them, or draw a way."
