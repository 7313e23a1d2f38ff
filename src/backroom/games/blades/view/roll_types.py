"""What the page is sent of any roll: the odds before it, and the dice after it."""

from fractions import Fraction
from typing import Literal

from msgspec import Struct

from backroom.games.blades.dice import Part


class Odds(Struct):
    """`chance` is for drawing, and `exact` is the fraction."""

    label: str
    chance: float
    exact: str
    text: str

    @classmethod
    def of(cls, label: str, chance: Fraction, text: str) -> "Odds":
        return cls(label, float(chance), str(chance), text)


class FallenDice(Struct):
    """Dice as they fell, in event `n`. `counting` holds places in `faces`: two for a critical."""

    n: int
    who: str
    faces: list[int]
    counting: list[int]
    worse: bool
    result: int
    label: str
    shifts: list[Part]


# Its event's kind, without `_roll`.
ThrowKind = Literal["action", "effect", "fortune", "resistance", "quick", "cohort", "incarceration"]


class Throw(FallenDice):
    kind: ThrowKind


class JobThrow(FallenDice):
    """Dice that are thrown before or after a score."""

    kind: str  # in words
