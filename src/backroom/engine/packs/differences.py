"""What differs between two loaded packs of one game, value by value."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import inspect

from backroom.engine.game import AnyGame
from backroom.engine.packs.paths import PackPath, children, root_of
from backroom.engine.packs.type_info import fields_of, inside, is_named_list, is_prose

Pair = tuple[PackPath | None, PackPath | None]  # one thing in each pack, or None if it lacks it


class PackDifference(NamedTuple):
    """`owners` are the things with a name that it is in, or that it is, the innermost first."""

    before: PackPath | None
    after: PackPath | None
    owners: tuple[Pair, ...]
    reordered: bool = False  # a list, whose entries are in another order

    @property
    def at(self) -> PackPath:
        return self.before or self.after  # type: ignore[return-value]


def pack_differences(game: AnyGame, before: Any, after: Any) -> list[PackDifference]:
    """In the packs' order, but with names and prose last, since they seldom change play."""
    found = _between(root_of(game, before), root_of(game, after), ())
    return sorted(found, key=lambda x: x.at.place[-1] == "name" or is_prose(x.at.kind))


def _between(
    before: PackPath | None, after: PackPath | None, owners: tuple[Pair, ...]
) -> Iterator[PackDifference]:
    if before and after and before.value == after.value:
        return
    if any(x and x.place and isinstance(getattr(x.value, "name", 0), str) for x in (before, after)):
        owners = ((before, after), *owners)
    if not before or not after or before.value is None or after.value is None:
        yield PackDifference(before, after, owners)
    elif is_named_list(before.kind):
        pairs = _paired(before, after)
        for was, now in pairs:
            yield from _between(was, now, owners)
        order = [now.place for was, now in pairs if was and now]
        if order != sorted(order):
            yield PackDifference(before, after, owners, reordered=True)
    elif _has_same_parts(before, after):
        old, new = ({x.place[-1]: x for x in children(each)} for each in (before, after))
        for key in old | new:
            yield from _between(old.get(key), new.get(key), owners)
    else:
        yield PackDifference(before, after, owners)


def _has_same_parts(before: PackPath, after: PackPath) -> bool:
    if isinstance(before.kind, inspect.VarTupleType):
        return bool(fields_of(inside(before.kind, 0))) and len(before.value) == len(after.value)
    return isinstance(before.kind, inspect.StructType | inspect.DictType)


def _paired(before: PackPath, after: PackPath) -> list[Pair]:
    """Entries by name. One that is left over was renamed, if another says all else the same."""
    old, new = children(before), children(after)
    partners: dict[int, PackPath] = {}
    for same in (lambda x: x.value, lambda x: x.value.name, _all_but_name):
        waiting = [(same(now), now) for now in new]
        for n, key in [(n, same(was)) for n, was in enumerate(old) if n not in partners]:
            if (k := next((k for k, x in enumerate(waiting) if x[0] == key), None)) is not None:
                partners[n] = waiting.pop(k)[1]
        new = [now for _, now in waiting]
    return [*((was, partners.get(n)) for n, was in enumerate(old)), *((None, now) for now in new)]


def _all_but_name(entry: PackPath) -> list[Any]:
    return [getattr(entry.value, x) for x in entry.value.__struct_fields__ if x != "name"]
