"""What an attempt is worth before it is declared, by the odds of the reveal."""

from collections.abc import Container
from operator import itemgetter

from backroom.engine import Move
from backroom.games.shuffle.bots import card_values, goon_choice
from backroom.games.shuffle.bots.card_values import POINT
from backroom.games.shuffle.bots.goon_choice import FADE
from backroom.games.shuffle.bots.outlook import Outlook
from backroom.games.shuffle.rules import attempts
from backroom.games.shuffle.state import ShuffleMatch

BLOCKED = 0.3  # the chance that rivals undo an attempt that only just succeeds
TEMPO = 0.3 * POINT  # for getting on with it, so that a table of bots never sits still
SHORTLIST = 4  # of the attempts with most to gain, for which the odds are worked out
UNLISTED = -1.0  # the value of any other
_ROUNDING = 1e-9  # added to a bound, so that rounding cannot put a value above it

# How far short of the difficulty it is before the reveal, and the strength of the goons in hand,
# or None if they are barred.
Prospect = tuple[int, int | None]


class AttemptValues:
    """The values of the active player's attempts, computed when first needed."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._m = outlook, outlook.m
        self._shortlist = _shortlist(outlook)
        self._reveals = _reveals(outlook.m)
        self._prospects: dict[Move, Prospect] = {}
        self._best: dict[int, float] = {}

    def best(self, edge: int = 0) -> float:
        """The value of the best attempt given `edge` more influence, or 0 for making none."""
        if edge not in self._best:
            self._best[edge] = max([0.0, *self.leading(None, edge).values()])
        return self._best[edge]

    def leading(self, among: Container[Move] | None, edge: int = 0) -> dict[Move, float]:
        """The values of shortlisted attempts, but for those that cannot equal an earlier one."""
        values, best = {}, UNLISTED
        for chosen, gain, patrols in self._shortlist:
            if gain + patrols + _ROUNDING >= best and (among is None or chosen in among):
                value = values[chosen] = self._value(chosen, gain, patrols, edge)
                best = max(best, value)
        return values

    def _value(self, chosen: Move, gain: float, patrols: float, edge: int) -> float:
        if chosen not in self._prospects:
            self._prospects[chosen] = _prospect(self._m, chosen)
        short, goons = self._prospects[chosen]
        value, price, strength = patrols, self._outlook.price, goons or 0
        for modifier, chance in self._reveals.items():
            needed = short - edge - modifier
            if strength >= needed:
                holds = 1.0 if goons is None else 1.0 - BLOCKED * FADE ** (strength - needed)
                profit = gain * holds - needed * price if needed > 0 else gain * holds
                if profit > 0:
                    value += chance * profit
        return value


def _shortlist(outlook: Outlook) -> list[tuple[Move, float, float]]:
    """Each with what its success would gain, and the worth of what its Patrols do to it."""
    m, gain, found = outlook.m, outlook.forecast.gain, []
    gains = [(each, TEMPO + gain(*attempts.WAY_OF[each])) for each in attempts.moves(m)]
    gains.sort(key=itemgetter(1), reverse=True)
    for chosen, gained in gains[:SHORTLIST]:
        if gained > 0:
            points = 0.0
            for key in attempts.crossed(m, chosen):
                points += card_values.when_played(m.pack.card[key])
            found.append((chosen, gained, points * POINT))
    return found


def _prospect(m: ShuffleMatch, chosen: Move) -> Prospect:
    attempt = attempts.planned(m, chosen)
    short = -goon_choice.margin(m, attempt)
    if attempts.goons_barred(m, attempt):
        return short, None
    return short, sum(map(itemgetter(1), goon_choice.strengths(m, attempt, m.state.active)))


def _reveals(m: ShuffleMatch) -> dict[int, float]:
    """The chance of each modifier. The rest of the time a Big Shuffle ends the attempt."""
    if not (left := m.state.changes or m.state.change_discards):
        return {0: 1.0}
    modifiers = [*map(m.pack.modifiers.get, left)]
    return {x: modifiers.count(x) / len(left) for x in dict.fromkeys(modifiers) if x is not None}
