"""What a comparison shows, in plain words."""

from collections.abc import Iterator

from backroom.engine.words import listed, plural
from backroom.lab.comparison import LENGTH, Comparison, Difference
from backroom.lab.simulation import Report
from backroom.lab.tally import CARD, SEAT

_MOST_NAMED = 4  # things in one sentence


def figures(each: Difference) -> tuple[str, str, str, str]:
    """Before, after, the change, and its interval. Rates change by points."""
    scale, sign = (1, "") if each.measure == LENGTH else (100, "%")
    before, after, low, high = (scale * x for x in (each.before, each.after, each.low, each.high))
    return (
        f"{before:.1f}{sign}",
        f"{after:.1f}{sign}",
        f"{after - before:+.1f}",
        f"{low:+.1f} to {high:+.1f}",
    )


def verdict(each: Difference) -> str:
    return "real" if each.real else "could be chance"


def verdicts(comparison: Comparison) -> list[str]:
    if not comparison.baseline.games:
        return ["No game was played."]
    baseline, *others = comparison.reports
    unit, lines = comparison.baseline.plans[0].rules.census.unit, []
    for name in others:
        own = [each for each in comparison.differences if each.variant == name]
        lead = f"From {baseline} to {name}"
        gaps = list(_gaps(comparison, name, own))
        if not any(each.real or each.before != each.after for each in own):
            lines += [f"{lead}, nothing that was measured changed."] * bool(own) + gaps
            continue
        shown = [each for each in own if each.real or each.measure == "The players win"]
        for each in shown:
            before, after, change, interval = figures(each)
            what, units = f"“{each.measure}”", "points"
            if each.measure == LENGTH:
                what, units = "the mean length", unit
            tail = "That is a real difference." if each.real else "That could be chance."
            lines.append(
                f"{lead}, {what} goes from {before} to {after}: "
                f"{change} {units} ({interval}). {tail}"
            )
        if not shown:
            lines.append(f"{lead}, no difference stands out from chance in this many games.")
        lines += gaps
    if comparison.baseline.interrupted:
        lines.append(
            f"The run was stopped early, after {plural(comparison.baseline.games, 'game')}."
        )
    return lines


def _gaps(comparison: Comparison, name: str, own: list[Difference]) -> Iterator[str]:
    """What could not be compared, so that an omission is not read as no change."""
    both = {each: comparison.reports[each] for each in (next(iter(comparison.reports)), name)}
    if not any(each.measure == LENGTH for each in own):
        yield f"Too few games finished under both {listed(both)} to compare their length."
    shared = set.intersection(*map(_cast, both.values()))
    for variant, report in both.items():
        if report.tally.finished and not report.tally.contested:
            yield f"Games of {variant} have no winner or loser, so wins are not compared."
        elif report.tally.rivalry and (alone := sorted(_cast(report) - shared)):
            names = alone[:_MOST_NAMED] + [f"{len(alone) - _MOST_NAMED} more"] * (
                len(alone) > _MOST_NAMED
            )
            yield f"Seen only in {variant}, and so not compared: {listed(names)}."


def _cast(report: Report) -> set[str]:
    return {each.name for each in report.tally.members if each.kind not in (SEAT, CARD)}
