"""A tournament as one HTML page: the ranking, each bot's lead over the others, and the sides."""

from collections.abc import Iterator

from backroom.lab import plots
from backroom.lab.html_report import Section, page
from backroom.lab.plots import Mark
from backroom.lab.tournaments.results import Tournament

_MOST_PAIRS = 45  # in a plot. Past that, it shows only neighbours in the ranking


def tournament_page(result: Tournament) -> str:
    sections = list(_sections(result)) if result.seeds else []
    title = f"A tournament of {len(result.ranking)} bots"
    return page(result.plans, result.games, title, result.findings(), sections, bots=result.method)


def _sections(result: Tournament) -> Iterator[Section]:
    ranking = result.ranking
    marks = [Mark(x.bot, x.rate, x.low, x.high) for x in ranking]
    rows = [(x.bot, x.rank, f"{x.rate:.1%}", _span(x.low, x.high), x.failed) for x in ranking]
    table = [("", "Rank", "Win rate", "95% interval", "Failed"), *rows]
    yield Section("The ranking", result.method, plots.intervals(marks), table, is_open=True)
    yield _leads(result)
    for side in ranking[0].sides if len(ranking[0].sides) > 1 else ():
        own = {x.bot: x.sides[side] for x in ranking}
        marks = [Mark(bot, x.rate, x.low, x.high) for bot, x in own.items()]
        rates = [
            (bot, x.wins, x.games, f"{x.rate:.1%}", _span(x.low, x.high)) for bot, x in own.items()
        ]
        shown = [("", "Wins", "Of", "Rate", "95% interval"), *rates]
        yield Section(f"By side: {side}", "Against the others.", plots.intervals(marks), shown)


def _leads(result: Tournament) -> Section:
    place = {each.bot: n for n, each in enumerate(result.ranking)}
    marks = {x: Mark(f"{x.bot} over {x.over}", x.by, x.low, x.high, x.real) for x in result.leads}
    rows = [
        (
            mark.label,
            f"{100 * x.by:+.1f}",
            f"{100 * x.low:+.1f} to {100 * x.high:+.1f}",
            "real" if x.real else "could be chance",
        )
        for x, mark in marks.items()
    ]
    few = len(marks) <= _MOST_PAIRS
    shown = [mark for x, mark in marks.items() if few or place[x.over] == place[x.bot] + 1]
    note = "The difference in win rate on the same seeds. Judge by this, not by bars that overlap."
    table = [("", "Points", "95% interval", "Verdict"), *rows]
    return Section("Each pair", note, plots.intervals(shown, 0), table)


def _span(low: float, high: float) -> str:
    return f"{low:.1%} to {high:.1%}"
