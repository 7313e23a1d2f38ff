"""`backroom odds blades`."""

import json
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from backroom.engine import BackroomError, fraction_json, listed, plural, read_values
from backroom.games.blades import odds as exact
from backroom.games.blades.commands import between_scores, flags, odds_by_kind

_HEADINGS = ("Critical", "6", "4/5", "1–3")


def odds(
    dice: Annotated[
        int | None, typer.Option(metavar="N", help="One pool, in place of 0 to 6 dice.")
    ] = None,
    segments: Annotated[
        int | None, typer.Option(metavar="N", help="One clock, in place of 4, 6 and 8.")
    ] = None,
    rolls: Annotated[int, typer.Option(metavar="N", help="Most effect rolls at a clock.")] = 4,
    kind: Annotated[
        str | None,
        typer.Option("--kind", metavar="KIND", help=f"{listed(between_scores.KINDS, 'or')}."),
    ] = None,
    edition: Annotated[str | None, typer.Option(metavar="E", help="srd, with a --kind.")] = None,
    heat: flags.Heat = None,
    tier: flags.Tier = None,
    stress: flags.Stress = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with fractions.")] = False,
) -> None:
    """Exact odds of each result, of what it marks and costs, and of filling a clock."""
    if rolls < 1 or (segments is not None and segments < 1):
        raise BackroomError("--rolls and --segments must be at least 1.")
    typed = {"edition": edition, "heat": heat, "tier": tier, "stress": stress}
    given = read_values(flags.FIELDS, typed, BackroomError)
    if kind is not None:
        fields = [flags.kind_field(between_scores.KINDS)]
        kind = read_values(fields, {"kind": kind}, BackroomError)["kind"]
    between_scores.check(kind, given)
    counts = range(7) if dice is None else (dice,)
    sizes = (4, 6, 8) if segments is None else (segments,)
    if kind is None:
        pools = [_pool(n, sizes, rolls) for n in counts]
        found: dict[str, Any] = {"pools": pools}
        lines = _tables(pools, sizes, rolls)
    else:
        pools = [odds_by_kind.pool(kind, n, given, sizes, rolls) for n in counts]
        found, lines = {"kind": kind, "pools": pools}, odds_by_kind.lines(pools)
    typer.echo(json.dumps(found, indent=2, default=fraction_json) if as_json else "\n".join(lines))


def _pool(dice: int, sizes: tuple[int, ...], rolls: int) -> dict[str, Any]:
    costs = exact.resistance_costs(dice)
    return {
        "dice": dice,
        "outcomes": exact.outcomes(dice),
        "mean_segments": exact.mean_segments(dice),
        "mean_stress": exact.mean_stress(dice),
        "mean_srd_stress": sum(cost * chance for cost, chance in costs.items()),
        "fill_clock": exact.fill_clocks(dice, sizes, rolls),
    }


def _tables(pools: list[dict[str, Any]], sizes: tuple[int, ...], rolls: int) -> Iterator[str]:
    yield "The chance of each result. With 0 dice, the worse of two counts."
    yield _row("Dice", *_HEADINGS, "Segments", "Stress", "SRD stress")
    for pool in pools:
        chances = (f"{float(each):.1%}" for each in pool["outcomes"].values())
        means = (
            f"{float(pool[x]):.2f}" for x in ("mean_segments", "mean_stress", "mean_srd_stress")
        )
        yield _row(str(pool["dice"]), *chances, *means)
    yield "Segments and stress are the means of a quick-start effect or resistance roll."
    yield "SRD stress is the mean cost of resisting in the final edition."
    for size in sizes:
        yield f"\nThe chance that quick-start effect rolls fill a clock of {size}."
        yield _row("Dice", *(plural(n, "roll") for n in range(1, rolls + 1)))
        for pool in pools:
            yield _row(str(pool["dice"]), *(f"{float(x):.1%}" for x in pool["fill_clock"][size]))


def _row(first: str, *cells: str) -> str:
    return f"{first:>4}" + "".join(
        f"{cell:>{max(10, len('SRD stress ') * (n == 6))}}" for n, cell in enumerate(cells)
    )
