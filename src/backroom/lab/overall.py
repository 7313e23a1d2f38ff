"""The overall results of one seed under two variants: wins, length and games left unfinished."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from backroom.engine.game import AnyGame
from backroom.engine.words import plural
from backroom.lab import statistics
from backroom.lab.playout import Row
from backroom.lab.ratios import FEWEST
from backroom.lab.tally import sides_of

PLAYERS_WIN, LENGTH, UNFINISHED = "The players win", "Length", "Unfinished"


def is_headline(measure: str) -> bool:
    """Whether it is about the game as a whole, and not about one seat or character."""
    return measure in (PLAYERS_WIN, LENGTH, UNFINISHED) or measure.startswith(f"{PLAYERS_WIN} (")


def measures(row: Row, rules: AnyGame) -> Iterator[tuple[str, int]]:
    sides = sides_of(row, rules.team)
    for seat, *_ in () if row.drawn or row.fate == "failed" else sides:
        won = seat in row.winners
        if len(sides) == 1:
            yield PLAYERS_WIN, won
            continue
        yield f"{rules.seat_title(seat)} wins", won
        for names in row.record.cast.get(seat, {}).values() if row.record else ():
            yield from ((f"{name} wins", won) for name in names)
    if row.record:
        yield LENGTH, row.record.length
    yield UNFINISHED, row.fate != "finished"


class Pairs:
    """Sums over pairs of games: one seed under the baseline and under a variant."""

    def __init__(self, *, by_size: bool) -> None:
        self._by_size = by_size
        self._sums: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add(self, players: int, was: dict[str, int], now: dict[str, int]) -> None:
        for measure in (each for each in was if each in now):
            change, names = now[measure] - was[measure], [measure]
            if self._by_size and measure == PLAYERS_WIN:
                names.append(f"{measure} ({plural(players, 'player')})")
            for name in names:
                self._sums[name].update(pairs=1, was=was[measure], change=change, squares=change**2)

    def tests(self) -> Iterator[tuple[str, tuple[float, float, float, float], float]]:
        """Each measure, its figures for a `Difference`, and its p-value."""
        for measure in sorted(self._sums, key=lambda x: (not x.startswith(PLAYERS_WIN), x)):
            sums = self._sums[measure]
            pairs, was, change, squares = (sums[x] for x in ("pairs", "was", "change", "squares"))
            if measure == UNFINISHED and not (was or squares):
                continue
            if measure != LENGTH:
                ups, downs = (squares + change) // 2, (squares - change) // 2
                low, high = statistics.paired_rates(ups, downs, pairs)
                p = statistics.sign_test(ups, downs)
            elif pairs >= FEWEST:
                mean, low, high = statistics.mean_interval(change, squares, pairs)
                p = statistics.p_value(mean, (high - mean) / statistics.Z)
            else:
                continue
            yield measure, (was / pairs, (was + change) / pairs, low, high), p
