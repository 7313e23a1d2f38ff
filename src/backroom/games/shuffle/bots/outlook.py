"""How the table looks from one seat, for one decision."""

from math import prod

from backroom.games.shuffle.bots import beliefs, columns
from backroom.games.shuffle.bots.beliefs import Wants
from backroom.games.shuffle.bots.card_values import POINT
from backroom.games.shuffle.bots.forecast import Forecast
from backroom.games.shuffle.rules import agendas
from backroom.games.shuffle.state import Attempt, ShuffleMatch, in_order

ONE_AGENDA = 0.2  # in the hard game, the part of a rival's matches that lie on one agenda
# Players who only ever undo each other's moves would never finish. So after this many rounds a
# seat weighs its rivals' next turns less each round. It still fights an attempt that would win.
CAUTIOUS_ROUNDS, CAUTION_DECAY = 5, 0.8
FULL_HAND = 6  # beyond which each card is worth less


def aim(m: ShuffleMatch, seat: str) -> Wants:
    """The scenes to work towards. In the hard game, those of the nearest agenda."""
    held = agendas.held(m, seat)
    if not m.options.single_agenda:
        return beliefs.certain(m, held)
    return max(
        (beliefs.certain(m, (key,)) for key in held),
        key=lambda wants: prod(columns.nearness(stacks, wants) for stacks in m.state.city),
    )


class ForecastCache:
    """A cache that is kept between decisions. It never changes a choice."""

    def __init__(self) -> None:
        self._reader = beliefs.ClueReader()
        self._last: Forecast | None = None

    def forecast(self, m: ShuffleMatch, seat: str) -> Forecast:
        wants, order = self._reader.wants(m, seat), in_order(m)
        wary = CAUTION_DECAY ** max(0, agendas.round_of(m) - CAUTIOUS_ROUNDS)
        if m.options.single_agenda:
            wants[seat], wary = aim(m, seat), wary * ONE_AGENDA
        order = order[1:] + order[:1]
        coming, own = [*map(wants.__getitem__, order)], order.index(seat)
        if self._last is None or self._last.inputs != (m.state.city, coming, own, wary, m.options):
            self._last = Forecast(m, coming, own, wary)
        return self._last


class Outlook:
    """The inputs to one decision. Many need no forecast, so that is computed on demand."""

    def __init__(self, m: ShuffleMatch, seat: str, memory: ForecastCache) -> None:
        self.m, self.seat, self._memory = m, seat, memory
        self._forecast: Forecast | None = None
        # The chance of winning that is given up with each point spent from the hand.
        self.price = POINT * FULL_HAND / max(FULL_HAND, len(m.state.players[seat].hand))

    @property
    def forecast(self) -> Forecast:
        if self._forecast is None:
            self._forecast = self._memory.forecast(self.m, self.seat)
        return self._forecast

    def stake(self, attempt: Attempt) -> float:
        """What the attempt's success would add to the seat's chance of winning."""
        return self.forecast.gain(attempt.column, attempt.level, attempt.direction)

    def threat(self, rival: str) -> float:
        return self.forecast.threat(in_order(self.m).index(rival) - 1)
