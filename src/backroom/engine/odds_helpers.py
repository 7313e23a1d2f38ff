"""Helpers for the games' exact odds: argument checks, and a probability as JSON."""

from fractions import Fraction

from backroom.engine.errors import BackroomError


def check_whole(label: str, value: object, low: int, high: int) -> None:
    if type(value) is not int or not low <= value <= high:
        raise BackroomError(f"{label} must be a whole number from {low} to {high}, not {value!r}.")


def fraction_json(chance: Fraction) -> dict[str, float | str]:
    return {"value": float(chance), "exact": str(chance)}
