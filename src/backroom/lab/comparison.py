"""The same games under two or more variants, and whether the differences are significant."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, field, replace
from os import PathLike
from typing import Any, NamedTuple

from backroom.bots.own.specs import AnyBot
from backroom.engine import SetupError, find_game, limits, load_pack
from backroom.engine.game import AnyGame
from backroom.engine.packs.changes import Changes, with_changes
from backroom.engine.packs.differences import pack_differences
from backroom.engine.packs.loader import PackSource
from backroom.engine.packs.paths import find_path
from backroom.engine.packs.typed_values import read_value, shown
from backroom.lab import overall, plans, statistics
from backroom.lab.changed_things import ChangedThings, Outcome
from backroom.lab.changes import Change, option_changes, pack_changes
from backroom.lab.playout import Row
from backroom.lab.running import Run, run_and_tally
from backroom.lab.simulation import Report
from backroom.lab.sweep_table import Sweep, SweepCounts


class Variant(NamedTuple):
    name: str
    pack: PackSource = None
    options: Mapping[str, Any] = {}
    changes: Changes | None = None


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
    changes: dict[str, list[Change]] = field(default_factory=dict)  # by variant, from the baseline
    outcomes: list[Outcome] = field(default_factory=list)  # of the changed things
    unseen: dict[str, list[str]] = field(default_factory=dict)  # those that no game tells of
    sweep: Sweep | None = None  # if the variants are the values of one path or option

    @property
    def baseline(self) -> Report:
        return next(iter(self.reports.values()))

    @property
    def shared_changes(self) -> list[Change]:
        """The changes that every variant makes to its pack."""
        return [
            x for x in self.baseline.changes if all(x in y.changes for y in self.reports.values())
        ]

    def as_json(self) -> dict[str, Any]:
        """What `backroom compare --json` prints."""
        return {
            "games": self.baseline.games,
            "unfinished": sum(report.unfinished for report in self.reports.values()),
            "seed": self.baseline.seed,
            "changes": {name: list(map(asdict, own)) for name, own in self.changes.items()},
            "findings": self.findings(),
            "outcomes": [asdict(each) for each in self.outcomes],
            "differences": [asdict(each) for each in self.differences],
            "sweep": self.sweep and self.sweep.as_json(),
            "variants": {name: report.as_json() for name, report in self.reports.items()},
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
    bots: AnyBot = "normal",
    bot: Mapping[str, AnyBot] | None = None,
    iterations: int | None = None,
    first: int = 1,
    workers: int = 1,
    cluster: str | None = None,
    csv: str | PathLike[str] | None = None,
    jsonl: str | PathLike[str] | None = None,
    saves: str | PathLike[str] | None = None,
    progress: Callable[[int], None] | None = None,
) -> Comparison:
    """Play each of `games` seeds under every variant. The rest is as for `simulate`."""
    names = [variant.name for variant in variants]
    if len(names) < 2 or len(set(names)) < len(names):
        raise SetupError("A comparison needs two or more different variants.")
    rules, seed = find_game(game) if isinstance(game, str) else game, plans.seed_or_random(seed)
    originals = [load_pack(rules, each.pack) for each in variants]
    packs = [with_changes(rules, x, y.changes) for x, y in zip(originals, variants, strict=True)]
    differing = [pack_differences(rules, packs[0], pack) for pack in packs[1:]]
    things, job = ChangedThings(rules, packs, differing), []
    bots, bot = plans.read_bots(rules.name, bots, bot or {})  # once, for all variants to share
    for each, pack in zip(variants, packs, strict=True):
        tables = plans.plans(game, players, seed, bots, bot, each.options, pack, iterations)
        job.append([replace(plan, watched=things.names) for plan in tables])
        things.note_cards(tables[0])
    pairs = {name: overall.Pairs(by_size=len(job[0]) > 1) for name in names[1:]}
    counts = SweepCounts(len(variants), things)

    def pair_up(rows: Sequence[Row]) -> None:
        measured = [dict(overall.measures(row, rules)) for row in rows]
        for paired, own in zip(pairs.values(), measured[1:], strict=True):
            paired.add(rows[0].players, measured[0], own)
        counts.add(rows[0].players, measured)
        things.add(rows)

    run = Run(games, first, workers, cluster, csv, jsonl, saves, progress)
    tallies, interrupted = run_and_tally(job, names, run, pair_up)
    reports, changes, unseen = {}, {}, {}
    for n, name in enumerate(names):
        own = pack_changes(pack_differences(rules, originals[n], packs[n]))
        reports[name] = Report.of(tallies[n], job[n], interrupted=interrupted, changes=own)
        if n:
            options = option_changes(job[0][0].options, job[n][0].options)
            given = sorted(options, key=lambda x: x.path not in (variants[n].options or ()))
            changes[name] = [*given, *pack_changes(differing[n - 1])]
            unseen[name] = [thing.name for thing, own in things.followed(n).items() if not own]
    differences, outcomes = _tested(pairs, things)
    swept = None
    if varied := _varied(rules, variants, originals):
        moved = [x.measure for x in differences if x.real and not overall.is_headline(x.measure)]
        seats = [f"{rules.seat_title(seat)} wins" for seat in job[0][-1].levels]
        swept = Sweep(*varied, counts.tables(list(dict.fromkeys(moved)), seats))
    return Comparison(reports, differences, changes, outcomes, unseen, swept)


def sweep(
    game: str | AnyGame,
    path: str,
    values: Sequence[Any],
    *,
    pack: PackSource = None,
    options: Mapping[str, Any] | None = None,
    changes: Changes | None = None,
    **keywords: Any,
) -> Comparison:
    """Compare the values of one path, each with the first. The keywords are those of `compare`."""
    rules = find_game(game) if isinstance(game, str) else game
    variants = swept_variants(rules, load_pack(rules, pack), path, values, options, changes)
    return compare(game, variants, **keywords)


def swept_variants(
    game: AnyGame,
    pack: Any,
    path: str,
    values: Sequence[Any],
    options: Mapping[str, Any] | None,
    changes: Changes | None,
) -> list[Variant]:
    """One for each value of a path of this loaded pack. `changes` apply to them all."""
    if isinstance(values, str) or not 2 <= len(values) <= limits.SWEEP_VALUES:
        raise SetupError(f"A sweep takes a list of 2 to {limits.SWEEP_VALUES} values.")
    at = find_path(game, pack, path)
    if any(find_path(game, pack, other).place == at.place for other in changes or ()):
        raise SetupError(f"{at.text} is both set and swept. Keep one of the two.")
    names = [variant_name(game, pack, path, value) for value in values]
    if len(set(names)) < len(names):  # long texts that begin alike
        names = [f"{name} ({n})" for n, name in enumerate(names, 1)]
    return [
        Variant(name, pack, options or {}, {**(changes or {}), at.text: value})
        for name, value in zip(names, values, strict=True)
    ]


def variant_name(game: AnyGame, pack: Any, path: str, value: Any) -> str:
    """The last key of a path, with this value: `need=4`."""
    at = find_path(game, pack, path)
    key = ".".join(at.text.split(".")[-2 if isinstance(at.place[-1], int) else -1 :])
    return f"{key}={shown(read_value(at, value), 30)}"


def _tested(
    pairs: Mapping[str, overall.Pairs], things: ChangedThings
) -> tuple[list[Difference], list[Outcome]]:
    """Holm's correction is applied across both kinds together."""
    general = [(name, *each) for name, paired in pairs.items() for each in paired.tests()]
    own = [each for n, name in enumerate(pairs, 1) for each in things.tests(n, name)]
    p_values = [each[-1] for each in general] + [p for _, p in own if p is not None]
    real = iter(statistics.holm(p_values))
    differences = [Difference(name, x, *figures, next(real)) for name, x, figures, _ in general]
    return differences, [replace(each, real=p is not None and next(real)) for each, p in own]


def _varied(
    game: AnyGame, variants: Sequence[Variant], originals: Sequence[Any]
) -> tuple[str, bool, list[str]] | None:
    """The one path or option to which the variants give their own values, if that is all."""
    given = [
        {(key, True): value for key, value in (each.options or {}).items()}
        | {(key, False): value for key, value in (each.changes or {}).items()}
        for each in variants
    ]
    if any(x != originals[0] for x in originals) or any(x.keys() != given[0].keys() for x in given):
        return None
    varied = [key for key, value in given[0].items() if any(x[key] != value for x in given)]
    if len(varied) != 1:
        return None
    (path, is_option), values = varied[0], [each[varied[0]] for each in given]
    if is_option:
        return path, True, [str(x).lower() if isinstance(x, bool) else str(x) for x in values]
    at = find_path(game, originals[0], path)
    return at.text, False, [shown(read_value(at, value), 30) for value in values]
