"""A search's findings as sentences."""

from collections.abc import Iterator, Sequence

from backroom.engine.words import listed, percent, plural
from backroom.lab.loopholes.results import Finding, LoopholeReport, TableSearch


def findings(report: LoopholeReport) -> list[str]:
    lines = []
    if report.interrupted:
        lines.append("The search was stopped early, so it may have missed loopholes.")
    for table in report.tables:
        size = f"With {plural(table.players, 'player')}: " * (len(report.plans) > 1)
        lines += [size + line for line in _of_table(report, table)]
    plan = report.plans[0]
    return [*lines, *filter(None, [plan.rules.move_kinds.left_out(plan.options, plan.pack)])]


def points(gain: float) -> str:
    return plural(round(100 * gain), "point")


def _of_table(report: LoopholeReport, table: TableSearch) -> Iterator[str]:
    def here(found: Sequence[Finding]) -> list[Finding]:
        return [each for each in found if each.players == table.players]

    for each in here(report.loopholes):
        yield f"Loophole: {each.strategy} {_rates(each)}"
    unconfirmed = here(report.unconfirmed)
    if report.interrupted and table is report.tables[-1] and not here(report.loopholes):
        for each in unconfirmed[:1]:
            yield f"The best so far, which is not confirmed: {each.strategy} {_rates(each)}"
    elif not here(report.loopholes):
        yield "No loophole was found. That is no proof that there is none."
        ahead = [each for each in unconfirmed if each.rate > each.baseline]
        for each in () if here(report.small_gains) else ahead[:1]:
            yield f"The best try, whose gain could be chance: {each.strategy} {_rates(each)}"
    for each in here(report.small_gains):
        yield f"A small gain, which may only be a flaw in our bots: {each.strategy} {_rates(each)}"
    yield (
        f"Honest play wins {percent(table.baseline)} ({percent(table.low)} to "
        f"{percent(table.high)}). A loophole is a gain of {points(table.threshold)} or more that "
        "holds on fresh seeds."
    )
    if table.low > 0.9:
        yield "Honest play wins so often that a loophole could hardly show. Make the game harder."
    if idle := [each for each in report.never_matter if each.players == table.players]:
        yield (
            f"Choices that never mattered: {'; '.join(each.choice for each in idle)}. Each was "
            f"made the other way in at least {min(each.games for each in idle)} games, and no "
            "result changed."
        )
    yield (
        f"Tried, in {table.games:,} games: {plural(table.singles, 'restriction')} alone and "
        f"{plural(table.combinations, 'combination')}, on {plural(len(table.kinds), 'kind')} of "
        "move, card or character."
    )
    if table.errors:
        yield f"Some games raised an error, and count as lost: {listed(table.errors)}"
    if table.failed:
        yield (
            f"A bot failed in {plural(table.failed, 'game')}, which no rate counts. "
            f"{table.first_failure}"
        )


def _rates(each: Finding) -> str:
    return (
        f"That wins {percent(each.rate)} of {each.games:,} games ({percent(each.low)} to "
        f"{percent(each.high)}), against {percent(each.baseline)} for honest play."
    )
