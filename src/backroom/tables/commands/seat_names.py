"""A seated person's name, which must be visible and unlike any other seat's."""

import re
import unicodedata
from collections.abc import Iterable

from backroom.engine import SetupError, limits
from backroom.engine.forms import read_text

# Drawn as nothing, though they are no spaces or format characters: Unicode's other default
# ignorable code points, such as Hangul fillers and variation selectors, and two blank symbols.
_BLANK = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\ufe00-\ufe0f\ufff0-\ufff8"
    "\U000e0000-\U000e0fff\u2800\U0001d159]"
)


def distinct_name(typed: str, taken: Iterable[str]) -> str:
    """The name, with a number after it if it would look like one that is taken."""
    name = read_text("Your name", typed, limits.NAME_LENGTH, one_line=True)
    if not name:
        raise SetupError("Your name is missing.")
    if all(unicodedata.category(each)[0] == "M" for each in _visible(name)):
        raise SetupError("Your name would be invisible. Use a letter, a digit or a symbol.")
    looks, found, number = set(map(_visible, taken)), name, 1
    while _visible(found) in looks:
        number += 1
        found = f"{name[: limits.NAME_LENGTH - len(str(number)) - 3]} ({number})"
    return found


def _visible(name: str) -> str:
    """What is left when case, spaces and invisible characters are set aside."""
    plain = _BLANK.sub("", unicodedata.normalize("NFKC", name).casefold())
    return "".join(each for each in plain if unicodedata.category(each) not in ("Cf", "Zs"))
