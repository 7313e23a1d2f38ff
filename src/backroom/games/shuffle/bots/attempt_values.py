"""What an attempt is worth before it is declared, by the odds of the reveal."""

from collections.abc import Container
from math import fsum

from backroom.engine import CacheBudget, Move
from backroom.games.shuffle.bots.card_values import POINT
from backroom.games.shuffle.bots.goon_choice import FADE
from backroom.games.shuffle.bots.outlook import Outlook
from backroom.games.shuffle.content.grid import Way
from backroom.games.shuffle.rules import attempts, city, modifiers, scene_changes
from backroom.games.shuffle.state import Pile, ShuffleMatch

BLOCKED = 0.3  # the chance that rivals undo an attempt that only just succeeds
TEMPO = 0.3 * POINT  # for getting on with it, so that a table of bots never sits still
SHORTLIST = 4  # of the attempts with most to gain, for which the odds are worked out
UNLISTED = -1.0  # the value of any other
_ROUNDING = 1e-9  # added to a bound, so that rounding cannot put a value above it

# How far short of the difficulty it is before the reveal, and the strength of the goons in hand,
# or None if they are barred.
Prospect = tuple[int, int | None]
# Each modifier with its chance, and a bound on the chance that the attempt goes on at all
Reveals = tuple[tuple[tuple[int, float], ...], float]
_DECKS = CacheBudget(4_000_000)


class AttemptValues:
    """The values of the active player's attempts. Each is computed when it is first needed."""

    def __init__(self, outlook: Outlook) -> None:
        m, seat = outlook.m, outlook.m.state.active
        self._m, self._price, self._shortlist = m, outlook.price, _shortlist(outlook)
        self._reveals, self._goes_on = _reveals(m, outlook.seat)
        self._face_up = modifiers.keys(m, seat)
        self._edge = modifiers.total(m.state.edge) if m.state.edge else 0
        self._goons = [*filter(None, map(m.pack.strengths.get, m.state.players[seat].hand))]
        self._strength = self._strength_with(self._face_up)
        self._prospects: dict[Way, Prospect] = {}
        self._values: dict[tuple[Way, int], float] = {}

    def best(self, edge: int = 0) -> float:
        """The value of the best attempt given `edge` more influence, or 0 for making none."""
        return self.leader(None, edge, 0.0)[0]

    def leader(
        self, among: Container[Move] | None, edge: int = 0, least: float = UNLISTED
    ) -> tuple[float, list[Move]]:
        """The highest value of a shortlisted attempt and those that have it, or else `least`."""
        best, leaders = least, []
        for gain, way, chosen, patrols, toll in self._shortlist:
            if gain * self._goes_on + toll < best or (among and chosen not in among):
                continue  # a bound: it would not be the best even if it were sure and free
            if (value := self._values.get((way, edge))) is None:
                short, goons = self._prospects.get(way) or self._prospect(way, patrols)
                value = self._values[way, edge] = self._value(gain, toll, short - edge, goons)
            if value > best:
                best, leaders = value, [chosen]
            elif value == best:
                leaders.append(chosen)
        return best, leaders

    def _prospect(self, way: Way, patrols: Pile) -> Prospect:
        m, keys = self._m, self._face_up + patrols
        pack = m.pack
        short = attempts.difficulty(m, way) - self._edge
        counting = modifiers.counting(m, way, keys) if pack.scaling else pack.influences[way]
        for key in keys:
            if key in counting:
                short -= counting[key][1]
        goons = self._strength_with(keys) if patrols else self._strength
        prospect = self._prospects[way] = short, goons
        return prospect

    def _strength_with(self, keys: Pile) -> int | None:
        having = self._m.pack.having
        if not having["no_goons"].isdisjoint(keys):
            return None
        if having["goons"].isdisjoint(keys):
            return sum(self._goons)
        bonus = modifiers.summed(self._m, "goons", keys)
        return sum([max(0, each + bonus) for each in self._goons] if bonus else self._goons)

    def _value(self, gain: float, value: float, short: int, goons: int | None) -> float:
        price, strength = self._price, goons or 0
        for modifier, chance in self._reveals:
            needed = short - modifier
            if strength >= needed:
                holds = 1.0 if goons is None else 1.0 - BLOCKED * FADE ** (strength - needed)
                profit = gain * holds - needed * price if needed > 0 else gain * holds
                if profit > 0.0:
                    value += chance * profit
        return value


def _shortlist(outlook: Outlook) -> list[tuple[float, Way, Move, Pile, float]]:
    """Each with what its success would gain, its Patrols, and the value of what those do."""
    m, found, patrolled = outlook.m, [], any(outlook.m.state.patrols)
    ranked = outlook.forecast.ranked()
    if locks := m.state.locks:
        ranked = [each for each in ranked if not city.barring(locks, each[1])]
    for gain, way in ranked[:SHORTLIST]:
        if TEMPO + gain > 0:
            patrols, points = attempts.crossed(m, way) if patrolled else (), 0.0
            for key in patrols:
                points += outlook.points.effects[key]
            found.append((TEMPO + gain, way, attempts.MOVE_OF[way], patrols, points * POINT))
    return found


def _reveals(m: ShuffleMatch, seat: str) -> Reveals:
    if not (left := m.state.changes or m.state.change_discards):
        return _chances((0,))
    if m.state.upcoming:
        left = scene_changes.possible(m.state, seat)
    return _chances(tuple(map(m.pack.modifiers.get, left)))


@_DECKS.cache(lambda found, deck: 8 * len(deck) + 100 * len(found[0]))
def _chances(deck: tuple[int | None, ...]) -> Reveals:
    """Of these modifiers. None is a Big Shuffle, which ends the attempt."""
    chances = {x: deck.count(x) / len(deck) for x in dict.fromkeys(deck) if x is not None}
    return tuple(chances.items()), fsum(chances.values()) + _ROUNDING
