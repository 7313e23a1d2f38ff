"""What an attempt is worth before it is declared, by the odds of the reveal."""

from collections import Counter
from functools import cached_property

from backroom.games.shuffle.players import hiring, worth
from backroom.games.shuffle.players.outlook import Outlook
from backroom.games.shuffle.players.worth import POINT
from backroom.games.shuffle.rules import attempts, standing
from backroom.games.shuffle.state import Attempt

BLOCKED = 0.3  # the chance that rivals undo an attempt that only just succeeds
TEMPO = 0.3  # points for getting on with it, so that a table of bots never sits still


class Tries:
    """The active player's attempts, as the city stands."""

    def __init__(self, outlook: Outlook) -> None:
        self._outlook, self._m = outlook, outlook.m
        self._best: dict[int, float] = {}

    def best(self, edge: int = 0) -> float:
        """The best of them, given this much more influence. Making none is worth 0."""
        if edge not in self._best:
            planned = (attempts.planned(self._m, x) for x in attempts.moves(self._m))
            self._best[edge] = max(0.0, *[self.value(each, edge) for each in planned])
        return self._best[edge]

    def value(self, attempt: Attempt, edge: int = 0) -> float:
        m, seat = self._m, self._outlook.seat
        gain = self._outlook.gain(attempt.column, attempt.level, attempt.direction)
        gain += TEMPO * POINT
        if gain <= 0:
            return gain
        short = attempt.difficulty - standing.total(standing.tally(m, attempt)) - edge
        barred = attempts.goons_barred(m, attempt)
        goons = 0 if barred else sum(hiring.strengths(m, attempt, seat).values())
        value = 0.0
        for modifier, chance in self._reveals.items():
            spare = goons + modifier - short
            if spare >= 0:
                holds = 1.0 if barred else 1 - BLOCKED * hiring.FADE**spare
                value += chance * max(0.0, gain * holds - max(0, short - modifier) * POINT)
        tolls = sum([worth.effects(m.pack.card[key].effects) for key in attempt.patrols])
        return value + tolls * POINT

    @cached_property
    def _reveals(self) -> dict[int, float]:
        """The chance of each modifier. The rest of the time a Big Shuffle ends the attempt."""
        s, change = self._m.state, self._m.pack.change
        cards = [change[key] for key in s.changes or s.change_discards]
        counts = Counter([card.modifier for card in cards if not card.shuffles])
        return {x: n / len(cards) for x, n in counts.items()} if cards else {0: 1.0}
