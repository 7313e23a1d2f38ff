"""A picture as a loaded pack holds it: its file's name, an id, and a small JPEG in base64.

It is one string, so it travels wherever the pack does: through `extends`, into saves and to
workers. A game's view or guide carries only the id. `picture_reader` makes them from files.
"""

import base64
import re
from collections.abc import Iterator
from hashlib import blake2b
from typing import Annotated, Any

from msgspec import Meta, Struct, inspect

from backroom.engine import limits
from backroom.engine.errors import Place
from backroom.engine.packs.type_info import bare, fields_of, type_info_of

LONGEST_NAME = 200
_PATTERN = rf"^.{{1,{LONGEST_NAME}}} [0-9a-f]{{12}} /9j/[A-Za-z0-9+/]*={{0,2}}\Z"
_LONGEST = LONGEST_NAME + 14 + 4 * -(-limits.PICTURE_BYTES // 3)

Picture = Annotated[str, Meta(pattern=_PATTERN, max_length=_LONGEST)]


def is_picture(kind: inspect.Type | None) -> bool:
    return isinstance(kind, inspect.StrType) and kind.pattern == _PATTERN


def is_stored(value: object) -> bool:
    """Whether a value of unknown type is a picture."""
    return isinstance(value, str) and re.match(_PATTERN, value) is not None


def stored_picture(name: str, jpeg: bytes) -> str:
    return f"{name} {blake2b(jpeg, digest_size=6).hexdigest()} {base64.b64encode(jpeg).decode()}"


def picture_id(picture: str | None) -> str:
    """What a page passes to the kit's `pictureUrl`, or "" for no picture."""
    return picture.rsplit(" ", 2)[1] if picture else ""


def picture_url(picture: str | None) -> str:
    """A `data:` URL, or "" for no picture."""
    return f"data:image/jpeg;base64,{picture.rpartition(' ')[2]}" if picture else ""


def picture_label(picture: str) -> str:
    """The file's name, and enough of the id to tell two files of that name apart."""
    return f"{picture.rsplit(' ', 2)[0]} ({picture_id(picture)[:6]})"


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
