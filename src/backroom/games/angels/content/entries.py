"""Every entry inside a pack, or inside a part of one, however deep."""

from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import msgspec

from backroom.engine import Place

T = TypeVar("T")
S = TypeVar("S", bound=msgspec.Struct)

_NESTED = frozenset(
    {
        *("heroes", "cards", "damage", "scars", "statuses", "behaviours", "missions"),
        *("parts", "boost", "red", "yellow", "lines", "places", "stages", "aftermath", "won"),
        *("goal", "any_of", "start", "triggers", "decision", "decisions", "answers", "then"),
        *("objects", "enemies", "allies", "rules", "effects"),
        *("cost", "options", "also", "otherwise", "if_", "if_any", "per"),
    }
)


def entries(holder: msgspec.Struct, at: Place = ()) -> Iterator[tuple[Place, Any]]:
    """The holder and all that it holds, each with its place in the file."""
    yield at, holder
    for key in holder.__struct_fields__:
        if key in _NESTED and (value := getattr(holder, key)):
            place = (*at, key.rstrip("_"))
            if isinstance(value, msgspec.Struct):
                yield from entries(value, place)
            elif isinstance(value, tuple) and isinstance(value[0], msgspec.Struct):
                for n, each in enumerate(value):
                    yield from entries(each, (*place, n))


def changed(holder: S, change: Callable[[Any], Any]) -> S:
    """The holder, with `change` made to it and to all that it holds."""
    inner: dict[str, object] = {}
    for key in holder.__struct_fields__:
        if key in _NESTED and (value := getattr(holder, key)):
            if isinstance(value, msgspec.Struct):
                inner[key] = changed(value, change)
            elif isinstance(value, tuple) and isinstance(value[0], msgspec.Struct):
                inner[key] = tuple([changed(each, change) for each in value])
    made: S = change(msgspec.structs.replace(holder, **inner) if inner else holder)
    return made


def every(kind: type[T], *holders: msgspec.Struct) -> list[T]:
    return [each for holder in holders for _, each in entries(holder) if isinstance(each, kind)]
