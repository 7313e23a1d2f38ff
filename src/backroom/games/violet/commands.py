"""`backroom odds violet`."""

import re
from fractions import Fraction
from typing import Annotated

import typer

from backroom.engine import BackroomError, plural_dice
from backroom.games.violet import odds as exact
from backroom.games.violet.sets import WIDEST, DiceSet, faces_in_words, in_words


def odds(
    crimes: Annotated[
        list[str] | None,
        typer.Argument(metavar="[CRIME]...", help="Crimes facing the House: 3x5 is three 5s."),
    ] = None,
    house: Annotated[
        int | None, typer.Option(metavar="N", help="Dice that the House rolls, up to 11.")
    ] = None,
    remainder: Annotated[
        str, typer.Option(metavar="FACES", help="Dice left over for the House, like 1,4.")
    ] = "",
    dice: Annotated[int | None, typer.Option(metavar="N", help="Dice that a Rogue rolls.")] = None,
    rerolls: Annotated[int, typer.Option(metavar="N", help="Most dice rerolled.")] = 6,
) -> None:
    """Exact odds: of losing Crimes (--house 5 3x2 2x4), or of making a set (--dice 6)."""
    if crimes and house is None:
        raise BackroomError("Say how many dice the House rolls, like --house 5.")
    if not crimes and (house is not None or remainder):
        raise BackroomError("Name the Crimes that face the House, like 3x2 2x4.")
    lines = _losses(house, crimes, remainder) if crimes and house is not None else []
    if dice is not None or not lines:
        lines += _reach(6 if dice is None else dice, rerolls)
    typer.echo("\n".join(lines).strip())


def _losses(house: int, typed: list[str], remainder: str) -> list[str]:
    crimes = [_crime(text) for each in typed for text in each.replace(",", " ").split()]
    if not re.fullmatch(r"[1-6\s,;]*", remainder):
        raise BackroomError(
            f"The remainder is faces from 1 to 6, like 1,4; not {remainder[:80]!r}."
        )
    faces = [int(face) for face in re.findall("[1-6]", remainder)]
    lost = exact.crimes_lost(house, crimes, faces)
    adds = f" and adds the leftover {faces_in_words(faces)}" if faces else ""
    return [
        f"The House rolls {plural_dice(house)}{adds}. It can destroy:",
        *(f"  {in_words(*c):<10}{_chance(exact.crime_risk(house, c, faces))}" for c in crimes),
        "The most Crimes that it can destroy at once:",
        *(f"  {n:<10}{_chance(chance)}" for n, chance in lost.items()),
        "",
    ]


def _reach(dice: int, rerolls: int) -> list[str]:
    exact.reach_set(dice, 1, rerolls)  # refuses numbers that are out of range
    widths = range(1, max(1, min(dice, WIDEST)) + 1)
    return [
        f"The chance of at least this many of one named face, with {plural_dice(dice)}:",
        "  rerolls" + "".join(f"{width:>9}" for width in widths),
        *(
            f"  {n:>7}" + "".join(f"{float(exact.reach_set(dice, w, n)):>9.2%}" for w in widths)
            for n in range(rerolls + 1)
        ),
    ]


def _crime(text: str) -> DiceSet:
    if not (found := re.fullmatch(r"([1-6])[xX×*]([1-6])", text)):
        raise BackroomError(f"A Crime is 1 to 6 dice of one face, like 3x5; not {text[:80]!r}.")
    return DiceSet(*map(int, found.groups()))


def _chance(chance: Fraction) -> str:
    return f"{float(chance):>8.2%}  {chance}"
