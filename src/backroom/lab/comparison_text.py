"""What a comparison shows, in plain words."""

from collections.abc import Iterator, Sequence

from backroom.engine.words import listed, plural
from backroom.lab import sweep_text
from backroom.lab.changed_things import PLAYED, Outcome, phrase_of
from backroom.lab.comparison import Comparison, Difference
from backroom.lab.findings import some_of
from backroom.lab.overall import LENGTH, PLAYERS_WIN, is_headline
from backroom.lab.simulation import Report
from backroom.lab.tally import CARD, SEAT

_MOST_THINGS = 5  # that get a sentence, or rows in the terminal
Measured = Difference | Outcome


def is_rate(each: Measured) -> bool:
    return each.is_rate if isinstance(each, Outcome) else each.measure != LENGTH


def label(each: Measured) -> str:
    return f"{each.name}: {each.measure.lower()}" if isinstance(each, Outcome) else each.measure


def figures(each: Measured) -> tuple[str, str, str, str]:
    """Before, after, the change, and its interval. Rates change by points."""
    scale, sign = (100, "%") if is_rate(each) else (1, "")
    places = 2 if isinstance(each, Outcome) and not each.is_rate else 1
    before, after = (
        "-" if x is None else f"{scale * x:.{places}f}{sign}" for x in (each.before, each.after)
    )
    change = interval = ""
    if each.before is not None and each.after is not None:
        change = f"{scale * each.after - scale * each.before:+.{places}f}"
    if each.low is not None and each.high is not None:
        interval = f"{scale * each.low:+.{places}f} to {scale * each.high:+.{places}f}"
    return before, after, change, interval


def verdict(each: Measured) -> str:
    if each.before is None or each.after is None:
        return ""
    return "real" if each.real else "too few cases" if each.low is None else "could be chance"


def of_interest(comparison: Comparison, name: str) -> list[Measured]:
    """The changed things' measures, the overall result, and whatever else really differs."""
    outcomes = [each for own in _by_thing(comparison, name)[:_MOST_THINGS] for each in own]
    told = {f"{each.name} wins" for each in outcomes}
    own = [x for x in comparison.differences if x.variant == name and x.measure not in told]
    overall = [each for each in own if is_headline(each.measure)]
    return [*outcomes, *overall, *(x for x in own if x.real and not is_headline(x.measure))]


def verdicts(comparison: Comparison) -> list[str]:
    if not comparison.baseline.games:
        return ["No game was played."]
    _, *others = comparison.reports
    if comparison.sweep and not comparison.sweep.is_option:
        lines = [*sweep_text.sentences(comparison.sweep), *_real_in_sweep(comparison)]
        lines += dict.fromkeys(x for name in others for x in _unseen(comparison, name))
    else:
        lines = [
            line
            for name in others
            for part in (_things, _unseen, _overall, _gaps)
            for line in part(comparison, name)
        ]
    for name, report in comparison.reports.items():
        lines += (f"{name}: {line}" for line in report.tally.failures.sentences())
    if any(report.failed for report in comparison.reports.values()):
        lines.append("The win rates leave out the games in which a bot failed.")
    if comparison.baseline.interrupted:
        lines.append(
            f"The run was stopped early, after {plural(comparison.baseline.games, 'game')}."
        )
    return lines


def _by_thing(comparison: Comparison, name: str) -> list[list[Outcome]]:
    """Those with a real difference first."""
    found: dict[str, list[Outcome]] = {}
    for each in comparison.outcomes:
        if each.variant == name:
            found.setdefault(each.path, []).append(each)
    return sorted(found.values(), key=lambda own: not any(each.real for each in own))


