"""What a forecast is worth, given the clocks and the crew's stress as they are now."""

from functools import lru_cache
from math import fsum

from backroom.games.blades.bots import costs
from backroom.games.blades.bots.costs import Pool, Threat, Tracks
from backroom.games.blades.bots.forecasts import Forecast
from backroom.games.blades.dice import SEGMENTS, TICKS, clamp
from backroom.games.blades.rules import blows, information
from backroom.games.blades.state import BladesMatch, Purpose

CLUE = 2.0  # what a full answer is likely to be worth
SET_UP = 1 / 3  # the share of a clock that one more level of effect saves


def segments_left(m: BladesMatch, key: str | None) -> int:
    clock = m.state.clocks.get(key or "")
    return clock.segments - clock.ticks if clock else 8


def _gain(purpose: Purpose, effect: int | Pool, left: int, shift: int) -> float:
    """What a success is worth: segments that count, and one more for the last of them."""
    if purpose == "setup":
        return SET_UP * left
    if isinstance(effect, int):
        level = clamp(effect + shift, 0, len(TICKS) - 1)
        if purpose == "gather":
            return CLUE * (level >= information.REVEALING)
        return TICKS[level] if TICKS[level] < left else left + 1
    chances = costs.chances_of(effect[0], effect[1] + shift)
    if purpose == "gather":
        return CLUE * fsum(chances[information.REVEALING :])
    return fsum(p * (n if n < left else left + 1) for n, p in zip(SEGMENTS, chances, strict=True))


@lru_cache(maxsize=1 << 12)
def gains(purpose: Purpose, effect: int | Pool, left: int) -> tuple[float, ...]:
    """What a success is worth with one level less, as it is, and with one level more."""
    return tuple([_gain(purpose, effect, left, shift) for shift in (-1, 0, 1)])


class Stakes:
    """It holds while nothing changes in the match but which attempt one scoundrel is making."""

    def __init__(self, m: BladesMatch) -> None:
        self._m, self._srd = m, m.options.srd
        self._delay = costs.delay_cost(m)
        self._lost = 0.0 if self._srd else min(costs.lock_cost(m), 4)  # the approach, on a failure
        self._costs: dict[Threat, float | None] = {}
        self.tracks = Tracks(m)

    def _cost(self, threat: Threat) -> float:
        if (cost := self._costs.get(threat)) is None:
            track = self.tracks[threat.blow.seat]
            cost = self._costs[threat] = costs.threat_cost(self._m, threat, track)
        return cost

    def _strained(self, failure: Threat) -> float | None:
        """The cost of a failure's blow, if it has become stress. Otherwise it is the usual one."""
        if failure in self._costs:
            return self._costs[failure]
        self._costs[failure] = None
        return self._cost(failure) if blows.strain(self._m, failure.blow) else None

    def worth(self, roll: Forecast, left: int) -> float:
        """What the attempt in progress is worth on average, with so many segments left to mark."""
        low, mixed, six, critical = roll.chances
        lesser, gain, better = gains(roll.purpose, roll.effect, left)
        if roll.threat is None:
            return CLUE * (six + critical) if self._srd else gain
        hit, lost, delay = self._cost(roll.threat), self._lost, (low + mixed) * self._delay
        if roll.failure:
            for each in roll.shared:
                hit += self._cost(each)
            failure = 0.5 if roll.position == "controlled" else self._strained(roll.failure)
            worth = critical * better + six * gain + mixed * (gain - hit)
            worth -= low * (hit if failure is None else failure)
            if roll.leading and roll.leading[1]:  # at the price per box of the worst case
                mean, most = roll.leading
                worth -= mean * costs.price(most, self.tracks[roll.threat.blow.seat]) / most
        elif roll.position == "controlled":
            worth = critical * (better + 1) + six * gain + mixed * lesser - low * lost / 2
        elif roll.position == "risky":
            worth = critical * better + six * gain + mixed * (gain - hit) - low * (hit + lost)
        else:
            worth = critical * gain + six * (gain - hit) - mixed * (hit + lost) - low * (hit + 4)
        return worth - delay
