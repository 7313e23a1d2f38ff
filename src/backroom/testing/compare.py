"""A match as plain data, and the first place where two such values differ."""

from typing import Any

import msgspec

from backroom.engine import AnyMatch, Data
from backroom.testing.trial import Failure


def facts(match: AnyMatch) -> Data:
    """All that decides the match's future, copied so that later moves leave it alone."""
    encoded = msgspec.json.encode(match.snapshot(), order="deterministic")
    return {**msgspec.json.decode(encoded), "events": match.log.mark.events}


def visible_to(match: AnyMatch, seat: str | None, since: int = 0) -> Data:
    """All that the seat is shown, with the events after number `since`."""
    shown: Data = {"view": match.view(seat), "events": match.events(seat, since)}
    if seat is not None:
        shown["moves"] = [str(each) for each in match.moves(seat)]
        shown["forms"] = match.forms(seat)
        shown["interrupt"] = match.interrupt(seat)
    return shown


def require_same(one: Any, other: Any, problem: str) -> None:
    if one != other:
        raise Failure(f"{problem} {_difference(one, other, '')}")


def _difference(one: Any, other: Any, place: str) -> str:
    if isinstance(one, dict) and isinstance(other, dict) and one.keys() == other.keys():
        key = next(key for key in one if one[key] != other[key])
        return _difference(one[key], other[key], f"{place}.{key}")
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        index = next(n for n, each in enumerate(one) if each != other[n])
        return _difference(one[index], other[index], f"{place}[{index}]")
    return f"{place.lstrip('.') or 'It'} is {one!r:.300} in one and {other!r:.300} in the other."