def _things(comparison: Comparison, name: str) -> Iterator[str]:
    things, baseline = _by_thing(comparison, name), next(iter(comparison.reports))
    for own in things[:_MOST_THINGS]:
        if all(each.measure == PLAYED.name and not (each.before or each.after) for each in own):
            yield f"“{own[0].name}” was never played, under {baseline} or {name}."
        elif clauses := [_clause(x, baseline) for x in own if phrase_of(x.measure)]:
            which = f", in {name}" * (len(comparison.reports) > 2)
            yield f"“{own[0].name}”{which}: {'; '.join(clauses)}."
    if rest := things[_MOST_THINGS:]:
        names = some_of([own[0].name for own in rest])
        yield f"The report and the JSON also have figures for {names}."


def _clause(each: Outcome, baseline: str) -> str:
    (before, after, *_), what = figures(each), phrase_of(each.measure)
    if each.before is None or each.after is None:
        value, where = (before, baseline) if each.after is None else (after, each.variant)
        return f"{what} is {value} in {where}"
    judged = "a real difference" if each.real else verdict(each) + " to judge" * (each.low is None)
    if before == after:
        return f"{what} stays at {before}"
    return f"{what} goes from {before} to {after} ({judged})"


def _unseen(comparison: Comparison, name: str) -> Iterator[str]:
    if (names := comparison.unseen.get(name)) and comparison.reports[name].tally.finished:
        yield (
            f"There are no figures for {some_of([f'“{x}”' for x in names])}, which no game’s "
            "story names. If you expected some, check that these options bring it into play."
        )


def _overall(comparison: Comparison, name: str) -> Iterator[str]:
    unit = comparison.baseline.plans[0].rules.census.unit
    own = [each for each in comparison.differences if each.variant == name]
    lead = f"From {next(iter(comparison.reports))} to {name}"
    if not any(each.real or each.before != each.after for each in own):
        moved = any(x.variant == name and x.before != x.after for x in comparison.outcomes)
        yield from [f"{lead}, nothing {'else ' * moved}that was measured changed."] * bool(own)
        return
    shown = [each for each in own if each.real or each.measure == PLAYERS_WIN]
    for each in shown:
        before, after, change, interval = figures(each)
        what, units = f"“{each.measure}”", "points"
        if each.measure == LENGTH:
            what, units = "the mean length", unit
        tail = "That is a real difference." if each.real else "That could be chance."
        yield f"{lead}, {what} goes from {before} to {after}: {change} {units} ({interval}). {tail}"
    if not shown:
        yield f"{lead}, no overall difference stands out from chance in this many games."
    elif any(not (each.real or is_headline(each.measure)) for each in own):
        other = "other " * any(not is_headline(each.measure) for each in shown)
        yield f"No {other}seat’s or character’s wins change by more than chance could explain."


def _real_in_sweep(comparison: Comparison) -> Iterator[str]:
    baseline, *others = comparison.reports
    every: Sequence[Measured] = [*comparison.differences, *comparison.outcomes]
    real: dict[str, list[str]] = {}
    for each in every:
        if each.real:
            real.setdefault(label(each), []).append(each.variant)
    for measure, names in real.items():
        where = "every other value" if len(names) == len(others) > 1 else listed(names)
        yield f"“{measure}” really differs between {baseline} and {where}."
    if not real:
        yield f"No difference from {baseline} stands out from chance in this many games."


def _gaps(comparison: Comparison, name: str) -> Iterator[str]:
    """What could not be compared, so that an omission is not read as no change."""
    both = {each: comparison.reports[each] for each in (next(iter(comparison.reports)), name)}
    if not any(x.measure == LENGTH and x.variant == name for x in comparison.differences):
        yield f"Too few games finished under both {listed(both)} to compare their length."
    shared = set.intersection(*map(_cast, both.values()))
    for variant, report in both.items():
        if report.tally.finished and not report.tally.contested:
            yield f"Games of {variant} have no winner or loser, so wins are not compared."
        elif report.tally.rivalry and (alone := sorted(_cast(report) - shared)):
            yield f"Seen only in {variant}, and so not compared: {some_of(alone)}."


def _cast(report: Report) -> set[str]:
    return {each.name for each in report.tally.members if each.kind not in (SEAT, CARD)}
