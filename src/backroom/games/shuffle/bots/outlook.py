"""How the table looks from one seat, for one decision."""

from math import prod

from backroom.games.shuffle.bots import beliefs, card_values, columns
from backroom.games.shuffle.bots.beliefs import Wants
from backroom.games.shuffle.bots.card_values import POINT
from backroom.games.shuffle.bots.forecast import Forecast, Round
from backroom.games.shuffle.rules import agendas
from backroom.games.shuffle.state import Attempt, ShuffleMatch, clockwise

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
        key=lambda wants: prod(columns.nearness(m.state.city, wants)),
    )


class ForecastCache:
    """A cache that is kept between decisions. It never changes a choice."""

    def __init__(self) -> None:
        self._reader = beliefs.ClueReader()
        self._last: tuple[object, Forecast] | None = None

    def forecast(self, m: ShuffleMatch, seat: str) -> Forecast:
        s, wants = m.state, self._reader.wants(m, seat)
        inputs = s.turn, s.active, seat, s.city, wants, m.options
        if self._last is None or self._last[0] != inputs:
            late = agendas.round_of(m) - CAUTIOUS_ROUNDS
            wary = CAUTION_DECAY**late if late > 0 else 1.0
            if m.options.single_agenda:
                wants, wary = wants | {seat: aim(m, seat)}, wary * ONE_AGENDA
            order = clockwise(m.seats, clockwise(m.seats, s.active)[1])
            earlier = self._last[1] if self._last else None
            self._last = inputs, Forecast(m, Round(order, seat, wants, wary), earlier)
        return self._last[1]


class Outlook:
    """The inputs to one decision. Many need no forecast, so that is computed on demand."""

    __slots__ = ("_forecast", "_memory", "m", "points", "price", "seat")

    def __init__(self, m: ShuffleMatch, seat: str, memory: ForecastCache) -> None:
        self.m, self.seat, self._memory = m, seat, memory
        self.points = m.pack.derived(card_values.Points)
        self._forecast: Forecast | None = None
        # The chance of winning that is given up with each point spent from the hand.
        cards = len(m.state.players[seat].hand)
        self.price = POINT * FULL_HAND / (cards if cards > FULL_HAND else FULL_HAND)

    @property
    def forecast(self) -> Forecast:
        if self._forecast is None:
            self._forecast = self._memory.forecast(self.m, self.seat)
        return self._forecast

    def of(self, world: ShuffleMatch) -> "Outlook":
        """The outlook in a copy whose city is the same, with this one's forecast."""
        other = Outlook(world, self.seat, self._memory)
        other._forecast = self.forecast
        return other

    @property
    def aim(self) -> Wants:
        return self._forecast.aim if self._forecast else aim(self.m, self.seat)

    def stake(self, attempt: Attempt) -> float:
        """What the attempt's success would add to the seat's chance of winning."""
        return (self._forecast or self.forecast).gain(attempt.way)

    def threat(self, rival: str) -> float:
        return (self._forecast or self.forecast).threat(rival)
