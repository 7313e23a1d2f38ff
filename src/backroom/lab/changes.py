"""What a variant changes, found by comparing the loaded packs and the options."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Literal

import msgspec

from backroom.engine.packs.differences import PackDifference
from backroom.engine.packs.paths import PackPath
from backroom.engine.packs.typed_values import shown
from backroom.engine.packs.yaml_writer import as_written
from backroom.engine.pictures import is_stored, picture_label

Kind = Literal["option", "value", "added", "removed", "reordered"]


@dataclass(frozen=True)
class Change:
    """`path` is an option's name, or a path in the pack. The values are as JSON holds them."""

    kind: Kind
    path: str
    before: Any
    after: Any
    text: str  # all of that, on one line


def pack_changes(differences: Sequence[PackDifference]) -> list[Change]:
    return [_change(each) for each in differences]


def option_changes(before: Any, after: Any) -> Iterator[Change]:
    for name in before.__struct_fields__:
        if (was := getattr(before, name)) != (now := getattr(after, name)):
            text = f"option {name}: {_short(was)} to {_short(now)}"
            yield Change("option", name, msgspec.to_builtins(was), msgspec.to_builtins(now), text)


def summary(changes: Sequence[Change], most: int) -> list[str]:
    """A line for each of the first changes, and one that counts the rest."""
    if len(changes) <= most:
        return [each.text for each in changes]
    return [*(each.text for each in changes[: most - 1]), f"and {len(changes) - most + 1:,} more"]


def _change(each: PackDifference) -> Change:
    path, (was, now) = each.at.text, (x and x.value for x in (each.before, each.after))
    kind: Kind
    if each.reordered:
        was, now = ([entry.name for entry in entries or ()] for entries in (was, now))
        kind, text = "reordered", "in another order"
    elif _is_entry(each.at) and not (each.before and each.after):
        kind = "removed" if each.before else "added"
        text = kind
    else:
        old, new = _short(was), _short(now)
        kind, text = "value", "edited" if old == new else f"{old} to {new}"
    return Change(kind, path, _plain(was), _plain(now), f"{path}: {text}")


def _is_entry(at: PackPath) -> bool:
    return isinstance(at.place[-1], int)


def _plain(value: Any) -> Any:
    return _labelled(msgspec.json.decode(msgspec.json.encode(value)))


def _labelled(value: Any) -> Any:
    """With each picture's name in place of its content."""
    if isinstance(value, dict):
        return {key: _labelled(each) for key, each in value.items()}
    if isinstance(value, list):
        return [*map(_labelled, value)]
    return picture_label(value) if is_stored(value) else value


def _short(value: Any) -> str:
    text = shown(None if value is None else as_written(value))
    return f"“{text}”" if isinstance(value, str) and (" " in text or not text) else text
