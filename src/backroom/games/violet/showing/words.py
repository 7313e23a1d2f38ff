"""Small pieces of English."""

from collections.abc import Iterable


def listing(words: Iterable[object], joint: str = "and") -> str:
    *first, last = [*map(str, words)] or [""]
    return f"{', '.join(first)} {joint} {last}" if first else last


def dice(number: int) -> str:
    return "1 die" if number == 1 else f"{number} dice"


def faces(shown: Iterable[int]) -> str:
    return " ".join(map(str, sorted(shown, reverse=True)))


def percent(chance: float) -> str:
    """Never rounds to certainty."""
    if 0 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 else f"{chance:.0%}"
