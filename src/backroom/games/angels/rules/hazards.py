"""Hazards, which are places whose shown rules hurt, and the routes that go round them (A92)."""

from collections.abc import Collection, Sequence
from itertools import product

from backroom.engine import as_key, grammar
from backroom.games.angels import routes
from backroom.games.angels.content.campaign import Campaign, Place
from backroom.games.angels.content.effects import Rule
from backroom.games.angels.rules import events, figures, scenery
from backroom.games.angels.state import AngelsMatch, Figure, board_of, mission_of


def hurts(pack: Campaign, rule: Rule, *, direct: bool = False) -> bool:
    """Whether it is shown and does harm: itself, or unless `direct`, by a status that it gives."""
    for effect in () if rule.hidden else grammar.every_effect(rule.effects):
        if effect.do in ("damage", "stun") and effect.to != "enemies":
            return True
        if effect.do in ("shield", "focus") and effect.count < 0:
            return True
        if effect.do == "give" and effect.count > 0 and not direct:
            status = pack.status[as_key(effect.status or "")]
            if any(hurts(pack, each, direct=True) for each in status.rules):
                return True
            if (x := status.ongoing) and min(x.move, x.attack, x.interact, x.dice, x.armor) < 0:
                return True
    return False


def is_hazard(pack: Campaign, place: Place) -> bool:
    return any(hurts(pack, rule) for rule in place.in_force)


def in_the_way(m: AngelsMatch, group: str = "heroes") -> list[tuple[Place, tuple[int, ...]]]:
    """The places that hurt one of this group who enters, each with its spots."""
    return [
        (place, board_of(m).find(place.at))
        for place in mission_of(m).places
        if place.rules
        and scenery.applies(m, place)
        and any(
            x.on == "enters" and x.who in (group, "anyone") and hurts(m.pack, x)
            for x in place.in_force
        )
    ]


class Detours:
    """The routes of one move, which go round the hazards if its steps allow."""

    def __init__(self, m: AngelsMatch, start: int, steps: int) -> None:
        self._steps, self._start, self._most = board_of(m).steps, start, steps
        self._taken, self.hazards = m.state.taken(), in_the_way(m)
        self._floods: dict[frozenset[int], list[int]] = {}

    def route(self, goal: int) -> list[int]:
        ends = {self._start, goal}
        avoided = frozenset(x for _, spots in self.hazards if ends.isdisjoint(spots) for x in spots)
        costs = self._costs(avoided)
        if costs[goal] == routes.FAR:
            costs = self._costs(frozenset())
        return routes.trace(self._steps, costs, self._start, goal)[0]

    def entered(self, goal: int) -> list[Place]:
        route = self.route(goal) if self.hazards else ()
        return [place for place, spots in self.hazards if events.enters(route, spots)]

    def _costs(self, avoided: frozenset[int]) -> list[int]:
        if avoided not in self._floods:
            blocked = [*self._taken, *avoided]
            self._floods[avoided] = routes.flood(self._steps, self._start, blocked, self._most)[0]
        return self._floods[avoided]


def route_towards(m: AngelsMatch, who: Figure, where: str, steps: int) -> list[int]:
    """How `advance` walks: past heroes and allies, round hazards and doors if it can (A95)."""
    s, board, goal = m.state, board_of(m), figures.area(m, where)
    if who.at in goal:
        return [who.at]
    objects = [x.at for x in s.things.values() if x.beyond is None]
    doors = [x.door for x in s.things.values() if x.beyond is not None and not x.sealed]
    ends = {who.at, *goal}
    unsafe = [x for _, spots in in_the_way(m, "allies") if ends.isdisjoint(spots) for x in spots]
    opened = board.opened(doors).steps
    for ways, avoided in product((board.steps, opened), (unsafe, [])):
        left = _distances(ways, goal, [*objects, *avoided])
        if left[who.at] < routes.FAR:
            break
    else:
        return [who.at]
    foes = [x.at for x in s.enemies.values()]
    costs, reached = routes.flood(board.steps, who.at, [*objects, *avoided, *foes], steps)
    at_doors = [side for door in doors for side in door] if ways is opened else []
    taken = {*s.taken(), *at_doors} - {who.at}  # it leaves room to work on a door
    stop = min((left[x], costs[x], x) for x in reached if x not in taken)[2]
    return routes.trace(board.steps, costs, who.at, stop)[0]


def _distances(
    steps: routes.Neighbours, goal: Sequence[int], blocked: Collection[int]
) -> list[int]:
    """In steps, to the nearest spot of the goal."""
    found, closed = [routes.FAR] * len(steps), set(blocked)
    reached = [spot for spot in goal if spot not in closed]
    for spot in reached:
        found[spot] = 0
    for spot in reached:  # it grows as it is read
        for other in (*steps[spot][0], *steps[spot][1]):
            if found[other] == routes.FAR and other not in closed:
                found[other] = found[spot] + 1
                reached.append(other)
    return found
