"""What a comparison shows, in plain words."""

from backroom.engine.words import count
from backroom.lab.comparison import LENGTH, Comparison, Difference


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
    baseline, *others = comparison.reports
    unit, lines = comparison.baseline.plans[0].rules.census.unit, []
    for name in others:
        own = [each for each in comparison.differences if each.variant == name]
        lead = f"From {baseline} to {name}"
        if not any(each.real or each.before != each.after for each in own):
            lines.append(f"{lead}, nothing that was measured changed.")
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
    if comparison.baseline.interrupted:
        lines.append(
            f"The run was stopped early, after {count(comparison.baseline.games, 'game')}."
        )
    return lines
