"""A comparison or a sweep in the terminal: what was changed, the figures, then the findings."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from backroom.cli.columns import bullets, columns
from backroom.engine.words import plural

if TYPE_CHECKING:
    from backroom.lab import Comparison

MOST_CHANGES = 10  # lines, for each variant


def comparison_lines(title: str, comparison: Comparison, *, pairwise: bool) -> Iterator[str]:
    """With `pairwise`, each variant gets a table that sets it against the first."""
    from backroom.lab.changes import summary
    from backroom.lab.comparison_text import figures, label, of_interest, verdict

    baseline, *others = comparison.reports
    first, sweep = comparison.baseline, comparison.sweep
    yield f"{title}: {plural(first.games, 'game')} of each, seed {first.seed}"
    if is_sweep := sweep is not None and not sweep.is_option:
        yield from _sweep(comparison)
    for name in others if pairwise else ():
        if not is_sweep:
            changes = summary(comparison.changes[name], MOST_CHANGES)
            yield f"\nChanged from {baseline} to {name}:"
            yield from (f"  {line}" for line in changes or ["nothing: the two are the same"])
        if rows := [(label(x), *figures(x), verdict(x)) for x in of_interest(comparison, name)]:
            yield ""
            yield from columns(
                [("", baseline, name, "Change", "95% interval", ""), *rows], "<>>>><"
            )
    yield ""
    yield from bullets(comparison.findings())


def _sweep(comparison: Comparison) -> Iterator[str]:
    from backroom.lab import sweep_text
    from backroom.lab.changes import summary

    sweep, unit = comparison.sweep, comparison.baseline.plans[0].rules.census.unit
    assert sweep is not None
    yield f"\nSwept: {sweep.path} = {', '.join(sweep.values)}"
    yield from (f"In each: {line}" for line in summary(comparison.shared_changes, MOST_CHANGES))
    for players in sweep.tables:
        rows = sweep_text.rows(sweep, players, unit)
        yield f"\nWith {plural(players, 'player')}:"
        yield from columns(rows, "<" + ">" * (len(rows[0]) - 1))
    if sweep.tables:
        about = sweep_text.about(max(sweep.tables.values(), key=len))
        yield f"\nIn brackets: the 95% interval. {about}".rstrip()
