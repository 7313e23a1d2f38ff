"""What a pack's types say about its shape, for those who walk a document beside them."""

from collections.abc import Callable
from functools import cache
from typing import Any, cast

from msgspec import inspect

LARGEST_NUMBER = 10**6  # where a pack's type names no limit

shape_of = cast("Callable[[type[Any]], inspect.Type]", cache(inspect.type_info))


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


def inside(kind: inspect.Type | None, part: str | int) -> inspect.Type | None:
    """The type of what lies under a key or at an index, if anything may."""
    if isinstance(part, int):
        return bare(kind.item_type) if isinstance(kind, inspect.VarTupleType) else None
    if isinstance(kind, inspect.DictType):
        return bare(kind.value_type)
    field = fields_of(kind).get(part)
    return bare(field.type) if field else None


def is_named_list(kind: inspect.Type | None) -> bool:
    """Whether it is a list of entries that each have a `name`."""
    name = fields_of(inside(kind and bare(kind), 0)).get("name")
    return name is not None and not isinstance(name.type, inspect.UnionType)
