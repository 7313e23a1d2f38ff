"""`backroom odds blades`."""

import json
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from backroom.engine import BackroomError, fraction_json, plural
from backroom.games.blades import odds as exact

_HEADINGS = ("Critical", "6", "4/5", "1–3")


def odds(
    dice: Annotated[
        int | None, typer.Option(metavar="N", help="One pool, in place of 0 to 6 dice.")
    ] = None,
    segments: Annotated[
        int | None, typer.Option(metavar="N", help="One clock, in place of 4, 6 and 8.")
    ] = None,
    rolls: Annotated[int, typer.Option(metavar="N", help="Most effect rolls at a clock.")] = 4,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON, with fractions.")] = False,
) -> None:
    """Exact odds of each result, of what it marks and costs, and of filling a clock."""
    if rolls < 1 or (segments is not None and segments < 1):
        raise BackroomError("--rolls and --segments must be at least 1.")
    sizes = (4, 6, 8) if segments is None else (segments,)
    pools = [_pool(n, sizes, rolls) for n in (range(7) if dice is None else (dice,))]
    if as_json:
        typer.echo(json.dumps({"pools": pools}, indent=2, default=fraction_json))
    else:
        typer.echo("\n".join(_tables(pools, sizes, rolls)))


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
