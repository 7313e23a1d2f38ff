"""A search for loopholes as one HTML page."""

from collections.abc import Iterator

from backroom.engine.words import plural
from backroom.lab import plots
from backroom.lab.html_report import Section, page
from backroom.lab.loopholes.results import LoopholeReport, TableSearch
from backroom.lab.plots import Mark


def report_page(report: LoopholeReport) -> str:
    plan = report.plans[0]
    title = f"{getattr(plan.pack, 'name', plan.rules.title)}: loopholes"
    sections = [each for table in report.tables for each in _sections(report, table)]
    games = sum(table.games for table in report.tables)
    return page(report.plans, games, title, report.findings(), sections)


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
