"""A sweep's figures: a few measures at each value, for each size of table."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from backroom.lab.changed_things import ChangedThings
from backroom.lab.overall import LENGTH, PLAYERS_WIN, UNFINISHED
from backroom.lab.ratios import Estimate, Ratio

_MOST_OF_THINGS = 3  # columns
_MOST_MOVED = 2


class Series(NamedTuple):
    """One measure at each value, or None where it has no case. `thing` is what it is about."""

    measure: str
    thing: str | None
    is_rate: bool
    estimates: list[Estimate | None]


@dataclass(frozen=True)
class Sweep:
    """`path` is the value that is swept, or an option's name. `tables` go by number of players."""

    path: str
    is_option: bool
    values: list[str]
    tables: dict[int, list[Series]]

    def as_json(self) -> dict[str, Any]:
        points = [
            {
                "value": value,
                "players": players,
                "measures": [
                    {"measure": x.measure, "thing": x.thing, "is_rate": x.is_rate} | at._asdict()
                    for x in table
                    if (at := x.estimates[n])
                ],
            }
            for players, table in self.tables.items()
            for n, value in enumerate(self.values)
        ]
        return {"path": self.path, "values": self.values, "points": points}


class SweepCounts:
    """The overall measures of each variant by itself, at each size of table."""

    def __init__(self, variants: int, things: ChangedThings) -> None:
        self._variants, self._things = range(variants), things
        self._totals = defaultdict[tuple[int, int, str], Ratio](Ratio)

    def add(self, players: int, measured: Sequence[Mapping[str, int]]) -> None:
        for n, own in enumerate(measured):
            for measure, value in own.items():
                self._totals[n, players, measure].add((value, 1))

    def tables(self, moved: Sequence[str], seats: Sequence[str]) -> dict[int, list[Series]]:
        """`moved` are the measures that really differ, and `seats` those of the seats' wins."""
        sizes = sorted({players for _, players, _ in self._totals})
        every = {players: self._series(players, moved, seats) for players in sizes}
        return {size: [x for x in own if any(x.estimates)] for size, own in every.items()}

    def _series(self, players: int, moved: Sequence[str], seats: Sequence[str]) -> Iterator[Series]:
        def overall(measure: str) -> Series:
            is_rate = measure != LENGTH
            ratios = (self._totals.get((n, players, measure), Ratio()) for n in self._variants)
            return Series(measure, None, is_rate, [x.estimate(is_rate=is_rate) for x in ratios])

        yield overall(PLAYERS_WIN)
        own = list(self._of_things(players))[:_MOST_OF_THINGS]
        yield from own
        named = {f"{each.thing} wins" for each in own}
        others = [x for x in moved if x not in named][:_MOST_MOVED]
        yield from map(overall, dict.fromkeys([*(() if own else seats), *others, LENGTH]))
        unfinished = overall(UNFINISHED)
        if any(x and x.value for x in unfinished.estimates):
            yield unfinished

    def _of_things(self, players: int) -> Iterator[Series]:
        followed = {k: v for n in self._variants[1:] for k, v in self._things.followed(n).items()}
        totals = self._things.totals
        for thing, measures in followed.items():
            for x in measures:
                ratios = (totals.get((n, players, thing, x), Ratio()) for n in self._variants)
                estimates = [each.estimate(is_rate=x.is_rate) for each in ratios]
                yield Series(x.name, thing.name, x.is_rate, estimates)
