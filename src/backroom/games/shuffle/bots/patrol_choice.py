"""Patrols: helpful ones go where the seat has work to do, and the others guard what it has."""

from backroom.engine import Move
from backroom.games.shuffle.bots import card_values
from backroom.games.shuffle.bots.outlook import aim
from backroom.games.shuffle.content.cards import COLUMNS, LEVELS, MIDTOWN
from backroom.games.shuffle.state import PLACES, ShuffleMatch


def _help(m: ShuffleMatch, key: str) -> float:
    """A Patrol's points for whoever crosses it."""
    card = m.pack.card.get(key)
    return card_values.in_an_attempt(card) + card_values.when_played(card) if card else 0.0


def _interests(m: ShuffleMatch, seat: str) -> dict[str, float]:
    """What a point of help at each place is worth to the seat, given that it helps rivals too."""
    wants, city = aim(m, seat), m.state.city
    unmatched = [x for x in city if not (x.active and wants[x.active])]
    matches = len(city) - len(unmatched)
    found: dict[str, float] = {
        name: 0.2 + 0.4 * matches if stacks in unmatched else -1.0
        for name, stacks in zip(COLUMNS, city, strict=True)
    }
    for level, name in enumerate(LEVELS):
        fetching = any(wants[key] for stacks in unmatched for key in stacks.levels[level][-1:])
        found[name] = 0.3 - 0.4 * matches if level == MIDTOWN else 0.8 if fetching else -0.3
    return found


class PatrolValues:
    """The six places, as one seat values them, in points."""

    def __init__(self, m: ShuffleMatch, seat: str) -> None:
        self._m, self._interest = m, _interests(m, seat)
        helps = [_help(m, key) for key in m.state.patrols]
        self._posted: dict[str, float] = dict(zip(PLACES, helps, strict=True))

    def points(self, chosen: Move) -> float:
        """The points for posting a Patrol from the hand, moving one or removing one."""
        if chosen.verb == "patrol":
            key, place = chosen.args
            cost = card_values.in_hand(self._m.pack.card[key])
            return self._putting(_help(self._m, key), place) - cost
        left = self._putting(0.0, chosen.args[0])
        if chosen.verb == "remove":
            return left
        return left + self._putting(self._posted[chosen.args[0]], chosen.args[1])

    def best_removal(self) -> float:
        return max(0.0, *[self._putting(0.0, place) for place in PLACES])

    def _putting(self, help_: float, place: str) -> float:
        return (help_ - self._posted[place]) * self._interest[place]
