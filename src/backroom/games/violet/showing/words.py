"""Small pieces of English."""

from collections.abc import Iterable


def dice(number: int) -> str:
    return "1 die" if number == 1 else f"{number} dice"


def faces(shown: Iterable[int]) -> str:
    return " ".join(map(str, sorted(shown, reverse=True)))
