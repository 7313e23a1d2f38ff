"""The command `lookup`: a typed query on one of the game's topics, and its answer as text."""

import shlex
from collections.abc import Iterator

from backroom.engine import AnyMatch, IllegalMove, SetupError


def look_up(match: AnyMatch, seat: str, typed: str) -> str:
    """`typed` is a topic and its fields, like `notes words="old bridge"`. Or it is empty."""
    try:
        topic, *pairs = shlex.split(typed) or [""]
    except ValueError:
        raise IllegalMove("A quotation mark is not closed.") from None
    if not topic:
        return "\n".join(_usage(match)) or "This game has nothing to look up."
    query = {name: value for name, _, value in (pair.partition("=") for pair in pairs)}
    try:
        return "\n".join(_lines(match.lookup(seat, topic, query)))
    except SetupError as error:
        raise IllegalMove(str(error)) from None


def _usage(match: AnyMatch) -> Iterator[str]:
    for name, topic in match.game.topics.items():
        yield f"lookup {name}"
        yield from (f"  {field.name}=...  {field.label}" for field in topic.fields)


def _lines(value: object) -> Iterator[str]:
    """An outline of any JSON value, without its empty parts."""
    if isinstance(value, dict):
        for key, part in value.items():
            lines = [*_lines(part)]
            if len(lines) == 1 and not isinstance(part, list):
                yield f"{key}: {lines[0]}"
            elif lines:
                yield from (f"{key}:", *(f"  {line}" for line in lines))
    elif isinstance(value, list):
        for part in value:
            yield from (f"{' ' if at else '-'} {line}" for at, line in enumerate(_lines(part)))
    elif isinstance(value, bool):
        yield "yes" if value else "no"
    elif value is not None:
        yield from str(value).splitlines()
