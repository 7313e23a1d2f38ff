"""Text formatting that every game needs: plurals, lists and percentages."""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction

_LAST_FIELD = re.compile(r"\{(\w+)\}\.(?= |$)")  # of a sentence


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
    """A quotation's own stop ends it too."""
    stop = "" if phrase.endswith((".”", "?”", "!”")) else "."
    return f"{phrase[0].upper()}{phrase[1:]}{stop}"


def fill_in(template: str, values: Mapping[str, object]) -> str:
    """`format_map`, with no full stop after a name that ends in a stop of its own."""
    text = template.format_map(values)
    if "?." not in text and "!." not in text and ".." not in text:
        return text

    def ended(field: re.Match[str]) -> str:
        return field[0][:-1] if str(values[field[1]]).endswith((".", "?", "!")) else field[0]

    return _LAST_FIELD.sub(ended, template).format_map(values)


def paragraphs(parts: Iterable[Iterable[str]]) -> str:
    """Each part's lines, with a blank line between two parts. An empty part leaves no gap."""
    return "\n\n".join(block for part in parts if (block := "\n".join(part)))
