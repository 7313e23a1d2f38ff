"""A report or a comparison as one HTML page: findings first, then a plot and a table for each."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import jinja2
import msgspec

from backroom.engine.words import listed, plural
from backroom.lab import comparison_text, findings, plots
from backroom.lab.comparison import LENGTH, Comparison
from backroom.lab.plots import Mark
from backroom.lab.simulation import Report
from backroom.lab.standings import Standing, standings
from backroom.lab.statistics import wilson
from backroom.lab.tally import CARD, SEAT

_MOST_ROWS = 40  # of a plot. Its table has them all


class Section(NamedTuple):
    title: str
    note: str = ""
    plot: str = ""
    table: Sequence[Sequence[object]] = ()  # the header first


def report_page(report: Report) -> str:
    plan = report.plans[0]
    sections = list(_sections(report)) if report.games else []
    subject = getattr(plan.pack, "name", plan.rules.title)
    return _page(report, f"{subject}: how it plays", report.findings(), sections)


def comparison_page(comparison: Comparison) -> str:
    baseline, *others = comparison.reports
    sections = []
    for name in others:
        own = [each for each in comparison.differences if each.variant == name]
        rates = [each for each in own if each.measure != LENGTH]
        marks = [Mark(x.measure, x.after - x.before, x.low, x.high, x.real) for x in rates]
        rows = [(x.measure, *comparison_text.figures(x), comparison_text.verdict(x)) for x in own]
        header = ("", baseline, name, "Change", "95% interval", "Verdict")
        note = "The change in each rate, with both playing the same seeds."
        note += " A character or trait counts only the seeds in which both had it."
        plot = plots.intervals(marks[:_MOST_ROWS], 0) if marks else ""
        sections.append(Section(f"From {baseline} to {name}", note, plot, [header, *rows]))
    for name, report in comparison.reports.items():
        sections.append(Section(f"{name} by itself", " ".join(report.findings())))
    title = f"{listed(list(comparison.reports))}, compared"
    return _page(comparison.baseline, title, comparison.findings(), sections)


def _page(report: Report, title: str, found: list[str], sections: list[Section]) -> str:
    plan = report.plans[0]
    template = (Path(__file__).parent / "page.html").read_text(encoding="utf-8")
    sizes = listed([str(each.players) for each in report.plans])
    options = msgspec.structs.asdict(plan.options)
    page: jinja2.Template = jinja2.Template(template, autoescape=True)
    played = plural(report.games, "game")
    return page.render(
        title=title,
        run=f"{plan.rules.title} · {played} · players: {sizes} · seed {plan.seed}",
        findings=found,
        bots=findings.bots(report),
        sections=sections,
        options=", ".join(f"{name}={str(value).lower()}" for name, value in options.items()),
    )


def _sections(report: Report) -> Iterator[Section]:
    tally, game = report.tally, report.plans[0].rules
    ranked, census = standings(tally), game.census
    if tally.all_drawn:
        ranked = []
    else:
        yield from _seats(report, {x.name for x in ranked if x.kind == SEAT and x.real})
    for kind in sorted({each.kind for each in ranked} - {SEAT, CARD}):
        note = "How often a side with it won, in finished games. The dashed line is the usual rate"
        note += ", averaged over the sizes of table." if len(report.plans) > 1 else "."
        yield _standings(f"Wins by {kind}", note, [x for x in ranked if x.kind == kind])
    if tally.lengths:
        table = [(census.unit.capitalize(), "Games"), *sorted(tally.lengths.items())]
        plot = plots.histogram(tally.lengths, census.unit)
        yield Section("Length", "Of finished games.", plot, table)
    if tally.lost_at:
        note = f"By {census.place}, as a share of the losses."
        yield _shares("Where games are lost", note, "Losses", tally.lost_at, tally.lost_at.total())
    yield from _cards(report, [each for each in ranked if each.kind == CARD])


def _seats(report: Report, odd: set[str]) -> Iterator[Section]:
    tally, game, rows = report.tally, report.plans[0].rules, []
    several, note = len(report.plans) > 1, "Of all games, unfinished ones too."
    for plan in report.plans:
        size = f" ({plural(plan.players, 'player')})" * several
        # Teammates win together, so one row does for them all.
        for team in dict.fromkeys(map(game.team, plan.levels)):
            seat, *mates = [each for each in plan.levels if game.team(each) == team]
            name, key = "The players" if mates else game.seat_title(seat), (seat, plan.players)
            rows.append((name + size, tally.wins[key], tally.seated[key], seat in odd))
    yield _rates("Wins by seat" + " and number of players" * several, note, "Wins", rows)


def _cards(report: Report, ranked: list[Standing]) -> Iterator[Section]:
    tally, cards = report.tally, findings.plural_of(report.plans[0].rules.census.card)
    if tally.deciders:
        note = "The last that the winners played, as a share of the wins."
        title, wins = f"{cards.capitalize()} that finish games", tally.winning_sides.total()
        yield _shares(title, note, "Wins", tally.deciders, wins)
    if tally.rivalry and ranked:
        note = "How often a player who played it won. That may follow from a lead, not cause one."
        yield _standings(f"{cards.capitalize()} that go with winning", note, ranked)
    if tally.plays:
        idle = findings.never_played(report)
        note = (
            f"Never played in a finished game: {listed(idle)}."
            if idle
            else "Each was played at least once."
        )
        games = tally.finished.total()
        rows = [(name, times, f"{times / games:.2f}") for name, times in _commonest(tally.plays)]
        yield Section(
            f"How often {cards} are played", note, "", [("", "Plays", "In a game"), *rows]
        )


def _commonest(counts: Counter[str]) -> list[tuple[str, int]]:
    return sorted(counts.items(), key=lambda each: (-each[1], each[0]))


def _shares(title: str, note: str, what: str, counts: Counter[str], total: int) -> Section:
    return _rates(title, note, what, [(name, n, total, False) for name, n in _commonest(counts)])


def _standings(title: str, note: str, ranked: list[Standing]) -> Section:
    par = sum(each.par * each.games for each in ranked) / sum(each.games for each in ranked)
    return _rates(title, note, "Wins", [(x.name, x.wins, x.games, x.real) for x in ranked], par)


def _rates(
    title: str,
    note: str,
    what: str,
    rows: Sequence[tuple[str, int, int, bool]],
    par: float | None = None,
) -> Section:
    rows = [row for row in rows if row[2]]
    marks = [Mark(name, n / of, *wilson(n, of), real) for name, n, of, real in rows]
    table = [
        (x.label, n, of, f"{x.value:.1%}", f"{x.low:.1%} to {x.high:.1%}", "yes" * x.stands_out)
        for x, (_, n, of, _) in zip(marks, rows, strict=True)
    ]
    if len(marks) > _MOST_ROWS:
        marks = marks[: _MOST_ROWS // 2] + marks[-_MOST_ROWS // 2 :]
        note += f" The plot shows the first and last {_MOST_ROWS // 2} of {len(rows)}."
    header = ("", what, "Of", "Rate", "95% interval", "Stands out")
    return Section(title, note, plots.intervals(marks, par) if marks else "", [header, *table])
