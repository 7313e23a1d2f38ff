"""Text formatting that every game needs: plurals, lists and percentages."""

from collections.abc import Iterable
from fractions import Fraction


def plural(n: int, one: str, many: str | None = None) -> str:
    return f"{n} {one if n == 1 else many or one + 's'}"


def plural_dice(n: int) -> str:
    return plural(n, "die", "dice")


def listed(items: Iterable[object], joint: str = "and") -> str:
    *most, last = [*map(str, items)] or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def percent(chance: Fraction | float) -> str:
    """Rounded, but never to 0% or 100% unless that is exact."""
    rounded = round(100 * chance)
    if rounded in (0, 100) and 0 < chance < 1:
        return "<1%" if rounded == 0 else ">99%"
    return f"{rounded}%"


def as_sentence(phrase: str) -> str:
    return f"{phrase[0].upper()}{phrase[1:]}."


def paragraphs(parts: Iterable[Iterable[str]]) -> str:
    """Each part's lines, with a blank line between two parts. An empty part leaves no gap."""
    return "\n\n".join(block for part in parts if (block := "\n".join(part)))
