"""The same games under two or more variants, and whether the differences are significant."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from os import PathLike
from typing import Any, NamedTuple

from backroom.engine import SetupError
from backroom.engine.game import AnyGame
from backroom.lab import plans, statistics
from backroom.lab.playout import Row
from backroom.lab.running import Run, run_and_tally
from backroom.lab.simulation import Report
from backroom.lab.tally import sides_of

LENGTH = "Length"
_FEWEST_PAIRS = 20  # for a change in length to be tested


class Variant(NamedTuple):
    name: str
    pack: str | PathLike[str] | None = None
    options: Mapping[str, Any] = {}


@dataclass(frozen=True)
class Difference:
    """One measure under a variant, against the first. It is a rate, unless it is the `Length`."""

    variant: str
    measure: str
    before: float
    after: float
    low: float  # the 95% interval of `after - before`
    high: float
    real: bool  # significant, after correcting for multiple comparisons


@dataclass(frozen=True)
class Comparison:
    reports: dict[str, Report] = field(repr=False)  # by variant, the baseline first
    differences: list[Difference]

    @property
    def baseline(self) -> Report:
        return next(iter(self.reports.values()))

    def as_json(self) -> dict[str, Any]:
        """What `backroom compare --json` prints."""
        return {
            "games": self.baseline.games,
            "variants": {name: report.as_json() for name, report in self.reports.items()},
            "differences": [asdict(each) for each in self.differences],
        }

    def findings(self) -> list[str]:
        """What changed, in plain words."""
        from backroom.lab.comparison_text import verdicts

        return verdicts(self)

    def html(self) -> str:
        """The comparison as one page that needs no other file."""
        from backroom.lab.html_report import comparison_page

        return comparison_page(self)


def compare(
    game: str | AnyGame,
    variants: Sequence[Variant],
    *,
    games: int,
    players: int | Sequence[int] | None = None,
    seed: int | None = None,
    bots: str = "normal",
    bot: Mapping[str, str] | None = None,
    iterations: int | None = None,
    first: int = 1,
    workers: int = 1,
    cluster: str | None = None,
    csv: str | PathLike[str] | None = None,
    saves: str | PathLike[str] | None = None,
    progress: Callable[[int], None] | None = None,
) -> Comparison:
    """Play each of `games` seeds under every variant. The rest is as for `simulate`."""
    names = [variant.name for variant in variants]
    if len(names) < 2 or len(set(names)) < len(names):
        raise SetupError("A comparison needs two or more different variants.")
    seed = plans.seed_or_random(seed)
    job = [
        plans.plans(game, players, seed, bots, bot, x.options, x.pack, iterations) for x in variants
    ]
    pairs = {name: _Pairs(job[0][0].rules) for name in names[1:]}

    def pair_up(rows: Sequence[Row]) -> None:
        for paired, row in zip(pairs.values(), rows[1:], strict=True):
            paired.add(rows[0], row)

    run = Run(games, first, workers, cluster, csv, saves, progress)
    tallies, interrupted = run_and_tally(job, names, run, pair_up)
    reports = [Report.of(*each, interrupted=interrupted) for each in zip(tallies, job, strict=True)]
    tested = [(name, *each) for name, paired in pairs.items() for each in paired.tests()]
    real = statistics.holm([p for *_, p in tested])
    differences = [
        Difference(name, measure, *figures, is_real)
        for (name, measure, figures, _), is_real in zip(tested, real, strict=True)
    ]
    return Comparison(dict(zip(names, reports, strict=True)), differences)


class _Pairs:
    """Sums over pairs of games: one seed under the baseline and under a variant."""

    def __init__(self, rules: AnyGame) -> None:
        self._rules = rules
        self._sums: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add(self, before: Row, after: Row) -> None:
        was, now = dict(self._measures(before)), dict(self._measures(after))
        for measure in (each for each in was if each in now):
            change = now[measure] - was[measure]
            self._sums[measure].update(pairs=1, was=was[measure], change=change, squares=change**2)

    def _measures(self, row: Row) -> Iterator[tuple[str, int]]:
        sides = sides_of(row, self._rules.team)
        for seat, *_ in () if row.drawn else sides:
            won = seat in row.winners
            if len(sides) == 1:
                yield "The players win", won
                continue
            yield f"{self._rules.seat_title(seat)} wins", won
            for names in row.record.cast.get(seat, {}).values() if row.record else ():
                yield from ((f"{name} wins", won) for name in names)
        if row.record:
            yield LENGTH, row.record.length
        yield "Unfinished", row.fate != "finished"

    def tests(self) -> Iterator[tuple[str, tuple[float, float, float, float], float]]:
        """Each measure, its figures for a `Difference`, and its p-value."""
        for measure, sums in sorted(self._sums.items(), key=lambda x: (x[0][-4:] != " win", x[0])):
            pairs, was, change, squares = (sums[x] for x in ("pairs", "was", "change", "squares"))
            if measure == "Unfinished" and not (was or squares):
                continue
            if measure != LENGTH:
                ups, downs = (squares + change) // 2, (squares - change) // 2
                low, high = statistics.paired_rates(ups, downs, pairs)
                p = statistics.sign_test(ups, downs)
            elif pairs >= _FEWEST_PAIRS:
                mean, low, high = statistics.mean_interval(change, squares, pairs)
                p = statistics.p_value(mean, (high - mean) / statistics.Z)
            else:
                continue
            yield measure, (was / pairs, (was + change) / pairs, low, high), p
