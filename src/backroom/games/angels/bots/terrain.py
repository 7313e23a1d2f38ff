"""What the places with shown rules are worth to one hero, to enter and to stay in."""

from math import ceil, inf
from typing import NamedTuple

from backroom.games.angels.bots import action_values, trials
from backroom.games.angels.rules import events, hazards, scenery
from backroom.games.angels.state import AngelsMatch, Hero, board_of, mission_of

_MOST_DELAY = 12  # steps


class _Ground(NamedTuple):
    spots: tuple[int, ...]
    entering: float
    staying: float


class Terrain:
    """It reads its match as it is asked, so that match must never change."""

    def __init__(self, m: AngelsMatch, hero: Hero) -> None:
        self._m, self._hero, self._grounds = m, hero, []
        tried = trials.Trials(m)
        for place in mission_of(m).places:
            if place.rules and scenery.applies(m, place):
                entering = min(0.0, tried.of_ground(hero, place.in_force, "enters"))
                staying = tried.of_ground(hero, place.in_force, "turn_begins", "turn_ends")
                if entering or staying:
                    spots = board_of(m).find(place.at)
                    self._grounds.append(_Ground(spots, entering, staying))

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
