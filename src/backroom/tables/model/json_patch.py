"""Makes a JSON Patch (RFC 6902) from values that are already encoded.

Comparing their JSON is quick, and tells `true` from `1`. Only the parts that differ are opened.
"""

from collections.abc import Mapping
from functools import lru_cache
from typing import TypeAlias

import msgspec
from msgspec import Raw

# JSON, or an object whose members are encoded one by one and whose order means nothing.
Encoded: TypeAlias = "Raw | Mapping[str, Encoded]"

SHORT = 500  # bytes. A shorter value is replaced whole
_LONGEST_CACHED = 100_000  # bytes
_OBJECT, _ARRAY = b"{["
_ADD = b'{"op":"add","path":%b,"value":%b}'
_REPLACE = b'{"op":"replace","path":%b,"value":%b}'
_REMOVE = b'{"op":"remove","path":%b}'

members = msgspec.json.Decoder(dict[str, Raw]).decode  # opens an object by one level
_items = msgspec.json.Decoder(list[Raw]).decode
_encode = msgspec.json.Encoder().encode


def between(old: Mapping[str, Encoded], new: Mapping[str, Encoded]) -> bytes:
    """The patch that turns one object into the other. Within a `Raw`, keys keep their order."""
    return b"[%b]" % _of_object("", old, new)


# Each of these gives its operations joined by commas.


def _of_object(path: str, old: Mapping[str, Encoded], new: Mapping[str, Encoded]) -> bytes:
    found = []
    for key in [key for key, value in new.items() if old.get(key) != value]:
        was, value, (place, quoted) = old.get(key), new[key], _pointer(path, key)
        if was is None:
            found.append(_ADD % (quoted, _encode(value)))
        elif isinstance(value, Raw) and len(value) < SHORT:
            found.append(_REPLACE % (quoted, value))
        elif not isinstance(was, Raw) and not isinstance(value, Raw):
            found.append(_of_object(place, was, value))
        elif isinstance(was, Raw) and isinstance(value, Raw):
            compare = _remembered if len(was) + len(value) < _LONGEST_CACHED else _of_value
            found.append(compare(place, bytes(was), bytes(value)))
        else:
            found.append(_REPLACE % (quoted, _encode(value)))
    if old.keys() != new.keys():
        found += [_REMOVE % _pointer(path, key)[1] for key in old if key not in new]
    return b",".join(found)


def _of_value(path: str, old: bytes, new: bytes) -> bytes:
    found = b""
    if len(new) >= SHORT and old[0] == new[0] == _ARRAY:
        found = _of_array(path, [*map(bytes, _items(old))], [*map(bytes, _items(new))])
    elif len(new) >= SHORT and old[0] == new[0] == _OBJECT:
        before, after = members(old), members(new)
        keys = [*after]
        # A client puts each added key last.
        if keys == [*before] or keys == [key for key in before | after if key in after]:
            found = _of_object(path, before, after)
    return found if 0 < len(found) < len(new) else _REPLACE % (_encode(path), new)


_remembered = lru_cache(maxsize=32)(_of_value)  # a table's seats mostly see the same change


def _of_array(path: str, old: list[bytes], new: list[bytes]) -> bytes:
    """One pass, which keeps each item that is still there in the same order."""
    found = []
    last, wanted, taken = {item: n for n, item in enumerate(old)}, set(new), 0
    for index, item in enumerate(new):
        if last.get(item, -1) >= taken:
            if gone := old.index(item, taken) - taken:
                found += [_REMOVE % _encode(f"{path}/{index}")] * gone
            taken += gone + 1
        elif taken < len(old) and old[taken] not in wanted:
            found.append(_of_value(f"{path}/{index}", old[taken], item))
            taken += 1
        else:
            found.append(_ADD % (_encode(f"{path}/{index}"), item))
    found += [_REMOVE % _encode(f"{path}/{len(new)}")] * (len(old) - taken)
    return b",".join(found)


@lru_cache(maxsize=1024)
def _pointer(path: str, key: str) -> tuple[str, bytes]:
    """The JSON Pointer to a member, and the same as JSON."""
    pointer = f"{path}/{key.replace('~', '~0').replace('/', '~1')}"
    return pointer, _encode(pointer)
