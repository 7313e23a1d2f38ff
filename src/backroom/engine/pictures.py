"""A picture as a loaded pack holds it: its file's name, an id, and a small JPEG in base64.

It is one string, so it travels wherever the pack does: through `extends`, into saves and to
workers. A game's view or guide carries only the id. `packs/picture_reader.py` makes them.
"""

import base64
import re
from hashlib import blake2b
from typing import Annotated

from msgspec import Meta, inspect

from backroom.engine import limits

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
