"""What an attempt is worth before it is declared, by the odds of the reveal."""

from typing import NamedTuple

from backroom.engine import Move
from backroom.games.shuffle.bots import card_values, goon_choice
from backroom.games.shuffle.bots.card_values import POINT
from backroom.games.shuffle.bots.outlook import Outlook
from backroom.games.shuffle.content.cards import COLUMNS, MIDTOWN
from backroom.games.shuffle.rules import attempts, city
from backroom.games.shuffle.state import ShuffleMatch

BLOCKED = 0.3  # the chance that rivals undo an attempt that only just succeeds
TEMPO = 0.3 * POINT  # for getting on with it, so that a table of bots never sits still
SHORTLIST = 4  # of the attempts with most to gain, for which the odds are worked out


class Prospect(NamedTuple):
    gain: float
    short: int  # of the difficulty, before the reveal
    goons: int | None  # the strength of those in hand, or None if they are barred
    patrol_points: float  # what the Patrols that it crosses do, in points


class AttemptValues:
    """The values of the active player's attempts, computed when first needed."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        self._values: dict[int, dict[Move, float]] = {}
        self._prospects: dict[Move, Prospect] = {}
        self._reveals: dict[int, float] = {}

    def values(self, edge: int = 0) -> dict[Move, float]:
        """The value of each shortlisted attempt, given `edge` more influence."""
        if not self._values:
            self._prospects, self._reveals = _shortlist(self._outlook), _reveals(self._outlook.m)
        if edge not in self._values:
            self._values[edge] = {k: self._value(x, edge) for k, x in self._prospects.items()}
        return self._values[edge]

    def best(self, edge: int = 0) -> float:
        """The value of the best attempt, or 0 for making none."""
        return max([0.0, *self.values(edge).values()])

    def _value(self, prospect: Prospect, edge: int) -> float:
        gain, short, goons, patrol_points = prospect
        value, price = patrol_points * POINT, self._outlook.price
        for modifier, chance in self._reveals.items():
            needed = short - edge - modifier
            spare = (goons or 0) - needed
            if spare >= 0:
                holds = 1.0 if goons is None else 1 - BLOCKED * goon_choice.FADE**spare
                value += chance * max(0.0, gain * holds - max(0, needed) * price)
        return value


def _shortlist(outlook: Outlook) -> dict[Move, Prospect]:
    m, gain, gains = outlook.m, outlook.forecast.gain, {}
    for each in attempts.moves(m):
        if each.args[1] == "title":
            gains[each] = TEMPO + gain(COLUMNS.index(each.args[0]), MIDTOWN, None)
        else:
            gains[each] = TEMPO + gain(*city.shift_of(each))
    best = sorted(gains, key=gains.__getitem__, reverse=True)[:SHORTLIST]
    return {x: _prospect(m, x, gains[x]) for x in best if gains[x] > 0}


def _prospect(m: ShuffleMatch, chosen: Move, gain: float) -> Prospect:
    attempt = attempts.planned(m, chosen)
    barred = attempts.goons_barred(m, attempt)
    goons = (
        None if barred else sum([x for _, x in goon_choice.strengths(m, attempt, m.state.active)])
    )
    patrol_points = sum([card_values.effects(m.pack.card[key].effects) for key in attempt.patrols])
    return Prospect(gain, -goon_choice.margin(m, attempt), goons, patrol_points)


def _reveals(m: ShuffleMatch) -> dict[int, float]:
    """The chance of each modifier. The rest of the time a Big Shuffle ends the attempt."""
    left, chances = m.state.changes or m.state.change_discards, dict[int, float]()
    for key in left:
        card = m.pack.change[key]
        if not (card.effects and card.shuffles):
            chances[card.modifier] = chances.get(card.modifier, 0.0) + 1 / len(left)
    return chances if left else {0: 1.0}
