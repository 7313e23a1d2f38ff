"""A report or a comparison as one HTML page: findings first, then a plot and a table for each."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import jinja2
import msgspec

from backroom.engine.words import listed, plural
from backroom.lab import comparison_text, findings, plots, sweep_text
from backroom.lab.changes import summary
from backroom.lab.comparison import Comparison
from backroom.lab.comparison_text import Measured
from backroom.lab.overall import is_headline
from backroom.lab.playout import Plan
from backroom.lab.plots import Mark
from backroom.lab.report_figures import Figures, figures
from backroom.lab.simulation import Report
from backroom.lab.sweep_table import Sweep

_MOST_CHANGES = 30
_MOST_ROWS = 40  # of a plot. Its table has them all


class Section(NamedTuple):
    title: str
    note: str = ""
    plot: str = ""
    table: Sequence[Sequence[object]] = ()  # the header first
    is_open: bool = False  # whether the table shows without a click


def report_page(report: Report) -> str:
    data = figures(report)
    sections = list(_sections(data)) if report.games else []
    changes = {"Changed in the pack": summary(report.changes, _MOST_CHANGES)}
    return page(
        report.plans,
        report.games,
        f"{data['pack']}: how it plays",
        data["findings"],
        sections,
        changes,
    )


def comparison_page(comparison: Comparison) -> str:
    (baseline, *others), sweep = comparison.reports, comparison.sweep
    title = f"{listed(list(comparison.reports))}, compared"
    changes = {
        f"Changed from {baseline} to {name}": summary(own, _MOST_CHANGES) or ["Nothing."]
        for name, own in comparison.changes.items()
    }
    if sweep and not sweep.is_option:
        pack = getattr(comparison.baseline.plans[0].pack, "name", "The pack")
        title = f"{pack}: a sweep of {sweep_text.key_of(sweep)}"
        changes = {"Swept": [f"{sweep.path} = {', '.join(sweep.values)}"]}
    changes["Changed in every variant"] = summary(comparison.shared_changes, _MOST_CHANGES)
    unit = comparison.baseline.plans[0].rules.census.unit
    sections = list(_sweep(sweep, unit)) if sweep else []
    for name in others:
        sections += _differences(comparison, baseline, name)
    for name, report in comparison.reports.items():
        sections.append(Section(f"{name} by itself", " ".join(report.findings())))
    first = comparison.baseline
    return page(first.plans, first.games, title, comparison.findings(), sections, changes)


def _sweep(sweep: Sweep, unit: str) -> Iterator[Section]:
    every = [each for table in sweep.tables.values() for each in table]
    for players, table in sweep.tables.items():
        panels = [
            plots.Panel(
                sweep_text.heading(each, unit),
                each.is_rate,
                each.estimates,
                [x for other in every if other[:2] == each[:2] for x in other.estimates if x],
            )
            for each in table
        ]
        note = f"Each value plays the same seeds. {sweep_text.about(table)}"
        plot = plots.sweep(sweep_text.key_of(sweep), sweep.values, panels) if panels else ""
        rows = sweep_text.rows(sweep, players, unit)
        yield Section(f"With {plural(players, 'player')}", note, plot, rows, is_open=True)


def _differences(comparison: Comparison, baseline: str, name: str) -> Iterator[Section]:
    """The changed things and the overall result, and apart from them the seats and characters."""
    own = [each for each in comparison.differences if each.variant == name]
    main: list[Measured] = [each for each in comparison.outcomes if each.variant == name]
    main += [each for each in own if is_headline(each.measure)]
    rest: list[Measured] = [each for each in own if not is_headline(each.measure)]
    title, alone = f"From {baseline} to {name}", len(comparison.reports) == 2
    note = "The change in each rate, with both playing the same seeds."
    yield _changes(
        title, note, (baseline, name), main, is_plotted=alone or not comparison.sweep
    )._replace(is_open=alone)
    if rest:
        note = "A character or trait counts only the seeds in which both had it."
        is_plotted = any(each.real for each in rest) or not comparison.outcomes
        yield _changes(
            f"{title}: seats and characters", note, (baseline, name), rest, is_plotted=is_plotted
        )


def _changes(
    title: str, note: str, names: tuple[str, str], measured: list[Measured], *, is_plotted: bool
) -> Section:
    text = comparison_text
    marks = [
        Mark(text.label(x), (x.after or 0) - (x.before or 0), x.low, x.high, x.real)
        for x in measured
        if text.is_rate(x) and x.low is not None and x.high is not None
    ]
    rows = [(text.label(x), *text.figures(x), text.verdict(x)) for x in measured]
    plot = plots.intervals(marks[:_MOST_ROWS], 0) if marks and is_plotted else ""
    return Section(title, note, plot, [("", *names, "Change", "95% interval", "Verdict"), *rows])


def page(
    plans: Sequence[Plan],
    games: int,
    title: str,
    found: Sequence[str],
    sections: Sequence[Section],
    changes: Mapping[str, Sequence[str]] = {},
    bots: str = "",
) -> str:
    """The page of any of the lab's commands. `changes` are lists, by heading, that lead it."""
    plan = plans[0]
    template = (Path(__file__).parent / "page.html").read_text(encoding="utf-8")
    sizes = listed([str(each.players) for each in plans])
    options = msgspec.structs.asdict(plan.options)
    form: jinja2.Template = jinja2.Template(template, autoescape=True)
    played = plural(games, "game")
    return form.render(
        title=title,
        run=f"{plan.rules.title} · {played} · players: {sizes} · seed {plan.seed}",
        changes={heading: lines for heading, lines in changes.items() if lines},
        findings=found,
        bots=bots or findings.bots(plans),
        sections=sections,
        options=", ".join(f"{name}={str(value).lower()}" for name, value in options.items()),
    )


