"""A tuning as one HTML page: its answer on fresh seeds, and then everything that was tried."""

from collections.abc import Iterator

from backroom.engine.words import listed, plural
from backroom.lab import plots
from backroom.lab.html_report import Section, page
from backroom.lab.plots import Mark
from backroom.lab.tuning import findings, tables
from backroom.lab.tuning.ranges import said
from backroom.lab.tuning.result import Trial, Tuning
from backroom.lab.tuning.targets import EVEN, Rate

_MOST_ROWS = 30  # of a plot. Its table has them all


def tuning_page(tuning: Tuning) -> str:
    plan = tuning.plans[0]
    title = f"{getattr(plan.pack, 'name', plan.rules.title)}, tuned for {findings.goal(tuning)}"
    sections = [*_answer(tuning), *_search(tuning)]
    return page(tuning.plans, tuning.games, title, tuning.findings(), sections)


def _answer(tuning: Tuning) -> Iterator[Section]:
    if not tuning.after or not (rates := tuning.after.rates):
        return
    worst = sorted(rates, key=lambda each: -each.miss)[:_MOST_ROWS]
    marks = [_mark(tuning, x.name, x) for x in rates if x in worst]
    note = f"These games played no part in choosing it. {_scale(tuning)}"
    plot = plots.intervals(marks, _line(tuning))
    yield Section("The answer, on fresh seeds", note, plot, tables.confirmed(tuning))


def _search(tuning: Tuning) -> Iterator[Section]:
    most_played = sorted(tuning.tried, key=lambda each: -each.games)[:_MOST_ROWS]
    for plan in tuning.plans:
        marks = [
            _mark(tuning, _label(tuning, trial), worst)
            for trial in tuning.tried
            if trial in most_played and (worst := _worst_at(trial, plan.players))
        ]
        note = f"By {listed(tables.short_names(tuning))}. {_scale(tuning)}"
        note += " Each shows its most uneven seat or character." * (tuning.target == EVEN)
        note += " A long bar is a candidate that was dropped early."
        if marks:
            title = f"The search, with {plural(plan.players, 'player')}"
            table = tables.tried(tuning) if plan is tuning.plans[-1] else []
            yield Section(title, note, plots.intervals(marks, _line(tuning)), table)


def _worst_at(trial: Trial, players: int) -> Rate | None:
    return max((x for x in trial.rates if x.players == players), key=lambda x: x.miss, default=None)


def _label(tuning: Tuning, trial: Trial) -> str:
    chosen = " (chosen)" * tables.is_answer(tuning, trial)
    return ", ".join(map(said, trial.values.values())) + chosen


def _mark(tuning: Tuning, label: str, each: Rate) -> Mark:
    zero = each.target if tuning.target == EVEN else 0.0
    low, high = each.interval
    return Mark(label, each.rate - zero, low - zero, high - zero)


def _line(tuning: Tuning) -> float:
    return 0.0 if tuning.target == EVEN else tuning.target


def _scale(tuning: Tuning) -> str:
    distance = "A rate is drawn as its distance from even. " * (tuning.target == EVEN)
    return f"{distance}The dashed line is the target."
