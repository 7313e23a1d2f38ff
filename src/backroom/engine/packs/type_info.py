"""Type introspection, for code that walks a document and its pack's types together."""

from collections.abc import Callable, Collection
from functools import cache
from typing import Any, cast

from msgspec import NODEFAULT, inspect

from backroom.engine import limits

LARGEST_NUMBER = 10**6  # where a pack's type names no limit
_SPELLINGS = (
    ("armour", "armor"),
    ("behaviour", "behavior"),
    ("colour", "color"),
    ("flavour", "flavor"),
    ("favour", "favor"),
    ("honour", "honor"),
    ("rumour", "rumor"),
    ("centre", "center"),
    ("defence", "defense"),
    ("offence", "offense"),
    ("grey", "gray"),
)

type_info_of = cast("Callable[[type[Any]], inspect.Type]", cache(inspect.type_info))


def bare(kind: inspect.Type) -> inspect.Type:
    """The type without its description, and `X` for `X | None`."""
    if isinstance(kind, inspect.Metadata):
        return bare(kind.type)
    if isinstance(kind, inspect.UnionType):
        return bare(next(each for each in kind.types if not isinstance(each, inspect.NoneType)))
    return kind


def fields_of(kind: inspect.Type | None) -> dict[str, inspect.Field]:
    """A struct's fields by key. Anything else has none."""
    return {x.encode_name: x for x in kind.fields} if isinstance(kind, inspect.StructType) else {}


def default_of(field: inspect.Field) -> Any:
    """What a key holds if it is left out, or None if it must be given."""
    if field.default_factory is not NODEFAULT:
        return field.default_factory()
    return None if field.default is NODEFAULT else field.default


def is_single(kind: inspect.Type) -> bool:
    """Whether it is one number, flag, choice or text."""
    return not isinstance(kind, inspect.StructType | inspect.DictType | inspect.VarTupleType)


def inside(kind: inspect.Type | None, part: str | int) -> inspect.Type | None:
    """The type of what lies under a key or at an index, if anything may."""
    if isinstance(part, int):
        return bare(kind.item_type) if isinstance(kind, inspect.VarTupleType) else None
    if isinstance(kind, inspect.DictType):
        return bare(kind.value_type)
    for field in kind.fields if isinstance(kind, inspect.StructType) else ():
        if field.encode_name == part:
            return bare(field.type)
    return None


def sole_key(kind: inspect.Type | None) -> str | None:
    """The one key that an entry needs, if it can be written as that alone: a name or a choice."""
    needed = [key for key, field in fields_of(kind).items() if field.required]
    if len(needed) != 1:
        return None
    is_choice = isinstance(inside(kind, needed[0]), inspect.LiteralType)
    return needed[0] if needed[0] == "name" or is_choice else None


def is_prose(kind: inspect.Type | None) -> bool:
    """Whether it is text that can be longer than a name."""
    longest = kind.max_length or limits.NOTE_LENGTH if isinstance(kind, inspect.StrType) else 0
    return longest > limits.NAME_LENGTH


def spelt_as(key: str, keys: Collection[str]) -> str:
    """The entry of `keys` that matches in American or British spelling, or else `key` itself."""
    if key in keys:
        return key
    plain = _american(key)
    return next((each for each in keys if _american(each) == plain), key)


def _american(key: str) -> str:
    for british, american in _SPELLINGS:
        key = key.replace(british, american)
    return key


def is_named_list(kind: inspect.Type | None) -> bool:
    """Whether it is a list of entries that each have a `name`."""
    name = fields_of(inside(kind and bare(kind), 0)).get("name")
    return name is not None and not isinstance(name.type, inspect.UnionType)