def _sections(data: Figures) -> Iterator[Section]:
    several, terms = len(data["players"]) > 1, data["terms"]
    if seats := data["wins_by_seat"]:
        rows = [
            x | {"name": x["name"] + f" ({plural(x['players'], 'player')})" * several}
            for x in seats
        ]
        title = "Wins by seat" + " and number of players" * several
        yield _rates(title, "Of all games, unfinished ones too.", "Wins", rows)
    for kind, rows in data["wins_by"].items():
        note = "How often a side with it won, in finished games. The dashed line is the usual rate"
        note += ", averaged over the sizes of table." if several else "."
        yield _rates(f"Wins by {kind}", note, "Wins", rows)
    if lengths := Counter({each["length"]: each["games"] for each in data["lengths"]}):
        table = [(terms["length"].capitalize(), "Games"), *lengths.items()]
        yield Section(
            "Length", "Of finished games.", plots.histogram(lengths, terms["length"]), table
        )
    if data["lost_at"]:
        note = f"By {terms['place']}, as a share of the losses."
        yield _rates("Where games are lost", note, "Losses", data["lost_at"])
    yield from _cards(data)


def _cards(data: Figures) -> Iterator[Section]:
    cards = findings.plural_of(data["terms"]["card"])
    if rows := data["finished_by"]:
        note = "The last that the winners played, as a share of the wins."
        yield _rates(f"{cards.capitalize()} that finish games", note, "Wins", rows)
    if rows := data["wins_by_card"]:
        note = "How often a player who played it won. That may follow from a lead, not cause one."
        yield _rates(f"{cards.capitalize()} that go with winning", note, "Wins", rows)
    if data["plays"]:
        idle = data["never_played"]
        note = (
            f"Never played in a finished game: {listed(idle)}."
            if idle
            else "Each was played at least once."
        )
        rows = [(x["name"], x["plays"], f"{x['per_game']:.2f}") for x in data["plays"]]
        yield Section(
            f"How often {cards} are played", note, "", [("", "Plays", "In a game"), *rows]
        )


def _rates(title: str, note: str, what: str, rows: Sequence[Figures]) -> Section:
    par = None
    if "usual" in rows[0]:
        par = sum(x["usual"] * x["of"] for x in rows) / sum(x["of"] for x in rows)
    marks = [Mark(x["name"], x["rate"], x["low"], x["high"], x["real"]) for x in rows]
    table = [
        (
            x.label,
            row["count"],
            row["of"],
            f"{x.value:.1%}",
            f"{x.low:.1%} to {x.high:.1%}",
            "yes" * x.stands_out,
        )
        for x, row in zip(marks, rows, strict=True)
    ]
    if len(marks) > _MOST_ROWS:
        marks = marks[: _MOST_ROWS // 2] + marks[-_MOST_ROWS // 2 :]
        note += f" The plot shows the first and last {_MOST_ROWS // 2} of {len(rows)}."
    header = ("", what, "Of", "Rate", "95% interval", "Stands out")
    return Section(title, note, plots.intervals(marks, par) if marks else "", [header, *table])
