"""What the places with shown rules are worth to one hero, to enter and to stay in."""

from math import ceil, inf
from typing import NamedTuple

from msgspec.structs import replace

from backroom.games.angels.bots import action_values, trials
from backroom.games.angels.content.campaign import Place
from backroom.games.angels.rules import events, hazards, scenery
from backroom.games.angels.state import EMPTY_TRACK, AngelsMatch, Hero, board_of, mission_of

_MOST_DELAY = 12  # steps


class _Ground(NamedTuple):
    spots: tuple[int, ...]
    entering: float
    staying: float


Known = dict[tuple[object, ...], _Ground]  # personal places, by the hero's condition


def _ground(m: AngelsMatch, hero: Hero, place: Place) -> _Ground:
    tried = trials.Trials(m)
    entering = min(0.0, tried.of_ground(hero, place.in_force, "enters"))
    staying = tried.of_ground(hero, place.in_force, "turn_begins", "turn_ends")
    return _Ground(board_of(m).find(place.at), entering, staying)


def _condition(m: AngelsMatch, hero: Hero) -> tuple[object, ...]:
    """All that `_alone` keeps of a hero and that can change."""
    return hero.key, hero.shields, hero.statuses, hero.scars, hero.down, _wounds(m, hero)


def _wounds(m: AngelsMatch, hero: Hero) -> tuple[str, ...]:
    return (
        tuple([key * (key in m.pack.wound) for key in hero.track]) if hero.wounds else EMPTY_TRACK
    )


def _alone(m: AngelsMatch, hero: Hero) -> tuple[AngelsMatch, Hero]:
    """A copy with no other piece but fresh teammates, and with no action card on any track."""
    world = m.clone()
    s = world.state
    s.enemies, s.things, s.allies, s.stage, s.turns, s.times = {}, {}, {}, 0, 1, {}
    s.deck, s.discards = tuple([x.copies for x in m.pack.damage]), (0,) * len(m.pack.damage)
    s.heroes = {key: Hero(key, x.name, x.seat, x.cards, at=x.at) for key, x in s.heroes.items()}
    s.heroes[hero.key] = replace(hero, focus=hero.most_focus, track=_wounds(m, hero))
    world.stack = []
    return world, s.heroes[hero.key]


class Terrain:
    """It reads its match as it is asked, so that match must never change."""

    def __init__(self, m: AngelsMatch, hero: Hero, known: Known) -> None:
        self._m, self._hero, self._grounds = m, hero, list[_Ground]()
        self._condition, self._personal = _condition(m, hero), True
        for number, place in enumerate(mission_of(m).places):
            if not (place.rules and scenery.applies(m, place)):
                continue
            if not place.is_personal:
                self._personal, ground = False, _ground(m, hero, place)
            elif (key := (m.state.mission, number, self._condition)) in known:
                ground = known[key]
            else:
                ground = known[key] = _ground(*_alone(m, hero), place)
            if ground.entering or ground.staying:
                self._grounds.append(ground)

    def holds_in(self, m: AngelsMatch) -> bool:
        """Given that every piece stands where it did."""
        if self._personal:
            return _condition(m, m.state.heroes[self._hero.key]) == self._condition
        return m.state.heroes == self._m.state.heroes

    def __bool__(self) -> bool:
        return bool(self._grounds)

    def delays(self) -> list[tuple[int, int]]:
        """For each spot of a hazard, the steps of a detour that is as bad as crossing it."""
        return [
            (spot, min(_MOST_DELAY, ceil(-x.entering / action_values.STEP)))
            for x in self._grounds
            if x.entering and self._hero.at not in x.spots
            for spot in x.spots
        ]

    def staying(self, *, spare: bool) -> tuple[tuple[int, float], ...]:
        """What stopping on each spot adds. With an action to `spare` the hero may yet leave."""
        share = 0.3 if spare else 1.0
        return tuple((spot, share * x.staying) for x in self._grounds for spot in x.spots)

    def less_crossing(self, spots: list[int], values: list[float], steps: int) -> list[float]:
        """The spots' values less the cost of the way there, for each that could be the highest."""
        detours, best = hazards.Detours(self._m, self._hero.at, steps), -inf
        values = values.copy()
        for n in sorted(range(len(spots)), key=values.__getitem__, reverse=True):
            if values[n] < best:
                break
            route, cost = detours.route(spots[n]), 0.0
            for ground in self._grounds:
                if ground.entering and events.enters(route, ground.spots):
                    cost += min(-ground.entering, _MOST_DELAY * action_values.STEP)
            values[n] -= cost
            best = max(best, values[n])
        return values
