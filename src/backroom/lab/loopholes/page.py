"""A search for loopholes as one HTML page."""

from collections.abc import Iterator
from pathlib import Path

import jinja2
import msgspec

from backroom.engine.words import listed, plural
from backroom.lab import plots
from backroom.lab.html_report import Section
from backroom.lab.loopholes.results import LoopholeReport, TableSearch
from backroom.lab.plots import Mark


def report_page(report: LoopholeReport) -> str:
    plan = report.plans[0]
    template = (Path(plots.__file__).parent / "page.html").read_text(encoding="utf-8")
    page: jinja2.Template = jinja2.Template(template, autoescape=True)
    sizes = listed(each.players for each in report.plans)
    played = plural(sum(table.games for table in report.tables), "game")
    options = msgspec.structs.asdict(plan.options)
    return page.render(
        title=f"{getattr(plan.pack, 'name', plan.rules.title)}: loopholes",
        run=f"{plan.rules.title} · {played} · players: {sizes} · seed {report.seed}",
        findings=report.findings(),
        bots=f"Honest play is that of {listed(dict.fromkeys(plan.levels.values()))} bots.",
        sections=[each for table in report.tables for each in _sections(report, table)],
        options=", ".join(f"{name}={str(value).lower()}" for name, value in options.items()),
    )


def _sections(report: LoopholeReport, table: TableSearch) -> Iterator[Section]:
    size = f" ({plural(table.players, 'player')})" * (len(report.plans) > 1)
    groups = {
        "Loophole": report.loopholes,
        "Small gain": report.small_gains,
        "Not confirmed": report.unconfirmed,
    }
    marks = [Mark("Honest play", table.baseline, table.low, table.high)]
    rows: list[tuple[object, ...]] = [("", "Games", "Wins", "95% interval", "Honest", "Verdict")]
    replays = []
    for verdict, found in groups.items():
        for each in (each for each in found if each.players == table.players):
            marks.append(Mark(each.strategy, each.rate, each.low, each.high, verdict == "Loophole"))
            rates = f"{each.rate:.1%}", f"{each.low:.1%} to {each.high:.1%}", f"{each.baseline:.1%}"
            rows.append((each.strategy, each.games, *rates, verdict))
            if each.replay:
                replays.append((each.strategy, f"backroom replay {each.replay}"))
    note = "The best strategies that the search found. The dashed line is honest play."
    yield Section(f"Win rates{size}", note, plots.intervals(marks, table.baseline), rows)
    if replays:
        note = "A game that each loophole won, and that honest play lost."
        yield Section(f"Games to replay{size}", note, "", [("", "Command"), *replays])
    unused = set(table.never_taken)
    tried = [(kind, "never" * (kind in unused)) for kind in table.kinds]
    note = "Each kind of move, card or character that was forced or forbidden."
    yield Section(f"What was tried{size}", note, "", [("", "Honest bots take it"), *tried])
