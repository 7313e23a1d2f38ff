"""Makes a JSON Patch (RFC 6902) from values that are already encoded.

Comparing their JSON is quick, and tells `true` from `1`. Only the parts that differ are opened.
"""

from collections.abc import Mapping
from typing import TypeAlias

import msgspec
from msgspec import Raw

# JSON, or an object whose members are encoded one by one and whose order means nothing.
Encoded: TypeAlias = "Raw | Mapping[str, Encoded]"

SHORT = 200  # bytes. A shorter value is replaced whole
_OBJECT, _ARRAY = b"{["
members = msgspec.json.Decoder(dict[str, Raw]).decode  # opens an object by one level
_items = msgspec.json.Decoder(list[Raw]).decode
_encode = msgspec.json.encode


class Add(msgspec.Struct, tag_field="op", tag="add", gc=False):
    path: str
    value: Encoded


class Replace(msgspec.Struct, tag_field="op", tag="replace", gc=False):
    path: str
    value: Encoded


class Remove(msgspec.Struct, tag_field="op", tag="remove", gc=False):
    path: str


Operation = Add | Replace | Remove


def between(old: Mapping[str, Encoded], new: Mapping[str, Encoded]) -> bytes:
    """The patch that turns one object into the other. Within a `Raw`, keys keep their order."""
    return _encode(_of_object("", old, new))


def _of_value(path: str, old: Encoded, new: Encoded) -> list[Operation]:
    if not isinstance(old, Raw) and not isinstance(new, Raw):
        return _of_object(path, old, new)
    if isinstance(old, Raw) and isinstance(new, Raw) and len(new) >= SHORT:
        found = _within(path, old, new)
        if found and len(_encode(found)) < len(new):
            return found
    return [Replace(path, new)]


def _within(path: str, old: Raw, new: Raw) -> list[Operation] | None:
    if (kind := memoryview(new)[0]) != memoryview(old)[0]:
        return None
    if kind == _ARRAY:
        return _of_array(path, [*map(bytes, _items(old))], [*map(bytes, _items(new))])
    if kind == _OBJECT:
        before, after = members(old), members(new)
        keys = [*after]
        # A client puts each added key last.
        if keys == [*before] or keys == [key for key in before | after if key in after]:
            return _of_object(path, before, after)
    return None


def _of_object(
    path: str, old: Mapping[str, Encoded], new: Mapping[str, Encoded]
) -> list[Operation]:
    found: list[Operation] = []
    kept = len(new)
    for key, value in new.items():
        if (was := old.get(key)) is None:
            found.append(Add(_pointer(path, key), value))
            kept -= 1
        elif was != value:
            found += _of_value(_pointer(path, key), was, value)
    if kept < len(old):
        found += [Remove(_pointer(path, key)) for key in old if key not in new]
    return found


def _of_array(path: str, old: list[bytes], new: list[bytes]) -> list[Operation]:
    """One pass, which keeps each item that is still there in the same order."""
    found: list[Operation] = []
    last, wanted, taken = {item: n for n, item in enumerate(old)}, set(new), 0
    for index, item in enumerate(new):
        if last.get(item, -1) >= taken:
            if gone := old.index(item, taken) - taken:
                found += [Remove(f"{path}/{index}")] * gone
            taken += gone + 1
        elif taken < len(old) and old[taken] not in wanted:
            found += _of_value(f"{path}/{index}", Raw(old[taken]), Raw(item))
            taken += 1
        else:
            found.append(Add(f"{path}/{index}", Raw(item)))
    return found + [Remove(f"{path}/{len(new)}")] * (len(old) - taken)


def _pointer(path: str, key: str) -> str:
    return f"{path}/{key.replace('~', '~0').replace('/', '~1')}"
