"""Decodes what is stored as JSON, and reports what does not decode as damage."""

from typing import TypeVar

import msgspec

from backroom.engine import SaveError

T = TypeVar("T")


def decode(data: bytes, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, UnicodeError, TypeError) as error:
        raise SaveError(f"This table is damaged: {error}.") from None
