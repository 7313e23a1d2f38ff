"""What an attempt is worth before it is declared, by the odds of the reveal."""

from collections.abc import Container
from operator import itemgetter

from backroom.engine import Move
from backroom.games.shuffle.bots.card_values import POINT
from backroom.games.shuffle.bots.goon_choice import FADE
from backroom.games.shuffle.bots.outlook import Outlook
from backroom.games.shuffle.content.cards import Way
from backroom.games.shuffle.rules import attempts, modifiers
from backroom.games.shuffle.state import Pile, ShuffleMatch

BLOCKED = 0.3  # the chance that rivals undo an attempt that only just succeeds
TEMPO = 0.3 * POINT  # for getting on with it, so that a table of bots never sits still
SHORTLIST = 4  # of the attempts with most to gain, for which the odds are worked out
UNLISTED = -1.0  # the value of any other
_ROUNDING = 1e-9  # added to a bound, so that rounding cannot put a value above it

# How far short of the difficulty it is before the reveal, and the strength of the goons in hand,
# or None if they are barred.
Prospect = tuple[int, int | None]


class AttemptValues:
    """The values of the active player's attempts. Each is computed when it is first needed."""

    def __init__(self, outlook: Outlook) -> None:
        m, seat = outlook.m, outlook.m.state.active
        self._m, self._price, self._shortlist = m, outlook.price, _shortlist(outlook)
        self._reveals, self._face_up = _reveals(m), modifiers.keys(m, seat)
        self._edge = modifiers.total(m.state.edge)
        self._goons = [*filter(None, map(m.pack.strengths.get, m.state.players[seat].hand))]
        self._prospects: dict[Way, Prospect] = {}
        self._best: dict[int, float] = {}

    def best(self, edge: int = 0) -> float:
        """The value of the best attempt given `edge` more influence, or 0 for making none."""
        if edge not in self._best:
            self._best[edge] = max([0.0, *self.leading(None, edge).values()])
        return self._best[edge]

    def leading(self, among: Container[Move] | None, edge: int = 0) -> dict[Move, float]:
        """The values of shortlisted attempts, but for those that cannot equal an earlier one."""
        values, best = {}, UNLISTED
        for chosen, gain, patrols, toll in self._shortlist:
            if gain + toll + _ROUNDING >= best and (among is None or chosen in among):
                way = attempts.WAY_OF[chosen]
                short, goons = self._prospects.get(way) or self._prospect(way, patrols)
                value = values[chosen] = self._value(gain, toll, short - edge, goons)
                best = max(best, value)
        return values

    def _prospect(self, way: Way, patrols: Pile) -> Prospect:
        m, keys = self._m, self._face_up + patrols
        influence = modifiers.total(filter(None, map(m.pack.influences[way].get, keys)))
        if modifiers.having(m, "no_goons", keys):
            goons = None
        elif bonus := modifiers.summed(m, "goons", keys):
            goons = sum([max(0, each + bonus) for each in self._goons])
        else:
            goons = sum(self._goons)
        self._prospects[way] = attempts.difficulty(m, way) - influence - self._edge, goons
        return self._prospects[way]

    def _value(self, gain: float, value: float, short: int, goons: int | None) -> float:
        price, strength = self._price, goons or 0
        for modifier, chance in self._reveals.items():
            needed = short - modifier
            if strength >= needed:
                holds = 1.0 if goons is None else 1.0 - BLOCKED * FADE ** (strength - needed)
                profit = gain * holds - needed * price if needed > 0 else gain * holds
                if profit > 0.0:
                    value += chance * profit
        return value


def _shortlist(outlook: Outlook) -> list[tuple[Move, float, Pile, float]]:
    """Each with what its success would gain, its Patrols, and the value of what those do."""
    m, gain, found = outlook.m, outlook.forecast.gain, []
    gains = [(TEMPO + gain(attempts.WAY_OF[each]), each) for each in attempts.moves(m)]
    gains.sort(key=itemgetter(0), reverse=True)
    for gained, chosen in gains[:SHORTLIST]:
        if gained > 0:
            patrols, points = attempts.crossed(m, attempts.WAY_OF[chosen]), 0.0
            for key in patrols:
                points += outlook.points.effects[key]
            found.append((chosen, gained, patrols, points * POINT))
    return found


def _reveals(m: ShuffleMatch) -> dict[int, float]:
    """The chance of each modifier. The rest of the time a Big Shuffle ends the attempt."""
    if not (left := m.state.changes or m.state.change_discards):
        return {0: 1.0}
    turned = [*map(m.pack.modifiers.get, left)]
    return {x: turned.count(x) / len(left) for x in dict.fromkeys(turned) if x is not None}
