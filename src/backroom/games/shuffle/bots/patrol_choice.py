"""Patrols: helpful ones go where the seat has work to do, and the others guard what it has."""

from math import fsum

from backroom.engine import Move
from backroom.games.shuffle.bots.beliefs import Wants
from backroom.games.shuffle.bots.outlook import Outlook
from backroom.games.shuffle.state import PLACES, Stacks


def _interests(city: tuple[Stacks, ...], wants: Wants) -> list[float]:
    """What a point of help at each place is worth to the seat, given that it helps rivals too."""
    matched, up, down = [], -0.3, -0.3
    for stacks in city:
        uptown, midtown, downtown = stacks.levels
        matched.append(bool(midtown and wants[midtown[-1]]))
        if not matched[-1]:  # a scene may be there to fetch
            up = 0.8 if uptown and wants[uptown[-1]] else up
            down = 0.8 if downtown and wants[downtown[-1]] else down
    matches = sum(matched)
    columns = [-1.0 if each else 0.2 + 0.4 * matches for each in matched]
    return [*columns, up, 0.3 - 0.4 * matches, down]


def bound(outlook: Outlook, key: str) -> float:
    """No posting of this card has more points, since no interest lies beyond 1 or -1."""
    points, most = outlook.points, 0.0
    own = points.help[key]
    for posted in outlook.m.state.patrols:
        if (change := abs(own - points.help[posted])) > most:
            most = change
    return most - points.in_hand[key]


class PatrolValues:
    """The six places, as one seat values them, in points."""

    def __init__(self, outlook: Outlook) -> None:
        s, self._points = outlook.m.state, outlook.points
        helps = map(self._points.help.__getitem__, s.patrols)
        values = zip(helps, _interests(s.city, outlook.aim), strict=True)
        self._places: dict[str, tuple[float, float]] = dict(zip(PLACES, values, strict=True))

    def points(self, chosen: Move) -> float:
        """The points for posting a Patrol from the hand, moving one or removing one."""
        if chosen.verb == "patrol":
            key, place = chosen.args
            posted, interest = self._places[place]
            return (self._points.help[key] - posted) * interest - self._points.in_hand[key]
        moving, interest = self._places[chosen.args[0]]
        if chosen.verb == "remove":
            return -moving * interest
        posted, interest_there = self._places[chosen.args[1]]
        return (moving - posted) * interest_there - moving * interest

    def change_to(self, patrols: tuple[str, ...]) -> float:
        """The points for having these at the six places instead."""
        places = zip(patrols, self._places.values(), strict=True)
        return fsum((self._points.help[key] - old) * interest for key, (old, interest) in places)

    def best_removal(self) -> float:
        return max(0.0, *[-posted * interest for posted, interest in self._places.values()])
