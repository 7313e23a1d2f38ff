"""`backroom odds blades --kind`: the chance of each thing that one kind of roll can bring."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from backroom.engine import listed
from backroom.games.blades import odds, tables, words
from backroom.games.blades.commands import between_scores
from backroom.games.blades.dice import RESULTS, result_of


def pool(
    kind: str, dice: int, given: dict[str, Any], sizes: tuple[int, ...], rolls: int
) -> dict[str, Any]:
    if kind == "vice":
        cases = [(result_of([die], 1), die, p) for die, p in odds.counting_die(dice).items()]
    else:
        cases = [(result, 0, p) for result, p in zip(RESULTS, odds.levels(dice), strict=True)]
    results: dict[str, dict[str, Any]] = {}
    for result, die, chance in cases:
        brings = between_scores.meaning(kind, dice, result, die, given)
        if chance:
            results.setdefault(brings["meaning"], brings | {"chance": Fraction()})
            results[brings["meaning"]]["chance"] += chance
    found = {"dice": dice, "outcomes": odds.outcomes(dice), "results": [*results.values()]}
    if kind == "vice" and given["stress"] is not None:
        over = (p for _, die, p in cases if die > given["stress"])
        found["overindulge"] = sum(over, Fraction())
    if kind in ("project", "recover"):
        found["fill_clock"] = odds.fill_clocks(dice, sizes, rolls, tables.PROGRESS)
    return found


def lines(pools: list[dict[str, Any]]) -> Iterator[str]:
    for each in pools:
        yield f"With {words.dice(each['dice'])}:"
        for result in each["results"]:
            yield f"{float(result['chance']):>8.1%}  {result['meaning']}"
        for size, chances in each.get("fill_clock", {}).items():
            by_roll = listed([f"{float(chance):.1%}" for chance in chances])
            yield f"  A clock of {size} is full after each roll with a chance of {by_roll}."
