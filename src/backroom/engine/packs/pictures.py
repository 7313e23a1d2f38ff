"""Finds the pictures in a loaded pack."""

from collections.abc import Iterator
from typing import Any

from msgspec import Struct, inspect

from backroom.engine import limits
from backroom.engine.errors import Place
from backroom.engine.packs.type_info import bare, fields_of, type_info_of
from backroom.engine.pictures import is_picture, picture_id, picture_url


def pictures_in(pack: Any) -> Iterator[tuple[Place, str]]:
    """Each picture of a loaded pack, and its place."""
    return _within(pack, type_info_of(type(pack)), ())


def pictures_by_id(pack: Any) -> dict[str, str]:
    """Every picture's URL. They are sorted by id, so their order says nothing of the cards."""
    return dict(sorted((picture_id(x), picture_url(x)) for _, x in pictures_in(pack)))


def too_many_pictures(pack: Any) -> Iterator[tuple[Place, str]]:
    """A problem at the picture with which the pack passes its limit, if one does."""
    total = 0
    for at, picture in pictures_in(pack):
        total += len(picture.rpartition(" ")[2]) * 3 // 4
        if total > limits.PICTURES_BYTES:
            limit = f"the limit of {limits.PICTURES_BYTES // 10**6} MB, even made small"
            yield at, f"With this one, the pack’s pictures pass {limit}. Leave some out."
            return


def _within(value: Any, kind: inspect.Type, at: Place) -> Iterator[tuple[Place, str]]:
    """Only the entries of lists have pictures, and only those with a name hold more of them."""
    if not isinstance(value, Struct) or (at and not hasattr(value, "name")):
        return
    for key, field in fields_of(kind).items():
        if not (held := getattr(value, field.name)):
            continue
        if is_picture(under := bare(field.type)):
            yield (*at, key), held
        elif isinstance(under, inspect.VarTupleType) and isinstance(held[0], Struct):
            for n, entry in enumerate(held):
                yield from _within(entry, bare(under.item_type), (*at, key, n))
