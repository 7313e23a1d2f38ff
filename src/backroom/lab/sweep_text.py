"""A sweep's figures as tables of text and as sentences."""

from collections.abc import Iterator

from backroom.engine.words import listed, plural
from backroom.lab.changed_things import phrase_of
from backroom.lab.overall import LENGTH, PLAYERS_WIN
from backroom.lab.ratios import Estimate
from backroom.lab.sweep_table import Series, Sweep

_MOST_VALUES = 5  # in a sentence. Of more, it gives the two ends


def heading(series: Series, unit: str) -> str:
    return f"Mean {unit}" if series.measure == LENGTH and not series.thing else series.measure


def about(table: list[Series]) -> str:
    """Which columns are about the changed thing, and not the whole game."""
    own = [each for each in table if each.thing]
    names = listed([f"“{each.measure}”" for each in own])
    return f"{names} {'is' if len(own) == 1 else 'are'} about “{own[0].thing}”." if own else ""


def rows(sweep: Sweep, players: int, unit: str) -> list[list[str]]:
    """The header, and a row for each value."""
    table = sweep.tables[players]
    return [
        [key_of(sweep), *(heading(each, unit) for each in table)],
        *(
            [value, *(_cell(each, each.estimates[n]) for each in table)]
            for n, value in enumerate(sweep.values)
        ),
    ]


def key_of(sweep: Sweep) -> str:
    """The end of the path, which is enough for a heading."""
    parts = sweep.path.split(".")
    return ".".join(parts[-2 if parts[-1].isdigit() else -1 :])


def sentences(sweep: Sweep) -> Iterator[str]:
    """For each size of table, how its first measure goes: the players' wins, in a game with any."""
    for players, table in sweep.tables.items():
        told = [x for x in table if x.measure == PLAYERS_WIN]
        told = told or [x for x in table if x.thing and phrase_of(x.measure)]
        for each in told:
            pairs = zip(sweep.values, each.estimates, strict=True)
            parts = [f"{x.value:.1%} at {key_of(sweep)}={value}" for value, x in pairs if x]
            lead = f"With {plural(players, 'player')}, " + (
                f"for “{each.thing}”, {phrase_of(each.measure)} is"
                if each.thing
                else "the players win"
            )
            few = len(parts) <= _MOST_VALUES
            yield f"{lead} {listed(parts if few else [parts[0], parts[-1]])}."


def _cell(series: Series, at: Estimate | None) -> str:
    if at is None:
        return "-"
    if not series.is_rate:
        return f"{at.value:.{2 if series.thing else 1}f}"
    return f"{at.value:.1%} ({100 * (at.low or 0):.0f}-{100 * (at.high or 0):.0f})"
