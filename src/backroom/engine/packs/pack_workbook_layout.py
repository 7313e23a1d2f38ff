"""Where a pack's keys lie in a workbook that holds the whole pack (docs/packs.md)."""

from collections.abc import Iterator

from msgspec import inspect

from backroom.engine.packs.type_info import fields_of, inside, is_named_list, spelt_as
from backroom.engine.packs.yaml_reader import loose_key

PACK_SHEET = "Pack"  # it has a row for each key that is no list of entries
_DEEPEST = 3

ListPath = tuple[str, ...]  # the keys that lead to a list, through lists of named entries


def lists_in(kind: inspect.Type | None, above: ListPath = ()) -> Iterator[ListPath]:
    """Each list of entries that can have a sheet, a parent before its children."""
    for key, field in fields_of(kind).items():
        if fields_of(entry := inside(inside(kind, key), 0)):
            yield (*above, key)
            if is_named_list(field.type) and len(above) + 1 < _DEEPEST:
                yield from lists_in(entry, (*above, key))


def entry_type(kind: inspect.Type, path: ListPath) -> inspect.Type:
    for key in path:
        entry = inside(inside(kind, key), 0)
        assert entry is not None
        kind = entry
    return kind


def sheet_names(kind: inspect.Type) -> dict[ListPath, str]:
    """A list's sheet is called by its key. Where a shallower list has that name, by more keys."""
    names: dict[ListPath, str] = {}
    for path in sorted(lists_in(kind), key=len):
        endings = (heading("_".join(path[n:])) for n in reversed(range(len(path))))
        names[path] = next(name for name in endings if name not in names.values())
    return names


def parent_heading(key: str) -> str:
    """The column that says which entry of the list `key` a row belongs to."""
    return heading(key.removesuffix("s"))


def heading(key: str) -> str:
    return key.replace("_", " ").capitalize()


def same_heading(typed: str, wanted: str) -> bool:
    key = loose_key(wanted)
    return spelt_as(loose_key(typed), [key]) == key
